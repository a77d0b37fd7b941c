#include "app/games/duel/ui/room/offer_sheet.hpp"
#include "app/games/duel/ui/room/duel_sharing.hpp"
#include "core/games/duel/content/duel_kind.hpp"
#include "core/games/duel/designing/deck_review.hpp"

namespace baize::ui {
namespace {

using namespace widgets;

class OfferSheet {
public:
    OfferSheet(const Content& content, RoomSession& room_session)
        : content_(content), words_(content.words()), room_session_(room_session), offer_(sharing().offer()) {}

    bool operator()() {
        if (!room_session_.room() || !room_session_.room()->you_host()) return false;
        const Sheet sheet("offer", words_("friends.offer"), 560, Sheet::usual_dimming, Sheet::Height::full);
        paragraph(words_("friends.offer_text"), note);
        tabs("offer.page", {words_("friends.offer_sets"), words_("friends.offer_decks")}, page_);
        const Rect rest = Rect::at(vec(ImGui::GetCursorScreenPos()), vec(ImGui::GetContentRegionAvail()));
        const float foot = rest.max.y - px(control_height + 16);
        {
            const Region list("offerable", {rest.min, {rest.max.x, foot}}, {});
            if (page_ == 0) show_shelf(Folder::cards, content_.catalog().all<duel::CardSet>());
            if (page_ == 1) show_shelf(Folder::decks, content_.catalog().all<duel::Deck>());
        }
        move_to({rest.min.x, foot + px(8)});
        const std::string_view chosen =
            button_row({{"offer.cancel", {words_("dialog.cancel")}},
                        {"offer.apply", {words_("friends.offer_apply"), Icon::check, Emphasis::primary}}});
        if (chosen == "offer.apply") sharing().set_offer(offer_);
        return chosen.empty() && !sheet.dismissed();
    }

private:
    DuelSharing& sharing() const { return dynamic_cast<DuelSharing&>(*room_session_.sharing()); }
    std::string remark_on(const duel::CardSet& set) const { return words_("friends.offer_cards", set.cards.size()); }
    std::string remark_on(const duel::Deck& deck) const {
        const duel::Ruleset& rules = room_session_.client()->content()->as<room::DuelContent>()->rules;
        return check_deck(deck, rules, all_cards(content_.catalog())).empty()
                   ? words_("friends.offer_cards", main_deck_size(deck, all_cards(content_.catalog())))
                   : words_("friends.offer_not_allowed");
    }

    template <class T> void show_shelf(Folder folder, const Shelf<T>& shelf) {
        section(words_("friends.offer_own"));
        bool any = false;
        for (const auto& [id, entry] : shelf.entries) {
            if (entry.source.shipped) continue;
            show_item({folder, id}, entry.value);
            any = true;
        }
        if (!any) paragraph(words_("friends.offer_none"), note);
        section(words_("friends.offer_shipped"));
        for (const auto& [id, value] : shelf.shipped) show_item({folder, id, true}, value);
    }

    template <class T> void show_item(const net::Offerable& item, const T& value) {
        const Rect row = reserve(px(0, 38));
        fill(row, palette::raised, px(8));
        const std::string remark = ImGui::IsRectVisible(im(row.min), im(row.max)) ? remark_on(value) : "";
        const Rect text{row.min + px(12, 0), row.max - px(64, 0)};
        draw_text(text, remark, {Font::small, palette::muted, 1});
        draw_name({text.min, text.max - Vec2{text_size(remark, Font::small).x + px(10), 0}}, words_.name(value.name));
        move_to({row.max.x - px(54), row.min.y + px(6)});
        bool offered = offer_.includes(item);
        const std::string id = (item.shipped ? "offer.shipped." : "offer.own.") + item.id;
        if (toggle(id, offered) && !offer_.switched.insert(item).second) offer_.switched.erase(item);
        move_to(row.min);
        reserve(row.size());
    }

    const Content& content_;
    const Words& words_;
    RoomSession& room_session_;
    net::Offer offer_;
    int page_ = 0;
};

} // namespace

Overlay offer_sheet(const Content& content, RoomSession& room_session) { return OfferSheet(content, room_session); }

} // namespace baize::ui
