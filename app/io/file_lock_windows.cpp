#include "app/io/file_lock.hpp"

#include <windows.h>

namespace baize {

FileLock try_lock(const Path& path) {
    constexpr DWORD shared_with_nobody = 0;
    const HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, shared_with_nobody, nullptr, OPEN_ALWAYS,
                                    FILE_FLAG_DELETE_ON_CLOSE, nullptr);
    return file == INVALID_HANDLE_VALUE ? nullptr : FileLock(file, CloseHandle);
}

} // namespace baize
