#include "app/games/duel/ui/rivals/rival_sheets.hpp"

#include "app/games/duel/ui/local_duel_screen.hpp"
#include "app/ui/challenges/challenge_map.hpp"
#include "app/ui/challenges/stars.hpp"
#include "app/ui/midend.hpp"
#include "app/ui/pictures.hpp"
#include "widgets/panels.hpp"
#include "widgets/text.hpp"

namespace baize::ui {
namespace {

using namespace widgets;

Slot slot_of(const duel::Rung& rung) { return {SlotKind::rival, rung.id}; }

int stars_won_in(Player& player, GameId id) {
    const auto result = std::ranges::find(player.history(), id, &GameResult::id);
    return result == player.history().end() ? 0 : Stars({&*result, 1}).total();
}

bool has_beaten_all(const Surroundings& around, const std::string& rival) {
    const auto beaten = duel::find_rung(around.content.catalog(), rival);
    const Stars stars(around.player.history());
    return beaten && std::ranges::all_of(duel::all_rungs(around.content.catalog()), [&](const duel::Rung& rung) {
               return rung.ladder != beaten->ladder || stars.of(slot_of(rung)) > 0;
           });
}

// The next rival between its neighbours.
void draw_line_up(Pictures& pictures, const std::array<std::string, 3>& portraits, Rect rect) {
    const float large = std::floor(std::min(0.9F * rect.height(), 0.46F * rect.width()));
    for (const int at : {0, 2, 1}) {
        const float side = at == 1 ? large : std::floor(0.66F * large);
        const Vec2 centre = rect.centre() + Vec2{0.7F * large * to_float(at - 1), 0};
        pictures.draw_portrait(portraits[at], Rect{centre, centre}.grown(side / 2),
                               at == 1 ? palette::accent : palette::panel);
    }
}

} // namespace

std::vector<duel::Rung> rivals_under(const Catalog& catalog, const std::string& ruleset_id) {
    std::vector<duel::Rung> rungs = duel::all_rungs(catalog);
    std::erase_if(rungs, [&](const duel::Rung& rung) { return rung.ladder->ruleset != ruleset_id; });
    return rungs;
}

void show_rival(const Surroundings& around, const duel::Rival& rival, std::string_view caption, const LocalText& line) {
    const float side = px(132);
    const float width = room_across() - side - px(24);
    const std::string said = around.words.name(line);
    const float caption_height = text_size(caption, Font::small, width).y + px(8);
    const float bubble_height = said.empty() ? 0 : text_size(said, Font::body, width - px(28)).y + px(24);
    const Rect rect = reserve({0, std::max(side + px(4), caption_height + bubble_height)});
    around.pictures.draw_portrait(rival.portrait_file(), Rect::at(rect.min + px(2, 2), {side, side}), palette::accent);
    const Vec2 corner{rect.max.x - width, std::floor(rect.centre().y - (caption_height + bubble_height) / 2)};
    draw_wrapped(Rect::at(corner, {width, caption_height}), caption, note);
    if (said.empty()) return;
    const Rect bubble = Rect::at(corner + Vec2{0, caption_height}, {width, bubble_height});
    const Vec2 root{bubble.min.x + 1, bubble.min.y + px(21)};
    fill(bubble, palette::text, px(12));
    ImGui::GetWindowDrawList()->AddTriangleFilled(im(root - px(0, 8)), im(root + px(0, 8)), im(root - px(13, 0)),
                                                  ink(palette::text));
    draw_wrapped({bubble.min + px(14, 12), bubble.max - px(14, 0)}, said, {Font::body, palette::on_accent});
}

Overlay rival_result_sheet(DuelFrontend& frontend) {
    return [&frontend] {
        const Surroundings& around = frontend.around;
        const auto* screen = around.midend.screen_as<LocalDuelScreen>();
        if (!screen || !screen->play.rival() || !screen->play.view().table.outcome) return false;
        const Words& words = around.words;
        const LocalDuel& play = screen->play;
        const Slot slot = play.sitting().slot;
        const auto winner = play.game().status().winner;
        const bool won = winner == 0;
        const Sheet sheet("duel result",
                          words(won      ? "won.title"
                                : winner ? "duelling.lost"
                                         : "duelling.drawn"),
                          560, 0.25F);
        const LocalText* line = line_for(*play.rival(), play.rules(), play.view().table);
        show_rival(around, *play.rival(), outcome_text(words, play.rules(), play.view(), play.names(words)),
                   line ? *line : LocalText());
        const bool is_champion = won && has_beaten_all(around, slot.name);
        if (won) {
            draw_stars(reserve(px(0, 52)).centre(), px(22), stars_won_in(around.player, play.sitting().id));
            paragraph(words("rivals.stars"), {Font::small, palette::muted, 0.5F});
        }
        if (is_champion) paragraph(words("rivals.champion"), {Font::strong, palette::accent, 0.5F});
        gap(6);
        const char* onward = !won ? "rivals.other_deck" : is_champion ? "map.open" : "rivals.next";
        const std::string_view chosen = button_row(
            {{"won.lobby", {words("bar.lobby")}},
             {"won.again", {words("duelling.rematch"), Icon::none, won ? Emphasis::normal : Emphasis::primary}},
             {"won.new", {words(onward), Icon::none, won ? Emphasis::primary : Emphasis::normal}}});
        if (chosen == "won.lobby") around.midend.close();
        if (chosen == "won.again") frontend.start_again(play.game(), false);
        if (chosen == "won.new" && won) go_on_from(around, slot);
        if (chosen == "won.new" && !won) frontend.open_challenge(slot.name);
        return chosen.empty() && !sheet.dismissed();
    };
}

std::optional<Tile> rivals_tile(const Surroundings& around) {
    const std::vector<duel::Rung> rungs = duel::all_rungs(around.content.catalog());
    if (rungs.empty()) return std::nullopt;
    const Stars stars(around.player.history());
    const auto is_unbeaten = [&](const duel::Rung& rung) { return stars.of(slot_of(rung)) == 0; };
    auto next =
        std::ranges::find_if(rungs, [&](const duel::Rung& rung) { return around.player.unfinished(slot_of(rung)); });
    const bool continues = next != rungs.end();
    if (!continues) next = std::ranges::find_if(rungs, is_unbeaten);
    const int count = count_of(rungs);
    const int at = std::min(static_cast<int>(next - rungs.begin()), count - 1);
    std::array<std::string, 3> portraits;
    for (int i = 0; i < 3; ++i) portraits[i] = rungs[(at + count + i - 1) % count].rival->portrait_file();
    const std::string status =
        continues ? around.words("rivals.continue", around.words.name(next->rival->name))
                  : around.words("rivals.beaten", count - std::ranges::count_if(rungs, is_unbeaten), count);
    Tile tile{.id = std::string(name_of(Folder::rivals)),
              .name = around.words("rivals.title"),
              .status = status,
              .open =
                  [&around, continues, slot = slot_of(rungs[at])] {
                      if (!continues || !around.midend.resume(slot)) around.overlays.push(challenge_map(around, slot));
                  },
              .draw = [&around, portraits](Rect rect) { draw_line_up(around.pictures, portraits, rect); },
              .is_slow_to_draw = true,
              .continues = continues};
    return tile;
}

} // namespace baize::ui
