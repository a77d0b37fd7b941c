#include "core/room/invitation.hpp"
#include "core/room/plain_text.hpp"
#include "core/room/room_server.hpp"

namespace baize::room {

bool RoomServer::resume(const StoredRoom& stored) {
    const SharedParcel content = stored_parcel(stored.content);
    auto room = content && is_room_code(stored.code)
                    ? Room::resume(connections_, entropy_, stored, content, stored_parcel(stored.next_content))
                    : nullptr;
    if (room) {
        rooms_[stored.code] = {std::move(room)};
        return true;
    }
    connections_.log("a stored room is damaged, and cannot resume");
    connections_.outbox().changes.push_back({Change::Kind::close, stored.code});
    return false;
}

std::vector<Listing> RoomServer::listings(int most) const {
    std::vector<Listing> listed;
    for (const auto& [code, tenancy] : rooms_) {
        if (count_of(listed) == most) break;
        if (tenancy.room->is_listed()) listed.push_back(tenancy.room->listing());
    }
    return listed;
}

void RoomServer::greet(ConnectionId id, Caller& caller, const Hello& hello) {
    const Entry& entry = hello.entry;
    const std::string& address = connections_.address_of(id);
    if (entry.name.empty() && (entry.token.empty() || entry.opening)) return refuse(id, message("room.refusal.name"));
    if (entry.opening) {
        auto refusal = check_opening(entry, address);
        if (!refusal) refusal = expect_content(id, caller, static_cast<std::size_t>(hello.content_bytes));
        if (refusal) return refuse(id, *refusal);
        caller.opener = {
            .name = entry.name, .password = entry.password, .spectate = entry.spectate, .opening = entry.opening};
        return;
    }
    Room* room = room_for(entry, address);
    const bool returns = !entry.token.empty();
    // A token cannot be guessed, so it gets in whatever others at its address have tried. Its refusal
    // does not say whether the room exists.
    if (returns && !room) return refuse(id, message("room.refusal.seat_gone"));
    if (!returns && has_guessed_enough(address)) return refuse(id, message("room.refusal.guesses"));
    const auto refusal = room                 ? room->check_entry(entry, address)
                         : entry.room.empty() ? message("room.refusal.no_open_room")
                                              : message("room.refusal.no_such_room");
    if (refusal) {
        // Looking for any room and finding none is no fault, so it is not logged.
        if (entry.room.empty() && means_no_seat(*refusal)) return connections_.close(id, write_news(Bye{*refusal}));
        if (refusal->key == "room.refusal.password" || refusal->key == "room.refusal.no_such_room")
            ++wrong_guesses_[address];
        return refuse(id, *refusal);
    }
    if (!entry.room.empty()) {
        room->admit(id, entry);
    } else if (const auto crowded = room->knock(id, entry)) {
        return refuse(id, *crowded);
    }
    caller.room = room->code();
    caller.due.reset();
}

bool RoomServer::has_guessed_enough(const std::string& address) const {
    const auto tried = wrong_guesses_.find(address);
    return tried != wrong_guesses_.end() && tried->second >= connections_.limits().wrong_guesses;
}

std::optional<Message> RoomServer::check_opening(const Entry& entry, const std::string& address) const {
    if (!key_.empty() && !same_secret(entry.opening->key, key_)) return message("room.refusal.no_new_rooms");
    if (rooms() >= connections_.limits().rooms) return message("room.refusal.rooms");
    const auto is_theirs = [&](const auto& each) { return each.second.opened_from == address; };
    if (std::ranges::count_if(rooms_, is_theirs) >= connections_.limits().rooms_an_address)
        return message("room.refusal.own_rooms", connections_.limits().rooms_an_address);
    return std::nullopt;
}

void RoomServer::open_room(ConnectionId id, Caller& caller, SharedParcel content) {
    const Entry entry = *std::exchange(caller.opener, std::nullopt);
    const std::string& address = connections_.address_of(id);
    // Others may have opened theirs while this content was on its way.
    const Entry guest{.name = entry.name, .password = entry.password, .game = std::string(content->content->game())};
    if (Room* open = entry.opening->unless_one_is_open ? room_for(guest, address) : nullptr;
        open && open->is_open_to_all() && !open->check_entry(guest, address)) {
        caller.room = open->code();
        return open->admit(id, guest);
    }
    if (const auto refusal = check_opening(entry, address)) return refuse(id, *refusal);
    do {
        caller.room = make_room_code(entropy_());
    } while (rooms_.contains(caller.room));
    Tenancy& tenancy = rooms_[caller.room];
    tenancy = {std::make_unique<Room>(connections_, entropy_, caller.room, std::move(content), entry), address};
    tenancy.room->admit(id, entry);
}

// With no code: a listed room that will have them, at once if there is such a one, or else one that can say why not.
Room* RoomServer::room_for(const Entry& entry, const std::string& address) {
    if (!entry.room.empty() || !entry.token.empty()) {
        const auto found = rooms_.find(entry.room);
        return found == rooms_.end() ? nullptr : found->second.room.get();
    }
    Room* willing = nullptr;
    Room* nearest = nullptr;
    for (const auto& [code, tenancy] : rooms_) {
        Room& room = *tenancy.room;
        if (!room.is_listed() || !room.anyone_here() || (entry.door != 0 && entry.door != room.door())) continue;
        if (!room.check_entry(entry, address)) {
            if (room.is_open_to_all()) return &room;
            if (!willing) willing = &room;
        }
        if (!nearest || entry.game.empty() || entry.game == room.game()) nearest = &room;
    }
    return willing ? willing : nearest;
}

SharedParcel RoomServer::shared(const SharedParcel& parcel) {
    // Unlike content with the same hash goes under the next free number.
    for (std::uint64_t key = parcel->hash;; ++key) {
        SharedParcel known = parcels_[key].lock();
        if (!known) {
            parcels_[key] = parcel;
            return parcel;
        }
        if (known->text == parcel->text) return known;
    }
}

SharedParcel RoomServer::stored_parcel(const std::string& text) {
    if (text.empty()) return nullptr;
    if (SharedParcel known = parcels_[hash_text(text)].lock(); known && known->text == text) return known;
    const auto parcel = make_parcel(text);
    return parcel ? shared(*parcel) : nullptr;
}

std::size_t RoomServer::content_held() {
    std::erase_if(parcels_, [](const auto& each) { return each.second.expired(); });
    std::size_t total = 0;
    for (const auto& [id, bytes] : uploads_) total += bytes;
    for (const auto& [hash, parcel] : parcels_) {
        if (const SharedParcel held = parcel.lock()) total += held->weight;
    }
    return total;
}

void RoomServer::close_room(const std::string& code) {
    rooms_.at(code).room->turn_all_away(message("room.link.closed"));
    connections_.log("room " + code + ": closed");
    connections_.outbox().changes.push_back({Change::Kind::close, code});
    rooms_.erase(code);
}

} // namespace baize::room
