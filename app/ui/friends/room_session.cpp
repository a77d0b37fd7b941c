#include "app/ui/friends/room_session.hpp"
#include "app/ui/friends/room_frontend.hpp"
#include "app/ui/midend.hpp"

namespace baize::ui {

RoomSession::RoomSession(const Surroundings& around)
    : midend_(around.midend), content_(around.content), player_(around.player), data_folder_(content_.folders().data()),
      ticket_file_(data_folder_ / "room.ticket") {}

RoomFrontend& RoomSession::frontend() const { return *midend_.frontend_of(*kind_of_engine(room()->game)).rooms(); }

net::ServerSettings RoomSession::server_settings() const {
    net::ServerSettings settings = net::settings_for_host(data_folder_);
    if (!reach.whole_lan) {
        settings.bind = reach.bind;
        settings.discovery_port.reset();
    }
    if (reach.port) settings.port = *reach.port;
    return settings;
}

std::optional<Message> RoomSession::start_server() {
    auto started = net::Server::start(server_settings());
    if (!started) return started.error();
    server_ = *std::move(started);
    return std::nullopt;
}

std::optional<Message> RoomSession::host(const HostOrder& order) {
    leave();
    const GameKind* kind = kind_of_ruleset(content_.catalog(), order.ruleset);
    const RoomFrontend* rooms = kind ? midend_.frontend_of(*kind).rooms() : nullptr;
    if (!rooms) return message("friends.not_for_friends", order.ruleset);
    const auto table = rooms->first_table(order.ruleset);
    if (!table) return table.error();
    room::Entry entry{.name = order.name, .password = order.password};
    entry.opening = room::Opening{.content = *table, .listed = order.listed, .open_to_all = order.open_to_all};
    if (!order.server) {
        if (auto failure = start_server()) return failure;
        entry.opening->key = server_->key();
    }
    const room::Address address = order.server ? *order.server : server_->own_address();
    enter(std::make_unique<net::Client>(address, std::move(entry), net::KnownServers(data_folder_)), true);
    return std::nullopt;
}

void RoomSession::join(const room::Invitation& invitation, room::Entry entry) {
    leave();
    entry.room = invitation.room;
    enter(std::make_unique<net::Client>(invitation.address, std::move(entry), net::KnownServers(data_folder_)));
}

// Any other way into a room closes the stored one first.
bool RoomSession::hosted_last_time() const { return ticket() && net::has_rooms(server_settings().store); }

std::optional<Message> RoomSession::come_back() {
    room::Ticket ticket = ticket_file_.ticket().value();
    if (hosted_last_time()) {
        if (auto failure = start_server()) return failure;
        ticket.place.address = server_->own_address();
    }
    enter(std::make_unique<net::Client>(ticket, net::KnownServers(data_folder_)));
    return std::nullopt;
}

void RoomSession::enter(std::unique_ptr<net::Client> client, bool opens) {
    sharing_.reset();
    client_ = std::move(client);
    opened_here_ = opens;
    ending_.reset();
}

void RoomSession::leave() {
    const bool was_active = active();
    if (client_ && !server_) {
        client_->send(room::Leave{});
        client_->poll();
    }
    if (server_) server_->stop(net::Server::Parting::for_good);
    if (sharing_) sharing_->forget();
    sharing_.reset();
    client_.reset();
    server_.reset();
    keep(std::nullopt);
    // Entering dealt with this window's stored room, so any that is there now is another window's.
    if (was_active) return;
    // A room from an earlier run, to which the player has chosen not to go back.
    if (const Path store = server_settings().store; net::has_rooms(store)) {
        if (const auto old = net::Server::start({.store = store, .port = 0, .rooms_need_key = true}))
            (*old)->stop(net::Server::Parting::for_good);
    }
}

void RoomSession::keep(const std::optional<room::Ticket>& ticket) {
    if (const auto failure = ticket_file_.keep(ticket)) player_.log().write(content_.words()(*failure));
}

bool RoomSession::poll() {
    if (!client_) return false;
    const bool changed = client_->poll();
    if (auto failure = server_ ? server_->failure() : std::nullopt) {
        // What is stored may yet resume, so the ticket stays.
        sharing_.reset();
        client_.reset();
        server_.reset();
        ending_ = std::move(failure);
        return true;
    }
    if (room() && !sharing_) sharing_ = frontend().sharing(content_, *client_, opened_here_);
    if (client_->link() == room::Link::joined && changed) keep(client_->ticket());
    if (client_->link() != room::Link::closed) return changed || (sharing_ && sharing_->has_news());
    // The screen takes them at its next frame, which a minimised window puts off. They may hold a game's result.
    if (client_->has_updates()) return true;
    Message why = client_->why();
    leave();
    ending_ = std::move(why);
    return true;
}

std::unique_ptr<net::Finder> RoomSession::make_finder() const {
    const std::vector<room::Address> where = reach.whole_lan ? net::whole_lan() : reach.look_at;
    return where.empty() ? nullptr : std::make_unique<net::Finder>(where);
}

std::string RoomSession::invitation() const {
    return room::to_text(room::Invitation{server_ ? server_->public_address() : client_->address(), room()->code});
}

} // namespace baize::ui
