#include "app/cli/terminal.hpp"

#include <windows.h>

#include <fcntl.h>
#include <io.h>

#include <array>
#include <condition_variable>
#include <cstdio>
#include <mutex>
#include <thread>
#include <utility>

namespace baize::cli {
namespace {

// Windows cannot say of every kind of stream whether a read or a write would wait, so a thread does
// the waiting, and hands the bytes over here. It may be waiting still at the end, so this is never destroyed.
struct Hatch {
    std::mutex mutex;
    std::condition_variable changed;
    std::string bytes;
    bool closed = false;

    static Hatch& served_by(void (*work)(Hatch&)) {
        Hatch& hatch = *new Hatch;
        std::thread(work, std::ref(hatch)).detach();
        return hatch;
    }
};

bool is_console(DWORD stream) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode);
}

// Empty at the end. A console gives Hangul only as UTF-16.
std::string await_input() {
    constexpr DWORD room = 4096;
    std::string bytes(3 * room, '\0');
    DWORD size = 0;
    if (!input_is_terminal()) {
        ReadFile(GetStdHandle(STD_INPUT_HANDLE), bytes.data(), room, &size, nullptr);
        return bytes.substr(0, size);
    }
    constexpr wchar_t control_z = 0x1A;
    std::array<wchar_t, room> typed{};
    if (!ReadConsoleW(GetStdHandle(STD_INPUT_HANDLE), typed.data(), room, &size, nullptr) || typed[0] == control_z)
        return {};
    return bytes.substr(0,
                        WideCharToMultiByte(CP_UTF8, 0, typed.data(), size, bytes.data(), 3 * room, nullptr, nullptr));
}

bool await_output(const std::string& bytes) {
    const HANDLE out = GetStdHandle(STD_OUTPUT_HANDLE);
    const int size = static_cast<int>(bytes.size());
    DWORD written = 0;
    if (!is_console(STD_OUTPUT_HANDLE)) return WriteFile(out, bytes.data(), size, &written, nullptr);
    std::wstring wide(size, L'\0');
    const int letters = MultiByteToWideChar(CP_UTF8, 0, bytes.data(), size, wide.data(), size);
    return WriteConsoleW(out, wide.data(), letters, &written, nullptr);
}

void keep_reading(Hatch& hatch) {
    for (bool ended = false; !ended;) {
        std::string bytes = await_input();
        ended = bytes.empty();
        std::erase(bytes, '\r');
        std::unique_lock lock(hatch.mutex);
        hatch.changed.wait(lock, [&] { return hatch.bytes.empty(); });
        hatch.bytes = std::move(bytes);
        hatch.closed = ended;
    }
}

void keep_writing(Hatch& hatch) {
    for (std::unique_lock lock(hatch.mutex); !hatch.closed;) {
        hatch.changed.wait(lock, [&] { return !hatch.bytes.empty(); });
        const std::string bytes = hatch.bytes;
        lock.unlock();
        const bool written = await_output(bytes);
        lock.lock();
        hatch.bytes.erase(0, bytes.size());
        hatch.closed = !written;
        hatch.changed.notify_all();
    }
}

Hatch& output_hatch() {
    static Hatch& hatch = Hatch::served_by(keep_writing);
    return hatch;
}

void let_output_drain() {
    Hatch& hatch = output_hatch();
    std::unique_lock lock(hatch.mutex);
    hatch.changed.wait_for(lock, std::chrono::seconds(1), [&] { return hatch.bytes.empty() || hatch.closed; });
}

} // namespace

void prepare_terminal() {
    // Scripts get the same bytes on every system.
    for (FILE* stream : {stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
    // For the progress line.
    const HANDLE errors = GetStdHandle(STD_ERROR_HANDLE);
    if (DWORD mode = 0; GetConsoleMode(errors, &mode))
        SetConsoleMode(errors, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool input_is_terminal() { return is_console(STD_INPUT_HANDLE); }
bool errors_go_to_terminal() { return is_console(STD_ERROR_HANDLE); }

std::optional<std::string> take_waiting_input() {
    static Hatch& hatch = Hatch::served_by(keep_reading);
    const std::lock_guard lock(hatch.mutex);
    if (hatch.closed) return std::nullopt;
    hatch.changed.notify_all();
    return std::exchange(hatch.bytes, {});
}

bool print_unless_blocked(const std::string& line) {
    constexpr std::size_t most_unwritten = 65536;
    Hatch& hatch = output_hatch();
    const std::lock_guard lock(hatch.mutex);
    if (hatch.closed || hatch.bytes.size() > most_unwritten) return false;
    hatch.bytes += line;
    hatch.changed.notify_all();
    return true;
}

// A broken pipe ends no program here, and sockets have no quota.
void prepare_to_serve() { std::atexit(let_output_drain); }

} // namespace baize::cli
