#include "app/io/disk.hpp"

#include <cerrno>
#include <fcntl.h>
#include <unistd.h>

namespace baize {

std::error_code write_through(const Path& path, std::string_view bytes, Readers readers) {
    const int file =
        ::open(path.c_str(), O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC, readers == Readers::owner ? 0600 : 0666);
    if (file < 0) return {errno, std::generic_category()};
    int failure = 0;
    while (!bytes.empty() && failure == 0) {
        const ssize_t written = ::write(file, bytes.data(), bytes.size());
        if (written >= 0) bytes.remove_prefix(written);
        if (written < 0 && errno != EINTR) failure = errno;
    }
    if (failure == 0 && ::fsync(file) != 0) failure = errno;
    ::close(file);
    return {failure, std::generic_category()};
}

std::error_code flush_to_disk(const Path& path) {
    const int file = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
    if (file < 0) return {errno, std::generic_category()};
    const int failure = ::fsync(file) == 0 ? 0 : errno;
    ::close(file);
    return {failure, std::generic_category()};
}

std::error_code move_into_place(const Path& draft, const Path& target) {
    std::error_code error;
    std::filesystem::rename(draft, target, error);
    return error;
}

std::int64_t last_change(const Path& path) {
    std::error_code ignored;
    return std::filesystem::last_write_time(path, ignored).time_since_epoch().count();
}

bool shipped_files_are_watched() { return true; }

Path running_program() {
    std::error_code ignored;
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
}

std::int64_t process_id() { return ::getpid(); }

} // namespace baize
