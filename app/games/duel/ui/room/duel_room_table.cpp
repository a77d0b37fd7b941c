// The duel's part of a room.
#include "app/games/duel/ui/duel_sheets.hpp"
#include "app/games/duel/ui/room/duel_sharing.hpp"
#include "app/games/duel/ui/room/offer_sheet.hpp"
#include "app/games/duel/ui/room/remote_duel_screen.hpp"
#include "app/ui/friends/room_screen.hpp"
#include "core/games/duel/room/seen_duel.hpp"
#include "widgets/text.hpp"

namespace baize::ui {
namespace {

using namespace widgets;

RemoteMoment moment_of(const room::DuelUpdate& update) {
    return {update.view, update.events, update.choices, update.idle, false};
}

class DuelRoomTable final : public RoomTable {
public:
    DuelRoomTable(RoomScreen& room, DuelFaces& faces) : room_(room), words_(room.around.words), faces_(faces) {}

    void hear(const room::Update& update, bool /*hidden*/) override {
        const room::DuelUpdate& duel = *update.as<room::DuelUpdate>();
        if (update.fresh) {
            log_.clear();
            screen_.reset();
        }
        std::ranges::copy(duel.events, std::back_inserter(log_));
        if (screen_) screen_->hear(moment_of(duel));
        if (update.seat) recorder_.hear(update);
    }

    void begin_record() override { recorder_ = {}; }
    Record record() const override { return recorder_.record(); }

    void show(bool shown) override {
        if (!shown) screen_.reset();
        if (shown && !screen_) open(*room_.latest());
    }

    Screen& screen() override { return *screen_; }
    void draw_seat_mark(Seat /*seat*/, Rect row) override {
        draw_icon(Icon::cards, row.min + px(22, 21), px(20), palette::accent);
    }
    std::string level_name(Bot level) const override { return words_(opponent_key(level)); }

    void show_offer() override {
        section(words_("friends.offer"));
        const std::string summary =
            words_("friends.offered", duel::count_playable(offered().cards), offered().decks.size());
        if (!room_.room().you_host()) return paragraph(summary);
        const Button choose{words_("friends.choose_offer"), Icon::cards};
        draw_name(reserve({room_across() - width_of(choose) - ImGui::GetStyle().ItemSpacing.x, px(control_height)}),
                  summary);
        ImGui::SameLine();
        if (button("room.offer", choose))
            room_.around.overlays.push(offer_sheet(room_.around.content, room_.room_session));
        if (sharing().trouble()) paragraph(words_(*sharing().trouble()), {Font::body, palette::danger});
        if (const int changes = net::changes_left_out(room_.around.content.catalog(), sharing().offer()); changes > 0)
            paragraph(words_("friends.changes_left_out", changes), note);
    }

    // The host's own decks are kept by the server. Anyone else brings a list of offered cards.
    void choose_deck(const room::MemberView& member, float width) override {
        const auto& own = room_.around.content.catalog().all<duel::Deck>();
        const bool is_you = member.id == room_.room().you;
        const bool keeps = room_.room().you_host() && sharing().is_from_here();
        std::vector<Option> options;
        options.reserve(offered().decks.size());
        for (const auto& [id, deck] : offered().decks) options.push_back({id, words_.name(deck.name)});
        for (const auto& [id, entry] : own.entries) {
            const bool is_offered = sharing().offer().includes({Folder::decks, id, entry.source.shipped});
            if (keeps ? !is_offered : is_you && !entry.source.shipped)
                options.push_back({room::kept_id(id), words_("friends.own_deck", words_.name(entry.value.name))});
        }
        std::string chosen = member.brought_deck ? room::kept_id(is_you ? brought_ : "") : member.deck;
        if (std::ranges::count(options, chosen, &Option::id) == 0)
            options.push_back({chosen, words_(chosen.empty() ? "friends.no_deck" : "friends.brought")});
        if (!dropdown("room.deck." + std::to_string(member.id), options, chosen, width)) return;
        if (!room::is_kept(chosen)) {
            sharing().forget_own_deck(member.id);
            return room_.send(room::PickDeck{chosen, is_you ? 0 : member.id});
        }
        const std::string id = chosen.substr(1);
        if (keeps) {
            if (const auto fault = sharing().play_own_deck(member.id, id)) room_.around.toasts.warn(words_(*fault));
        } else if (const duel::Deck* deck = own.find(id)) {
            brought_ = id;
            room_.send(room::BringDeck{deck->cards});
        }
    }

private:
    const room::DuelContent& offered() const { return *room_.client().content()->as<room::DuelContent>(); }
    DuelSharing& sharing() const { return dynamic_cast<DuelSharing&>(*room_.room_session.sharing()); }

    void open(const room::Update& latest) {
        const room::DuelContent& content = *latest.content->as<room::DuelContent>();
        const room::DuelUpdate& duel = *latest.as<room::DuelUpdate>();
        RemoteTable table{duel.seen, content.frame, content.layout, content.arena};
        for (const Seat seat : {0, 1}) table.names[seat] = words_(title_of(latest.seats[seat], seat));
        table.seat = latest.seat;
        table.tossed = latest.round == 1;
        table.answer = [this](const duel::Move& move) { room_.answer(notate(move)); };
        table.concede = room_.sending(room::Concede{});
        table.rematch = room_.sending(room::Rematch{});
        table.leave = [this] { room_.ask_to_leave(); };
        RemoteMoment first = moment_of(duel);
        first.events = log_;
        first.fresh = true;
        screen_.emplace(room_.around, faces_, std::move(table), first);
    }

    RoomScreen& room_;
    const Words& words_;
    DuelFaces& faces_;
    std::optional<RemoteDuelScreen> screen_;
    room::DuelRecorder recorder_;
    std::vector<duel::Event> log_; // for a screen that opens late
    std::string brought_;          // the id of one's own deck
};

} // namespace

TableOrFault DuelFrontend::first_table(const std::string& ruleset) const {
    return first_duel_table(around.content, ruleset);
}

std::unique_ptr<RoomTable> DuelFrontend::table_in(RoomScreen& room) {
    return std::make_unique<DuelRoomTable>(room, faces_);
}

std::unique_ptr<TableSharing> DuelFrontend::sharing(const Content& content, net::Client& client, bool opened_here) {
    return std::make_unique<DuelSharing>(*this, content, client, opened_here);
}

} // namespace baize::ui
