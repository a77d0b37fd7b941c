#include "app/net/ticket_file.hpp"

#include <utility>

namespace baize::net {

TicketFile::TicketFile(Path path) : path_(std::move(path)) {
    constexpr std::uintmax_t largest_ticket = 4096;
    std::error_code ignored;
    if (!std::filesystem::exists(path_, ignored) || !claim()) return;
    if (const auto text = read_file(path_, largest_ticket)) ticket_ = room::parse_ticket(*text);
    if (!ticket_) lock_.reset();
}

bool TicketFile::claim() {
    if (!lock_) lock_ = try_lock(Path(path_) += ".lock");
    return lock_ != nullptr;
}

std::optional<Message> TicketFile::keep(const std::optional<room::Ticket>& ticket) {
    if (std::exchange(ticket_, ticket) == ticket) return std::nullopt;
    std::error_code ignored;
    if (!ticket) {
        if (lock_) std::filesystem::remove(path_, ignored);
        lock_.reset();
        return std::nullopt;
    }
    std::filesystem::create_directories(path_.parent_path(), ignored);
    return claim() ? write_file(path_, to_text(*ticket) + "\n", Readers::owner) : std::nullopt;
}

} // namespace baize::net
