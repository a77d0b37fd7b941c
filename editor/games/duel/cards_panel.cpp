#include "core/base/text.hpp"
#include "core/games/duel/content/card_file.hpp"
#include "core/games/duel/content/duel_kind.hpp"
#include "core/games/duel/content/duel_text.hpp"
#include "core/games/duel/designing/summoners.hpp"
#include "editor/cropping.hpp"
#include "editor/games/duel/card_form.hpp"
#include "editor/games/duel/card_list.hpp"
#include "editor/games/duel/card_summary.hpp"
#include "editor/games/duel/duel_pages.hpp"
#include "editor/games/duel/panels.hpp"
#include "widgets/panels.hpp"
#include "widgets/text.hpp"

namespace baize::editor {
namespace {

using namespace widgets;

// The list of cards, and the chosen one's face and text. Or the duel, to try it in.
class CardsPanel final : public Panel {
public:
    bool takes_table() const override { return !playing_; }
    bool has_lists() const override { return true; }

    Showcase table(Rect area, Host& host) override {
        if (playing_) return {};
        fill(area, palette::panel);
        const float edge = area.min.x + std::floor(std::clamp(area.width() * 0.3F, px(216), px(300)));
        list_.show({area.min, {edge, area.max.y}}, host);
        const Rect stage{{edge, area.min.y}, area.max};
        fill(stage, rgb(0x000000, 0x40));
        const Region region("card", stage, px(16, 14));
        // The last valid card, since no text can be made of another.
        const duel::Library& library = all_cards(host.catalog());
        if (const auto card = library.find(selected_card(host)); card != library.end())
            show_card(duel::Card(card->second), host);
        return {.instead = Exhibit{area}};
    }

    void lower(Host& host) override {
        const Words& words = host.words();
        int page = playing_ ? 1 : 0;
        tabs("cards.page", {words("cards.page_card"), words("cards.page_duel")}, page, px(170));
        playing_ = page == 1;
        const FileId file = card_document(host);
        if (flowing_button("cards.try",
                           {words("cards.try"), Icon::play, Emphasis::primary, true, words("cards.try_tip")})) {
            host.later(card_tools(host).try_card);
            playing_ = true;
        }
        if (flowing_button("cards.decks", {words("decks.title"), Icon::cards}))
            host.later(card_tools(host).build_decks);
    }

    Problems warnings(const Host& host) const override {
        const duel::Library& library = all_cards(host.catalog());
        const auto card = library.find(selected_card(host));
        if (card == library.end()) return {};
        Problems found = duel::warnings(card->second, library);
        // Each begins by naming the card, for the command line; here the form does that.
        for (Problem& warning : found) warning.what.key.replace(0, warning.what.key.find('.'), "cards");
        const auto summons_it = [&](const auto& other) { return brings_out(other.second, card->second); };
        if (takes_materials(proper_summon(card->second)) && std::ranges::none_of(library, summons_it))
            found.push_back(
                problem_with("summon", message(card->second.is_fusion() ? "cards.no_fuser" : "cards.no_ritual")));
        if (const auto slack = card_tools(host).hidden_picture(card->second); !slack)
            found.push_back(problem_with("art", slack.error()));
        return found;
    }

    bool form(Host& host, const Problems& problems, const Spotlight& spotlight) override {
        const Words& words = host.words();
        if (spotlight.jumps) select_holder_of(spotlight.key, host);
        if (!read_card(host)) {
            paragraph(words("editor.mend_outside"), {Font::body, palette::danger});
            return true;
        }
        const std::string prefix = duel::item_path("", "card", written_->index) + ".";
        Inspector inspector{words, host.catalog(), "card", {}, spotlight};
        if (spotlight.key.starts_with(prefix)) inspector.spotlight.key.erase(0, prefix.size());
        for (const Problem& problem : problems) {
            if (problem.key.starts_with(prefix))
                inspector.problems.push_back(problem_with(problem.key.substr(prefix.size()), problem.what));
        }
        // Or a field that has the keyboard would carry its text over to the next card.
        ImGui::PushID(written_->card.id.c_str());
        if (duel::Card card = written_->card; form_.show(card, inspector, host.revision())) write_card(card, host);
        ImGui::PopID();
        return true;
    }

private:
    // A set of thousands is parsed only if the catalog has not done that already.
    bool read_card(const Host& host) {
        auto document = host.document(card_document(host));
        std::pair now(selected_card(host), document ? std::move(document->text) : std::string());
        if (now == read_) return written_.has_value();
        const auto& sets = host.catalog().all<duel::CardSet>().entries;
        const auto set = sets.find(card_document(host).id);
        const bool loaded = set != sets.end() && set->second.source.text == now.second;
        written_ = loaded ? find_card_in_tree(set->second.tree, now.first) : find_card(now.second, now.first);
        read_ = std::move(now);
        return written_.has_value();
    }

    void write_card(const duel::Card& card, Host& host) const {
        if (card != written_->card) host.edit(card_document(host), with_card(read_.second, written_->index, card));
    }

    static void select_holder_of(const std::string& key, Host& host) {
        const std::vector<std::string_view> parts = split(key, '.');
        const auto document = host.document(card_document(host));
        if (parts.size() < 2 || parts[0] != "card" || !document) return;
        const auto tree = parse_toml(document->text);
        const Value* id = tree ? tree->find_path(path_to(path_to("card", parts[1]), "id")) : nullptr;
        if (id && id->as<std::string>()) DuelPages::of(host).select(*id->as<std::string>());
    }

    void show_card(const duel::Card& card, Host& host) {
        const bool roomy = room_across() >= px(470);
        const float tallest = ImGui::GetContentRegionAvail().y * (roomy ? 1 : 0.66F);
        const float width = std::floor(
            std::max(std::min({roomy ? room_across() * 0.5F : room_across(), tallest / card_aspect, px(420)}), px(90)));
        const auto face = [&] {
            if (!roomy) move_to(vec(ImGui::GetCursorScreenPos()) + Vec2{(room_across() - width) / 2, 0});
            compat::skip_keyboard(true);
            const Pressable item = pressable("cards.face", rounded({width, width * card_aspect}));
            compat::skip_keyboard(false);
            card_tools(host).draw_face(card, item.rect);
            const auto slack = card_tools(host).hidden_picture(card);
            if (!slack || !(item.hovered || ImGui::IsItemActive()) || !read_card(host)) return;
            duel::Card edited = written_->card;
            if (!edited.art.empty() && crop_by_pointer(edited.crop, *slack, width)) write_card(edited, host);
        };
        const auto text = [&] {
            describe_card(all_cards(host.catalog()).at(card.id), all_cards(host.catalog()), host.words());
            picture_controls(host);
        };
        if (roomy) {
            side_by_side(width, 0, face, text);
        } else {
            face();
            text();
        }
    }

    void picture_controls(Host& host) {
        if (!read_card(host)) return;
        const Words& words = host.words();
        duel::Card card = written_->card;
        section(words("field.card.art"));
        paragraph(words(card.art.empty() ? "cards.no_picture" : "cards.crop_help"), note);
        if (!card.art.empty()) Inspector{words, host.catalog(), "card"}.show(Fields::of(card.crop), "crop");
        std::vector<NamedButton> buttons{{"cards.choose_picture", {words("cards.choose_picture"), Icon::folder}}};
        if (!card.art.empty()) buttons.push_back({"cards.remove_picture", {words("cards.remove_picture")}});
        const std::string_view chosen = button_row(buttons);
        if (chosen == "cards.choose_picture") host.later(card_tools(host).choose_art);
        if (chosen == "cards.remove_picture") {
            card.art.clear();
            card.crop = {};
        }
        write_card(card, host);
    }

    CardList list_;
    CardForm form_;
    bool playing_ = false;
    std::pair<std::string, std::string> read_; // a card's id, and its set's text
    std::optional<WrittenCard> written_;
};

} // namespace

std::unique_ptr<Panel> cards_panel() { return std::make_unique<CardsPanel>(); }

} // namespace baize::editor
