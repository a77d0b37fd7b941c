#include "app/io/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace baize {

FileLock try_lock(const Path& path) {
    const int file = ::open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC, 0600);
    if (file < 0) return nullptr;
    // Its last holder may have removed it since it was opened here.
    using Status = struct stat;
    Status status{};
    if (::flock(file, LOCK_EX | LOCK_NB) != 0 || ::fstat(file, &status) != 0 || status.st_nlink == 0) {
        ::close(file);
        return nullptr;
    }
    return {new Path(path), [file](Path* held) {
                ::unlink(held->c_str());
                ::close(file);
                delete held;
            }};
}

} // namespace baize
