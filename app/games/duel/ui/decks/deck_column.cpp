#include "app/games/duel/ui/decks/deck_column.hpp"

#include "app/games/duel/ui/decks/collection.hpp"
#include "core/base/text.hpp"
#include "core/games/duel/content/duel_kind.hpp"
#include "core/games/duel/designing/deck_review.hpp"
#include "editor/games/duel/card_summary.hpp"
#include "widgets/panels.hpp"
#include "widgets/text.hpp"

namespace baize::ui {
namespace {

using namespace widgets;

constexpr int curve_bars = 8; // the last takes all higher levels too
constexpr int remarks_shown = 2;

// In the order of duel::Kind, between those that are not installed and the extra deck.
enum class Part : std::uint8_t { missing, monsters, spells, traps, extra };
constexpr std::array part_keys{"decks.missing", "decks.monsters", "decks.spells", "decks.traps", "decks.extra"};

struct Line {
    std::string id;
    std::string name;
    int copies = 0;
    Part part = Part::missing;
    Colour colour = palette::danger;
    int level = 0;
};

struct Remark {
    std::string text;
    Colour colour;
};

std::vector<Line> lines_of(const DeckBox& box) {
    std::vector<Line> lines;
    for (const DeckLine& each : box.deck().cards) {
        if (std::ranges::count(lines, each.card, &Line::id) > 0) continue;
        Line& line = lines.emplace_back(Line{each.card, each.card, box.deck().copies_of(each.card)});
        const auto card = all_cards(box.catalog()).find(each.card);
        if (card == all_cards(box.catalog()).end()) continue;
        line.name = box.words().name(card->second.name);
        line.part = card->second.is_fusion() ? Part::extra : static_cast<Part>(static_cast<int>(card->second.kind) + 1);
        line.colour = editor::colour_of(card->second);
        line.level = card->second.is_monster() ? card->second.level : 0;
    }
    std::ranges::sort(lines, {}, [](const Line& line) { return std::tie(line.part, line.level, line.name); });
    return lines;
}

// Faults, then warnings. Past the first few there is one that counts the rest, and holds them in `rest`.
std::vector<Remark> remarks_on(const DeckBox& box, std::string& rest) {
    std::vector<Remark> remarks;
    for (std::string& fault : box.faults()) remarks.push_back({std::move(fault), palette::danger});
    for (std::string& warning : box.warnings()) remarks.push_back({std::move(warning), palette::accent});
    if (count_of(remarks) <= remarks_shown) return remarks;
    for (const Remark& remark : std::span(remarks).subspan(remarks_shown))
        rest += (rest.empty() ? "" : "\n") + remark.text;
    remarks[remarks_shown].text = box.words()("decks.more_faults", count_of(remarks) - remarks_shown);
    remarks.resize(remarks_shown + 1);
    return remarks;
}

void size_and_verdict(const DeckBox& box, bool legal) {
    const Words& words = box.words();
    const duel::Library& library = all_cards(box.catalog());
    const Colour colour = legal ? palette::good : palette::danger;
    const Rect row = reserve(px(0, 26));
    draw_text(row, words("decks.size", main_deck_size(box.deck(), library)), {Font::heading});
    const std::string verdict = words(legal ? "decks.legal" : "decks.illegal");
    draw_text(row, verdict, {Font::small, colour, 1});
    draw_icon(legal ? Icon::check : Icon::warning,
              {row.max.x - text_size(verdict, Font::small).x - px(13), row.centre().y}, px(16), colour);
}

void level_curve(const std::vector<Line>& lines, const Words& words) {
    std::array<int, curve_bars> counts{};
    for (const Line& line : lines) {
        if (line.level > 0 && line.part != Part::extra) counts[std::min(line.level, curve_bars) - 1] += line.copies;
    }
    section(words("decks.curve"));
    const Rect box = reserve(px(0, 62));
    const float pitch = box.width() / curve_bars;
    const float tallest = to_float(std::max(std::ranges::max(counts), 1));
    for (int i = 0; i < curve_bars; ++i) {
        const float left = std::floor(box.min.x + pitch * to_float(i));
        const float foot = box.max.y - px(17);
        const float top = foot - std::max(std::round(px(30) * to_float(counts[i]) / tallest), 1.0F);
        fill({{left + px(3), top}, {left + std::floor(pitch) - px(3), foot}},
             counts[i] > 0 ? editor::colour_of(duel::Kind::monster) : palette::line, px(2));
        if (counts[i] > 0)
            draw_text({{left, top - px(16)}, {left + pitch, top}}, std::to_string(counts[i]),
                      {Font::small, palette::text, 0.5F});
        draw_text({{left, foot + px(2)}, {left + pitch, box.max.y}},
                  std::to_string(i + 1) + (i + 1 == curve_bars ? "+" : ""), {Font::small, palette::muted, 0.5F});
    }
}

// Returns how many copies to add.
int deck_line(const Line& line, const Words& words, std::string& pointed) {
    int change = 0;
    const std::string level = line.level > 0 ? std::to_string(line.level) : "";
    const float level_width = level.empty() ? 0 : text_size(level, Font::small).x + px(20);
    const float width = room_across() - px(52);
    const float height = px(text_size(line.name, Font::small).x > width - level_width - px(38) ? 36 : 26);
    const Pressable row = pressable("decks.line=" + line.id, {width, height}, px(6));
    if (is_pointed_at()) pointed = line.id;
    if (asks_for_one_less()) change = -1;
    if (pointed == line.id) fill(row.rect, palette::control, px(6));
    draw_text(Rect::at(row.rect.min, {px(34), height}), std::to_string(line.copies) + "×",
              {Font::strong, line.colour, 0.5F});
    editor::draw_listed_name({row.rect.min + px(36, 0), row.rect.max - Vec2{level_width + px(2), 0}}, line.name,
                             palette::text);
    if (!level.empty()) {
        draw_icon(Icon::star, {row.rect.max.x - level_width + px(7), row.rect.centre().y}, px(11), palette::muted);
        draw_text({row.rect.min, row.rect.max - px(5, 0)}, level, {Font::small, palette::muted, 1});
    }
    for (const int by : {-1, 1}) {
        ImGui::SameLine(0, 0);
        const Pressable step = pressable((by < 0 ? "decks.less=" : "decks.more=") + line.id, {px(26), height}, px(6));
        if (step.hovered) fill(step.rect, palette::control_hovered, px(6));
        draw_icon(by < 0 ? Icon::minus : Icon::plus, step.rect.centre(), px(13), palette::muted);
        tooltip(words(by < 0 ? "decks.one_less" : "decks.one_more"));
        if (is_pointed_at()) pointed = line.id;
        if (step.pressed) change = by;
    }
    return change;
}

void deck_lines(Rect rect, const std::vector<Line>& lines, DeckBox& box, std::string& pointed) {
    const Words& words = box.words();
    const Region region("lines", rect, px(12, 2));
    if (lines.empty()) return paragraph(words("decks.empty"), {Font::body, palette::muted});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, im(px(0, 1)));
    for (const Line& line : lines) {
        if (&line == lines.data() || (&line - 1)->part != line.part) {
            int count = 0;
            for (const Line& other : lines) count += other.part == line.part ? other.copies : 0;
            section(words(part_keys.at(static_cast<std::size_t>(line.part)), count, box.ruleset().deck.extra));
        }
        if (const int change = deck_line(line, words, pointed); change != 0) box.add(line.id, change);
    }
    ImGui::PopStyleVar();
}

} // namespace

DeckWish deck_column(Rect rect, DeckBox& box, std::string& pointed) {
    const Words& words = box.words();
    const std::vector<Line> lines = lines_of(box);
    fill(rect, palette::raised);
    const Region region("deck", rect, px(12, 10));
    level_curve(lines, words);
    const float top = ImGui::GetCursorScreenPos().y;

    const bool legal = box.faults().empty();
    const int extra = extra_deck_size(box.deck(), all_cards(box.catalog()));
    std::string rest;
    std::vector<Remark> remarks = remarks_on(box, rest);
    // Its own lines are at the end of the list, and often out of view.
    if (extra > 0) remarks.insert(remarks.begin(), {words("decks.besides", extra), palette::muted});
    const Button hand{words("decks.test_hand"), Icon::none, Emphasis::normal, box.deck().size() > extra};
    const Button duel{words("decks.duel"), Icon::none, Emphasis::primary, legal};
    const bool abreast = width_of(hand) + px(8) + width_of(duel) <= room_across();

    // At the foot, so that a fault that comes or goes does not move the lines from under the pointer.
    float height = px(26 + 18) + px(8 + control_height) * (abreast ? 2.0F : 3.0F);
    for (const Remark& remark : remarks) height += text_size(remark.text, Font::small, room_across()).y + px(8);
    const float foot = rect.max.y - height - px(2);
    deck_lines({{rect.min.x, top}, {rect.max.x, foot}}, lines, box, pointed);
    fill({{rect.min.x, foot}, {rect.max.x, foot + 1}}, palette::line);
    move_to({rect.min.x + px(12), foot + px(8)});
    size_and_verdict(box, legal);
    for (const Remark& remark : remarks) paragraph(remark.text, {Font::small, remark.colour});
    tooltip(rest);

    const float width = std::floor((room_across() - px(8)) / 2);
    if (button("decks.copy_code", {words("decks.copy_code"), Icon::none, Emphasis::normal, !lines.empty(),
                                   words("decks.copy_tip"), width}))
        box.copy_code();
    ImGui::SameLine();
    if (button("decks.paste_code",
               {words("decks.paste_code"), Icon::none, Emphasis::normal, true, words("decks.paste_tip"), width}))
        box.paste_code();

    const auto pressed = [](const char* id, Button look, float wide) {
        look.width = wide;
        return button(id, look);
    };
    const float spare = std::floor((room_across() - px(8) - width_of(hand) - width_of(duel)) / 2);
    const bool deals = pressed("decks.test_hand", hand, abreast ? width_of(hand) + spare : room_across());
    if (abreast) ImGui::SameLine();
    if (pressed("decks.duel", duel, room_across())) return DeckWish::duel;
    return deals ? DeckWish::test_hand : DeckWish::none;
}

} // namespace baize::ui
