#include "app/paint/lettering.hpp"

#include "core/base/text.hpp"

#include <fmt/core.h>
#include <map>
#include <mutex>

namespace baize {
namespace {

constexpr float leading = 1.22F;

// Pango takes only well-formed text, and would draw a control character as a box.
std::string fit_to_set(std::string_view given) {
    std::string text;
    for (const char32_t letter : decode_utf8(on_one_line(composed(given)))) append_utf8(text, letter);
    return text;
}

void paint_fitted(cairo_t* cr, const SetLine& line, Rect box, float size, float align) {
    constexpr float narrowest = 0.72F;
    const float width = line.width / set_size;
    if (width <= 0 || box.width() <= 0) return;
    const float across = std::min(size, box.width() / width);
    const float down = std::min(size, across / narrowest);
    const Saved saved(cr);
    cairo_translate(cr, box.min.x + (box.width() - width * across) * align, box.centre().y + 0.36F * down);
    cairo_scale(cr, across / set_size, down / set_size);
    line.paint(cr);
}

// Remembered, since a set of thousands of cards uses the same letters again and again.
bool some_font_has(char32_t letter) {
    static const FontPair usual{find_installation().fonts / "text.ttf", find_installation().fonts / "korean.ttf"};
    static std::mutex mutex;
    static std::map<char32_t, bool> known;
    const std::scoped_lock lock(mutex);
    const auto [answer, is_new] = known.try_emplace(letter);
    if (is_new) answer->second = can_set(usual, letter);
    return answer->second;
}

} // namespace

void Lettering::line(cairo_t* cr, std::string_view text, Rect box, float size, float align) const {
    for (const SetLine& line : set_text(fonts_, fit_to_set(text))) paint_fitted(cr, line, box, size, align);
}

void Lettering::paragraphs(cairo_t* cr, const std::vector<std::string>& texts, Rect box, float size) const {
    constexpr float smallest = 2;
    constexpr std::string_view bullet = "• ";
    constexpr float hang = 0.8F; // in letter sizes
    struct Row {
        SetLine line;
        bool hangs = false;
        bool has_bullet = false;
    };
    std::vector<Row> rows;
    for (;; size *= 0.92F) {
        rows.clear();
        for (const std::string_view text : texts) {
            const bool hangs = text.starts_with(bullet);
            const float width = (box.width() / size - (hangs ? hang : 0)) * set_size;
            const std::size_t first = rows.size();
            for (SetLine& line : set_text(fonts_, fit_to_set(text.substr(hangs ? bullet.size() : 0)), width))
                rows.push_back({std::move(line), hangs, hangs && rows.size() == first});
        }
        if (to_float(rows.size()) * size * leading <= box.height() || size <= smallest) break;
    }
    const Vec2 row{box.width(), size * leading};
    for (int i = 0; i < count_of(rows); ++i) {
        Rect place = Rect::at(box.min + Vec2{0, row.y * to_float(i)}, row);
        if (rows[i].has_bullet) line(cr, bullet, place, size);
        if (rows[i].hangs) place.min.x += hang * size;
        paint_fitted(cr, rows[i].line, place, size, rows[i].line.right_to_left ? 1 : 0);
    }
}

std::optional<Message> missing_letters(std::string_view text) {
    constexpr std::size_t most_named = 12;
    if (is_ascii(text)) return std::nullopt;
    std::vector<std::string> named;
    for (const char32_t letter : decode_utf8(fit_to_set(text))) {
        if (letter < 0x80 || some_font_has(letter)) continue;
        // With its number, since it may not show where this is read either.
        std::string name;
        append_utf8(name, letter);
        name += fmt::format(" (U+{:04X})", static_cast<std::uint32_t>(letter));
        if (std::ranges::count(named, name) == 0) named.push_back(name);
    }
    if (named.empty()) return std::nullopt;
    if (named.size() > most_named) {
        named.resize(most_named);
        named.emplace_back("…");
    }
    return message("warning.missing_letters", joined(named, ", "));
}

} // namespace baize
