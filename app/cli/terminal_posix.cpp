#include "app/cli/terminal.hpp"

#include <poll.h>
#include <sys/resource.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <csignal>

namespace baize::cli {

// It speaks UTF-8 and leaves line ends alone as it is.
void prepare_terminal() {}

bool input_is_terminal() { return ::isatty(STDIN_FILENO) == 1; }
bool errors_go_to_terminal() { return ::isatty(STDERR_FILENO) == 1; }

std::optional<std::string> take_waiting_input() {
    pollfd in{STDIN_FILENO, POLLIN, 0};
    if (::poll(&in, 1, 0) != 1) return "";
    std::array<char, 4096> block{};
    const ssize_t size = ::read(STDIN_FILENO, block.data(), block.size());
    if (size > 0) return std::string(block.data(), size);
    if (size < 0 && (errno == EINTR || errno == EAGAIN)) return "";
    return std::nullopt;
}

bool print_unless_blocked(const std::string& line) {
    pollfd out{STDOUT_FILENO, POLLOUT, 0};
    return ::poll(&out, 1, 0) == 1 && ::write(STDOUT_FILENO, line.data(), line.size()) >= 0;
}

void prepare_to_serve() {
    std::signal(SIGPIPE, SIG_IGN);
    // The usual soft limit is 1024, for the sake of programs that use select.
    rlimit files{};
    if (::getrlimit(RLIMIT_NOFILE, &files) != 0) return;
    files.rlim_cur = files.rlim_max;
    ::setrlimit(RLIMIT_NOFILE, &files);
}

} // namespace baize::cli
