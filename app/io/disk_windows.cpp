#include "app/io/disk.hpp"

#include <windows.h>

namespace baize {
namespace {

constexpr DWORD shared_with_all = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

std::error_code last_failure() { return {static_cast<int>(GetLastError()), std::system_category()}; }

std::error_code flush_and_close(HANDLE file, std::error_code error) {
    if (!error && !FlushFileBuffers(file)) error = last_failure();
    CloseHandle(file);
    return error;
}

} // namespace

// A file takes its readers from its folder, and the user's data folder is private already.
std::error_code write_through(const Path& path, std::string_view bytes, Readers /*readers*/) {
    const HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, shared_with_all, nullptr, CREATE_ALWAYS,
                                    FILE_ATTRIBUTE_NORMAL, nullptr);
    if (file == INVALID_HANDLE_VALUE) return last_failure();
    std::error_code error;
    // "com1.toml" is a serial port.
    if (GetFileType(file) != FILE_TYPE_DISK) error = {ERROR_INVALID_NAME, std::system_category()};
    while (!bytes.empty() && !error) {
        const auto block = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 16 * megabyte));
        DWORD written = 0;
        if (!WriteFile(file, bytes.data(), block, &written, nullptr)) error = last_failure();
        bytes.remove_prefix(written);
    }
    return flush_and_close(file, error);
}

std::error_code flush_to_disk(const Path& path) {
    // Without the last flag a folder cannot be opened.
    const HANDLE file = CreateFileW(path.c_str(), GENERIC_WRITE, shared_with_all, nullptr, OPEN_EXISTING,
                                    FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    return file == INVALID_HANDLE_VALUE ? last_failure() : flush_and_close(file, {});
}

std::error_code move_into_place(const Path& draft, const Path& target) {
    // An open file cannot be moved or replaced, and virus scanners open each new one for a moment.
    constexpr int tries = 10;
    constexpr DWORD pause_ms = 25;
    for (int tried = 1;; ++tried) {
        if (MoveFileExW(draft.c_str(), target.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) return {};
        const std::error_code error = last_failure();
        const bool is_held = error.value() == ERROR_SHARING_VIOLATION || error.value() == ERROR_ACCESS_DENIED;
        if (!is_held || tried == tries) return error;
        Sleep(pause_ms);
    }
}

std::int64_t last_change(const Path& path) {
    WIN32_FILE_ATTRIBUTE_DATA file{};
    GetFileAttributesExW(path.c_str(), GetFileExInfoStandard, &file);
    return std::int64_t{file.ftLastWriteTime.dwHighDateTime} << 32 | file.ftLastWriteTime.dwLowDateTime;
}

bool shipped_files_are_watched() { return false; }

Path running_program() {
    constexpr DWORD longest_path = 32768;
    std::wstring name(longest_path, L'\0');
    name.resize(GetModuleFileNameW(nullptr, name.data(), longest_path));
    return name;
}

std::int64_t process_id() { return GetCurrentProcessId(); }

} // namespace baize
