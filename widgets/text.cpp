#include "widgets/text.hpp"

#include "core/base/text.hpp"
#include "widgets/text_runs.hpp"

namespace baize::widgets {
namespace {

float width_of(std::string_view text, Font font) {
    if (text.empty()) return 0;
    return kit().font(font)->CalcTextSizeA(kit().size(font), FLT_MAX, 0, text.data(), text.data() + text.size()).x;
}

// The longest start of `text` that fits, and at least one letter.
std::string_view fitting(std::string_view text, Font font, float width) {
    const char* end = text.data();
    kit().font(font)->CalcTextSizeA(kit().size(font), std::max(width, 1.0F), 0, text.data(), text.data() + text.size(),
                                    &end);
    return end == text.data() ? first_letters(text, 1) : text.substr(0, end - text.data());
}

float line_pitch(Font font) { return kit().size(font) + px(3); }

} // namespace

void draw_run(Vec2 at, std::string_view text, TextStyle style) {
    if (text.empty()) return;
    ImGui::GetWindowDrawList()->AddText(kit().font(style.font), kit().size(style.font), im(rounded(at)),
                                        ink(style.colour), text.data(), text.data() + text.size());
}

// ImGui's own wrapping also breaks after a full stop, which splits file names and numbers.
std::vector<std::string_view> wrapped_lines(std::string_view text, Font font, float width) {
    std::vector<std::string_view> lines;
    for (std::string_view rest : split(text, '\n')) {
        while (rest.size() > 1 && width_of(rest, font) > width + 0.5F) {
            std::string_view line = fitting(rest, font, width);
            const std::size_t space = rest.substr(0, line.size() + 1).rfind(' ');
            if (space != std::string_view::npos && space > 0) line = rest.substr(0, space);
            lines.push_back(line);
            rest = trimmed(rest.substr(line.size()));
        }
        lines.push_back(rest);
    }
    return lines;
}

Vec2 text_size(std::string_view given, Font font, float wrap_width) {
    const std::string text = composed(given);
    kit().need_glyphs(text);
    if (wrap_width <= 0) return {std::ceil(width_of(text, font)), kit().size(font)};
    Vec2 size{0, -px(3)};
    for (const std::string_view line : wrapped_lines(text, font, wrap_width)) {
        size = {std::max(size.x, std::ceil(width_of(line, font))), size.y + line_pitch(font)};
    }
    return size;
}

void draw_text(Rect box, std::string_view text, TextStyle style) {
    std::string line = on_one_line(composed(text));
    kit().shown.texts.push_back(line);
    Vec2 size = text_size(line, style.font);
    const auto too_long = [&] { return size.x > box.width() + 1; };
    for (const Font smaller : {Font::strong, Font::small}) {
        if (!too_long() || style.font <= smaller) continue;
        style.font = smaller;
        size = text_size(line, style.font);
    }
    if (too_long()) {
        kit().shown.clipped.push_back(line);
        line = std::string(fitting(line, style.font, box.width() - width_of("…", style.font))) + "…";
        size = text_size(line, style.font);
    }
    const Vec2 spare = box.size() - size;
    draw_run(box.min + Vec2{spare.x * style.align, spare.y / 2}, line, style);
}

void draw_wrapped(Rect box, std::string_view given, TextStyle style) {
    const std::string text = composed(given);
    kit().need_glyphs(text);
    kit().shown.texts.emplace_back(text);
    float y = box.min.y;
    for (const std::string_view line : wrapped_lines(text, style.font, box.width())) {
        draw_run({box.min.x + (box.width() - width_of(line, style.font)) * style.align, y}, line, style);
        y += line_pitch(style.font);
    }
    if (y - px(3) > box.max.y + 1) kit().shown.clipped.emplace_back(text);
}

void paragraph(std::string_view text, TextStyle style) {
    draw_wrapped(reserve({0, text_size(text, style.font, room_across()).y}), text, style);
}

void section(std::string_view title) {
    gap(2);
    draw_section(reserve(px(0, 20)), title);
}

void draw_section(Rect row, std::string_view title) {
    draw_text(row, title, {Font::small, palette::accent});
    const float start = row.min.x + text_size(title, Font::small).x + px(10);
    const float y = std::floor(row.centre().y);
    if (start < row.max.x) fill({{start, y}, {row.max.x, y + 1}}, palette::line);
}

void fact(std::string_view name, std::string_view value, Font font) {
    const float name_width = room_across() - text_size(value, font).x - px(12);
    const Rect row = reserve({0, text_size(name, font, name_width).y});
    draw_wrapped(Rect::at(row.min, {name_width, row.height()}), name,
                 {font, font <= Font::body ? palette::muted : palette::text});
    draw_text(row, value, {font, palette::text, 1});
}

void figures(const std::vector<std::pair<std::string, std::string>>& named) {
    const Rect row = reserve(px(0, 62));
    const float pitch = (row.width() + px(8)) / to_float(named.size());
    for (std::size_t i = 0; i < named.size(); ++i) {
        const Rect box =
            Rect::at(rounded(row.min + Vec2{pitch * to_float(i), 0}), rounded({pitch - px(8), row.height()}));
        fill(box, palette::raised, px(10));
        draw_text({box.min + px(4, 7), box.max - px(4, 26)}, named[i].second, {Font::heading, palette::accent, 0.5F});
        draw_text({box.min + px(4, 36), box.max - px(4, 8)}, named[i].first, {Font::small, palette::muted, 0.5F});
    }
}

void tooltip(std::string_view text) {
    const ImGuiIO& io = ImGui::GetIO();
    // Hovering would also be true of an item that the arrow keys have reached.
    const bool pointed_at =
        ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled) && last_item().contains(vec(io.MousePos));
    if (text.empty() || !pointed_at || ImGui::IsAnyMouseDown()) return;
    ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, im(px(10, 8)));
    ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, px(8));
    ImGui::PushStyleVar(ImGuiStyleVar_Alpha, 1.0F);
    ImGui::BeginTooltip();
    draw_wrapped(reserve(text_size(text, Font::small, px(280))), text, {Font::small});
    ImGui::EndTooltip();
    ImGui::PopStyleVar(3);
}

std::string number_text(std::int64_t number, bool sign) {
    std::string digits = std::to_string(std::abs(number));
    for (int at = static_cast<int>(digits.size()) - 3; at > 0; at -= 3) digits.insert(at, ",");
    return (number < 0 ? "−" : sign && number > 0 ? "+" : "") + digits;
}

float room_across() { return std::max(ImGui::GetContentRegionAvail().x, 1.0F); }

Rect reserve(Vec2 size) {
    ImGui::Dummy({size.x > 0 ? size.x : room_across(), size.y});
    return last_item();
}

void flow(float width, float spacing) {
    if (last_item().max.x + spacing + width <= ImGui::GetCursorScreenPos().x + room_across() + 1)
        ImGui::SameLine(0, spacing);
}

void gap(float units) { ImGui::Dummy({0, px(units)}); }
void move_to(Vec2 at) { ImGui::SetCursorScreenPos(im(rounded(at))); }
Rect last_item() { return {vec(ImGui::GetItemRectMin()), vec(ImGui::GetItemRectMax())}; }

void fill(Rect rect, Colour colour, float rounding, float opacity) {
    ImGui::GetWindowDrawList()->AddRectFilled(im(rect.min), im(rect.max), ink(colour, opacity), rounding);
}

void outline(Rect rect, Colour colour, float rounding, float thickness, float opacity) {
    ImGui::GetWindowDrawList()->AddRect(im(rect.min), im(rect.max), ink(colour, opacity), rounding, 0, thickness);
}

void draw_image(std::uintptr_t texture, Rect rect, float rounding, Rect part) {
    ImGui::GetWindowDrawList()->AddImageRounded(compat::texture_id(texture), im(rect.min), im(rect.max), im(part.min),
                                                im(part.max), ink(rgb(0xffffff)), rounding);
}

void draw_name(Rect box, std::string_view given, TextStyle style) {
    const std::string whole = on_one_line(composed(given));
    std::string_view text = whole;
    if (text_size(text, style.font).x <= box.width()) return draw_text(box, text, style);
    constexpr std::size_t most_letters = 400;
    for (std::size_t letters = std::min(decode_utf8(text).size(), most_letters);; --letters) {
        text = first_letters(text, letters);
        if (text.empty() || text_size(std::string(text) + "…", style.font).x <= box.width()) break;
    }
    if (!text.empty()) draw_text(box, std::string(text) + "…", style);
}

} // namespace baize::widgets
