#include "app/games/duel/ui/decks/deck_builder.hpp"

#include "app/games/duel/ui/decks/collection.hpp"
#include "app/games/duel/ui/decks/deck_column.hpp"
#include "app/games/duel/ui/decks/test_hand.hpp"
#include "app/ui/sheets/name_sheet.hpp"
#include "core/games/duel/content/duel_kind.hpp"
#include "editor/games/duel/card_summary.hpp"
#include "widgets/panels.hpp"
#include "widgets/text.hpp"

namespace baize::ui {
namespace {

using namespace widgets;
using editor::Origin;

constexpr float bar_height = 54;

class DeckBuilder {
public:
    DeckBuilder(Content& content, DuelFaces& faces, Toasts& toasts, DeckRequest request)
        : words_(content.words()), faces_(faces), request_(std::move(request)),
          box_(content, toasts, request_.ruleset, request_.deck) {}

    bool frame() {
        box_.tend(ImGui::GetIO().DeltaTime);
        const bool takes_input = sheets_.empty();
        kit().region_flags = takes_input ? 0 : ImGuiWindowFlags_NoInputs;
        // Whenever it comes back into view, as well as at first.
        if (std::exchange(last_frame_, ImGui::GetFrameCount()) + 1 != ImGui::GetFrameCount())
            ImGui::SetNextWindowFocus();
        bool leaves = false;
        {
            const Pane pane("deck builder", window_rect(), kit().region_flags);
            leaves = panes();
            if (takes_input) leaves = keys() || leaves;
        }
        kit().region_flags = 0;
        if (!takes_input) sheets_.frame();
        if (std::exchange(wants_duel_, false) && box_.save()) {
            request_.duel(box_.ruleset_id(), box_.id());
            return false;
        }
        if (!leaves) return true;
        if (!box_.save() && !std::exchange(warned_, true)) return true;
        if (request_.closed) request_.closed(box_.ruleset_id(), box_.id());
        return false;
    }

private:
    // Returns whether the player asks to leave.
    bool panes() {
        const Rect window = window_rect();
        fill(window, palette::panel);
        const bool leaves = bar(Rect::at(window.min, {window.width(), px(bar_height)}));
        Rect middle{px(0, bar_height), window.max};
        middle.max.x -= std::floor(std::clamp(window.width() * 0.24F, px(286), px(380)));
        const Rect column{{middle.max.x, middle.min.y}, window.max};
        Rect preview = middle;
        const bool beside = middle.width() >= px(760);
        if (beside) {
            middle.min.x = preview.max.x = std::floor(std::min(window.width() * 0.21F, px(340)));
        } else {
            middle.max.y = preview.min.y = middle.max.y - px(124);
        }
        collection_.show(middle, box_, faces_, pointed_);
        const DeckWish wish = deck_column(column, box_, pointed_);
        if (wish == DeckWish::test_hand) sheets_.push(test_hand(box_, faces_, request_.random()));
        wants_duel_ = wish == DeckWish::duel;
        show_pointed(preview, beside);
        return leaves;
    }

    void show_pointed(Rect rect, bool with_face) {
        const duel::Library& library = all_cards(box_.catalog());
        const auto card = library.find(pointed_);
        fill(rect, rgb(0x000000, 0x40));
        const Region region("pointed", rect, with_face ? px(14, 14) : px(12, 8));
        if (card == library.end()) return paragraph(words_("decks.help"), {Font::body, palette::muted});
        if (with_face) {
            const float width = rect.width() - px(28) - ImGui::GetStyle().ScrollbarSize;
            faces_.draw(card->second, faces_.frame_for(box_.ruleset()), reserve(rounded({width, width * card_aspect})));
        }
        ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, im(px(8, with_face ? 8 : 4)));
        editor::describe_card(card->second, library, words_, with_face ? Font::body : Font::small);
        ImGui::PopStyleVar();
    }

    bool bar(Rect rect) {
        fill(rect, palette::bar);
        const Region region("bar", rect, px(10, 10));
        const bool leaves = button("decks.back", {{}, Icon::back, Emphasis::normal, true, words_("decks.back")});
        const Button make{words_("decks.new"), Icon::plus};
        const float spare = room_across() - 4 * width_of({}) - width_of(make) - 6 * px(8);
        const float width = std::min(std::floor(spare / 2), px(260));
        ImGui::SameLine();
        if (std::string id = box_.id(); dropdown("decks.deck", box_.all_decks(), id, width)) box_.open(id);
        ImGui::SameLine();
        if (button("decks.new", make)) ask_for_name("decks.new", "", {});
        ImGui::SameLine();
        menu();
        for (const int by : {-1, 1}) {
            const char* key = by < 0 ? "editor.undo" : "editor.redo";
            ImGui::SameLine();
            if (button(by < 0 ? "decks.undo" : "decks.redo",
                       {{}, by < 0 ? Icon::undo : Icon::redo, Emphasis::normal, box_.can_step(by), words_(key)}))
                box_.step(by);
        }
        std::vector<Option> rulesets;
        rulesets.reserve(box_.catalog().all<duel::Ruleset>().entries.size());
        for (const auto& [id, entry] : box_.catalog().all<duel::Ruleset>().entries)
            rulesets.push_back({id, words_.name(entry.value.name)});
        move_to({rect.max.x - px(10) - width, rect.min.y + px(10)});
        if (std::string id = box_.ruleset_id(); dropdown("decks.rules", rulesets, id, width)) box_.play_under(id);
        return leaves;
    }

    void menu() {
        if (button("decks.menu", {.icon = Icon::more, .tip = words_("editor.menu")})) open_menu("decks.menu");
        if (!begin_menu("decks.menu", px(220))) return;
        const std::string name = words_.name(box_.deck().name);
        const bool is_users = box_.origin() != Origin::shipped;
        if (menu_item("decks.copy", words_("decks.copy"), Icon::copy))
            ask_for_name("decks.copy", words_("filing.copy_name", name), box_.deck());
        if (menu_item("decks.rename", words_("editor.rename"), Icon::sliders, {}, is_users)) {
            const auto rename = [this](const std::string& given, const std::string&) {
                box_.rename(given);
                return std::nullopt;
            };
            sheets_.push(name_sheet(words_, {words_("editor.rename"), words_("decks.name_text"), name, rename}));
        }
        if (menu_item("decks.remove", words_("editor.remove"), Icon::close, {}, is_users)) {
            sheets_.push(question(words_("filing.remove_title", name), words_("filing.trash_text"),
                                  {{words_("dialog.cancel"), {}, Emphasis::primary},
                                   {words_("editor.remove"), [this] { box_.remove(); }}}));
        }
        menu_rule();
        if (menu_item("decks.export", words_("editor.export_pack"), Icon::save, {}, request_.export_pack != nullptr) &&
            box_.save())
            request_.export_pack(box_.ruleset_id(), box_.id());
        end_menu();
    }

    void ask_for_name(const char* title, const std::string& name, const duel::Deck& deck) {
        const auto make = [this, deck](const std::string& given, const std::string&) {
            return box_.create(given, deck);
        };
        sheets_.push(name_sheet(words_, {words_(title), words_("decks.name_text"), name, make}));
    }

    // Returns whether the player asks to leave.
    bool keys() {
        if (pressed_with_control(Key::n)) ask_for_name("decks.new", "", {});
        // A text field has these for itself.
        if (ImGui::GetIO().WantTextInput) return false;
        if (pressed_with_control(Key::z, true)) box_.step(ImGui::GetIO().KeyShift ? 1 : -1);
        if (pressed_with_control(Key::y, true)) box_.step(1);
        if (pressed_with_control(Key::c)) box_.copy_code();
        if (pressed_with_control(Key::v)) box_.paste_code();
        return kit().take_back_key();
    }

    const Words& words_;
    DuelFaces& faces_;
    DeckRequest request_;
    DeckBox box_;
    Collection collection_;
    Overlays sheets_; // its own, so that it stays in view beneath them
    std::string pointed_;
    int last_frame_ = -1;
    bool wants_duel_ = false;
    bool warned_ = false; // that the deck cannot be saved
};

} // namespace

Overlay deck_builder(Content& content, DuelFaces& faces, Toasts& toasts, DeckRequest request) {
    return [builder = std::make_shared<DeckBuilder>(content, faces, toasts, std::move(request))] {
        return builder->frame();
    };
}

} // namespace baize::ui
