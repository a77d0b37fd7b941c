#include "app/exchange/bundle.hpp"

#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <clocale>

namespace baize {
namespace {

// libarchive gives names in the locale's encoding, and none at all where that cannot hold them.
class Utf8Names {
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
    return name_in_bundle(given ? given : "");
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
        if (leaves_bundle(name)) return file.problem(message("import.outside"));
        if (file.size > largest_bundle - total) return refuse(message("pack.too_large", largest_bundle / megabyte));
        total += file.size;
        if (!belongs_in_bundle(name)) continue;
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

Result<Bundle, Problem> bundle_of_archive(const Path& path) {
    const auto bytes = lone_file(path).read(largest_bundle);
    if (!bytes) return bytes.error();
    const Utf8Names names;
    // The listing first, so that no memory goes to an archive that is then refused.
    auto bundle = walk_archive(path, **bytes, false);
    if (bundle) bundle = walk_archive(path, **bytes, true);
    if (bundle) std::ranges::sort(*bundle, {}, &BundledFile::name);
    return bundle;
}

} // namespace baize
