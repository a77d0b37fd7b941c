#include "editor/games/duel/standings.hpp"

#include "editor/games/duel/card_summary.hpp"
#include "widgets/buttons.hpp"
#include "widgets/chart.hpp"
#include "widgets/text.hpp"

#include "core/base/text.hpp"
#include <fmt/format.h>

namespace baize::editor {
namespace {

using namespace widgets;

constexpr int most_length_bars = 16;
// A narrower one has only its figure, and its column a number for a heading.
constexpr float roomy_cell = 68;

std::string range_text(const Estimate& share) {
    return fmt::format("{:.0f}–{:.0f}%", 100 * share.low, 100 * share.high);
}

// Coloured only once the interval has left an even chance behind.
Colour verdict_colour(const Estimate& share) {
    return share.low > 0.5 ? palette::good : share.high < 0.5 ? palette::danger : palette::text;
}

struct Headline {
    const char* name;
    bool is_share;
    Estimate (*of)(const duel::Tally&);

    std::string text(double value) const { return is_share ? percent_text(value) : fmt::format("{:.1f}", value); }
};

constexpr std::array<Headline, 3> all_headlines{
    {{"duel_lab.first_player", true,
      [](const duel::Tally& tally) { return duel::win_share(tally.first_player_wins, tally.games); }},
     {"duel_lab.turns", false, duel::mean_turns},
     {"duel_lab.draws", true, [](const duel::Tally& tally) { return duel::win_share(tally.draws, tally.games); }}}};

void draw_cell(Rect rect, const duel::Tally& tally) {
    const Estimate share = duel::win_share(tally.wins[0], tally.games);
    fill(rect, palette::raised, px(8));
    if (tally.games == 0) return;
    fill(rect, share.value > 0.5 ? palette::good : palette::danger, px(8),
         std::min(to_float(std::abs(share.value - 0.5)), 0.3F));
    if (rect.width() < px(roomy_cell)) {
        const std::string figure = fmt::format("{:.0f}", 100 * share.value);
        return draw_text(rect, figure, {Font::strong, verdict_colour(share), 0.5F});
    }
    const Rect upper = Rect::at(rect.min + px(0, 5), {rect.width(), px(22)});
    draw_text(upper, fmt::format("{:.0f}%", 100 * share.value), {Font::strong, verdict_colour(share), 0.5F});
    draw_text({{rect.min.x, upper.max.y}, rect.max - px(0, 5)}, range_text(share), {Font::small, palette::muted, 0.5F});
}

} // namespace

void StandingsView::progress() const {
    if (now.planned == 0) return paragraph(words("duel_lab.no_decks"), {Font::body, palette::muted});
    const Rect row = reserve(px(0, 16));
    progress_bar(Rect::at(row.min + px(0, 5), px(90, 6)), to_float(now.total.games) / to_float(now.planned));
    draw_text({row.min + px(100, 0), row.max},
              now.done() ? words("duel_lab.done", number_text(now.planned))
                         : words("duel_lab.playing", number_text(now.total.games), number_text(now.planned)),
              note);
}

void StandingsView::headlines() const {
    const float width = std::floor((room_across() - px(16)) / 3);
    float name_height = 0;
    for (const Headline& each : all_headlines)
        name_height = std::max(name_height, text_size(words(each.name), Font::small, width - px(18)).y);
    for (const Headline& each : all_headlines) {
        if (&each != all_headlines.data()) ImGui::SameLine(0, px(8));
        const Rect tile = reserve({width, name_height + px(before ? 78 : 61)});
        fill(tile, palette::raised, px(10));
        const Rect inner = tile.grown(-px(9));
        const auto row = [&](float top, float height) {
            return Rect::at(inner.min + Vec2{0, name_height + px(top)}, {inner.width(), px(height)});
        };
        draw_wrapped(inner, words(each.name), {Font::small});
        if (before) draw_text(row(45, 16), words("lab.before", each.text(each.of(before->total).value)), note);
        if (now.total.games == 0) continue;
        const Estimate estimate = each.of(now.total);
        draw_text(row(1, 26), each.text(estimate.value), {Font::heading, palette::accent});
        draw_text(row(28, 16), each.text(estimate.low) + " – " + each.text(estimate.high), note);
    }
}

void StandingsView::matrix() const {
    const int count = count_of(series.decks);
    const float gutter = px(3);
    const float names_width = std::floor(std::min(room_across() * 0.24F, px(140)));
    const float width = std::min(std::floor((room_across() - names_width) / to_float(count)) - gutter, px(130));
    const bool roomy = width >= px(roomy_cell);
    paragraph(words(roomy ? "duel_lab.matrix_help" : "duel_lab.small_matrix_help"), note);
    const auto name = [&](int deck) { return words.name(series.decks[deck].name); };
    const auto heading = [&](int deck) { return roomy ? name(deck) : std::to_string(deck + 1); };
    const auto height_of = [](const std::string& text, float room) { return text_size(text, Font::small, room).y; };
    const auto draw_label = [&](const std::string& text, Rect box, float align) {
        const float spare = std::floor((box.height() - height_of(text, box.width())) / 2);
        draw_wrapped({box.min + Vec2{0, spare}, box.max}, text, {Font::small, palette::text, align});
    };
    float tallest = 0;
    for (int deck = 0; deck < count; ++deck) tallest = std::max(tallest, height_of(heading(deck), width));
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gutter, gutter});
    reserve({names_width, tallest});
    for (int deck = 0; deck < count; ++deck) {
        ImGui::SameLine();
        draw_label(heading(deck), reserve({width, tallest}), 0.5F);
    }
    for (int deck = 0; deck < count; ++deck) {
        const std::string label = roomy ? name(deck) : words("duel_lab.numbered", deck + 1, name(deck));
        const float height = std::max(px(roomy ? 48 : 28), height_of(label, names_width));
        draw_label(label, reserve({names_width, height}), 0);
        for (int against = 0; against < count; ++against) {
            ImGui::SameLine();
            const Rect rect = reserve({width, height});
            if (deck == against && count > 1) continue;
            const duel::Tally tally = now.matrix.between(deck, against);
            draw_cell(rect, tally);
            std::string tip =
                words("duel_lab.cell", name(deck), name(against), tally.wins[0], tally.games, tally.draws);
            if (!roomy && tally.games > 0) tip += " " + range_text(duel::win_share(tally.wins[0], tally.games));
            if (const duel::Tally was = before ? before->matrix.between(deck, against) : duel::Tally(); was.games > 0)
                tip += "\n" + words("lab.before", percent_text(duel::win_share(was.wins[0], was.games).value));
            tooltip(tip);
        }
    }
    ImGui::PopStyleVar();
}

void StandingsView::lengths() const {
    if (now.total.lengths.empty()) return;
    paragraph(words("duel_lab.lengths_help"), note);
    const int longest = now.total.lengths.rbegin()->first;
    const int span = longest / most_length_bars + 1;
    std::vector<Bar> bars(longest / span + 1);
    for (const auto& [turns, games] : now.total.lengths) bars[turns / span].part += to_float(games);
    for (int i = 0; i < count_of(bars); ++i) {
        bars[i].label = std::to_string(i * span);
        bars[i].tip = words("duel_lab.length_bar", i * span, (i + 1) * span - 1, to_int(bars[i].part));
    }
    bar_chart("lab.lengths", bars, px(200));
}

void StandingsView::cards() const {
    paragraph(words("duel_lab.cards_help"), note);
    std::vector<std::pair<std::string, duel::CardTally>> ranked(now.total.cards.begin(), now.total.cards.end());
    const auto share_of = [](const duel::CardTally& tally) { return duel::win_share(tally.won, tally.drawn); };
    std::ranges::stable_sort(ranked, std::greater(), [&](const auto& each) { return share_of(each.second).value; });
    for (const auto& [id, tally] : ranked) {
        const Rect row = reserve(px(0, 20));
        if (!ImGui::IsItemVisible()) continue;
        const duel::Card& card = series.cards.at(id);
        const Estimate share = share_of(tally);
        const float bar_left = row.min.x + std::min(row.width() * 0.52F, px(260));
        fill(Rect::at(row.min + px(0, 3), px(4, 14)), colour_of(card), px(2));
        draw_text({row.min + px(12, 0), {bar_left - px(6), row.max.y}}, words.name(card.name), {Font::small});
        const Rect bar{{bar_left, row.min.y + px(7)}, row.max - px(120, 7)};
        interval_bar(bar, share, 0, 1, palette::accent);
        fill({{bar.centre().x, row.min.y - px(4)}, {bar.centre().x + 1, row.max.y + px(4)}}, palette::control_hovered);
        draw_text({row.min, row.max - px(66, 0)}, percent_text(share.value), {Font::small, verdict_colour(share), 1});
        draw_text(row, range_text(share), {Font::small, palette::muted, 1});
        std::string tip = words("duel_lab.card", tally.won, tally.drawn);
        if (before && before->total.cards.contains(id))
            tip += "\n" + words("lab.before", percent_text(share_of(before->total.cards.at(id)).value));
        tooltip(tip);
    }
}

} // namespace baize::editor
