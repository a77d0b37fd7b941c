#include "app/exchange/bundle.hpp"

#include "app/exchange/decoding.hpp"
#include "core/base/text.hpp"
#include "core/data/fields.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <clocale>

namespace baize {
namespace {

namespace fs = std::filesystem;

constexpr int deepest_folder = 6;

bool ends_with_any(std::string_view name, Names endings) {
    const std::string lower = lower_case(name);
    return std::ranges::any_of(endings, [&](std::string_view ending) { return lower.ends_with(ending); });
}

bool is_wanted(std::string_view name) {
    const std::string_view file = split(name, '/').back();
    if (file.starts_with('.') || name.find("__MACOSX/") != std::string_view::npos) return false;
    return is_picture_name(file) || file == "index.desktop" || file == "config.txt";
}

// libarchive gives names in the locale's encoding, and none at all where that cannot hold them.
class Utf8Names {
#ifndef _WIN32
public:
    Utf8Names() = default;
    Utf8Names(const Utf8Names&) = delete;
    Utf8Names& operator=(const Utf8Names&) = delete;
    ~Utf8Names() {
        uselocale(before_);
        if (utf8_) freelocale(utf8_);
    }

private:
    locale_t utf8_ = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
    locale_t before_ = uselocale(utf8_);
#endif
};

using Reader = std::unique_ptr<archive, int (*)(archive*)>;

// Only what libarchive reads by itself: for some other filters it would start programs.
Reader open_archive(const std::string& bytes) {
    Reader reader(archive_read_new(), archive_read_free);
    for (const auto support :
         {archive_read_support_filter_gzip, archive_read_support_filter_bzip2, archive_read_support_filter_xz,
          archive_read_support_format_zip_seekable, archive_read_support_format_tar, archive_read_support_format_7zip,
          archive_read_support_format_rar, archive_read_support_format_rar5})
        support(reader.get());
    if (archive_read_open_memory(reader.get(), bytes.data(), bytes.size()) != ARCHIVE_OK) reader.reset();
    return reader;
}

std::string path_of(archive_entry* entry) {
    const char* given = archive_entry_pathname_utf8(entry);
    if (!given) given = archive_entry_pathname(entry);
    const auto decoded = decode_text(given ? given : "");
    std::string name = decoded ? decoded->text : "";
    std::ranges::replace(name, '\\', '/');
    while (name.starts_with("./")) name.erase(0, 2);
    return name;
}

bool unpack(archive* reader, BundledFile& file) {
    std::string bytes(file.size, '\0');
    char more = 0;
    // Reading past the end is what compares the checksum.
    if (archive_read_data(reader, bytes.data(), bytes.size()) != static_cast<la_ssize_t>(bytes.size()) ||
        archive_read_data(reader, &more, 1) != 0)
        return false;
    file.unpacked = std::make_shared<const std::string>(std::move(bytes));
    return true;
}

Result<Bundle, Problem> walk_archive(const Path& path, const std::string& bytes, bool unpacks) {
    const auto refuse = [&](Message what) { return Problem{path.string(), 1, {}, std::move(what)}; };
    const Reader reader = open_archive(bytes);
    Bundle bundle;
    std::uintmax_t total = 0;
    for (int count = 1;; ++count) {
        archive_entry* entry = nullptr;
        const int status = reader ? archive_read_next_header(reader.get(), &entry) : ARCHIVE_FATAL;
        if (status == ARCHIVE_EOF) return bundle;
        if (status < ARCHIVE_WARN) return refuse(message("import.bad_archive"));
        if (count > most_bundled_files) return refuse(message("pack.too_many", most_bundled_files));
        const std::string name = path_of(entry);
        BundledFile file{name, path.string() + "/" + name, static_cast<std::uintmax_t>(archive_entry_size(entry))};
        if (name.starts_with('/') || std::ranges::count(split(name, '/'), "..") > 0)
            return file.problem(message("import.outside"));
        if (file.size > largest_bundle - total) return refuse(message("pack.too_large", largest_bundle / megabyte));
        total += file.size;
        if (!is_wanted(name)) continue;
        if (archive_entry_is_encrypted(entry) != 0) return file.problem(message("pack.encrypted"));
        if (file.size > largest_sheet_file)
            return file.problem(message("problem.too_large", largest_sheet_file / megabyte));
        if (archive_entry_filetype(entry) != AE_IFREG || archive_entry_hardlink(entry))
            file.fault = message("import.link");
        if (unpacks && !file.fault && !unpack(reader.get(), file)) return file.problem(message("import.bad_archive"));
        bundle.push_back(std::move(file));
    }
}

} // namespace

Result<Bytes, Problem> BundledFile::read(std::uintmax_t most_bytes) const {
    if (fault) return problem(*fault);
    if (size > most_bytes) return problem(message("problem.too_large", most_bytes / megabyte));
    if (unpacked) return unpacked;
    auto bytes = read_file(path, most_bytes);
    if (!bytes) return problem(bytes.error());
    return std::make_shared<const std::string>(*std::move(bytes));
}

bool is_picture_name(std::string_view name) {
    return ends_with_any(name, words<".png", ".jpg", ".jpeg", ".gif", ".bmp", ".svg", ".svgz">);
}

bool is_archive_name(std::string_view name) {
    return ends_with_any(name, words<".zip", ".tar", ".tgz", ".tar.gz", ".tar.bz2", ".tar.xz", ".txz", ".7z", ".rar">);
}

bool lies_within(const Path& file, const Path& folder) {
    std::error_code error;
    const Path inner = fs::weakly_canonical(file, error).lexically_relative(fs::weakly_canonical(folder, error));
    return !inner.empty() && *inner.begin() != "..";
}

BundledFile lone_file(const Path& path) {
    std::error_code error;
    const std::uintmax_t size = fs::file_size(path, error);
    if (error) return {path.filename().string(), path, 0, nullptr, message("problem.unreadable", error.message())};
    return {path.filename().string(), path, size};
}

Result<Bundle, Problem> bundle_of_folder(const Path& folder) {
    Bundle bundle;
    std::error_code error;
    int count = 0;
    for (fs::recursive_directory_iterator entry(folder, fs::directory_options::skip_permission_denied, error), end;
         !error && entry != end; entry.increment(error)) {
        if (++count > most_bundled_files)
            return Problem{folder.string(), 1, {}, message("pack.too_many", most_bundled_files)};
        if (entry.depth() >= deepest_folder || entry->path().filename().string().starts_with('.'))
            entry.disable_recursion_pending();
        const std::string name = entry->path().lexically_relative(folder).generic_string();
        std::error_code ignored;
        if (!is_wanted(name) || entry->is_directory(ignored)) continue;
        BundledFile& file = bundle.emplace_back(lone_file(entry->path()));
        file.name = name;
        if (entry->is_symlink(ignored) && !lies_within(entry->path(), folder)) file.fault = message("import.outside");
    }
    if (error) return Problem{folder.string(), 1, {}, message("problem.unreadable", error.message())};
    std::ranges::sort(bundle, {}, &BundledFile::name);
    return bundle;
}

Result<Bundle, Problem> bundle_of_archive(const Path& path) {
    const auto bytes = lone_file(path).read(largest_bundle);
    if (!bytes) return bytes.error();
    [[maybe_unused]] const Utf8Names names;
    // The listing first, so that no memory goes to an archive that is then refused.
    auto bundle = walk_archive(path, **bytes, false);
    if (bundle) bundle = walk_archive(path, **bytes, true);
    if (bundle) std::ranges::sort(*bundle, {}, &BundledFile::name);
    return bundle;
}

} // namespace baize
