#include "app/games/duel/ui/duel_log.hpp"

#include "core/base/text.hpp"
#include "core/catalog/grammar.hpp"
#include "widgets/text_runs.hpp"

#include <ranges>

namespace baize::ui {
namespace {

using namespace widgets;
using duel::Happened;

struct LogLine {
    struct Name {
        std::size_t begin, end;
        duel::Face face;
    };

    std::string text;
    Seat seat = 0;
    bool starts_turn = false;
    std::vector<Name> names;
};

std::optional<LogLine> line_about(const duel::Event& event, const Words& words, const duel::Rules& rules,
                                  const duel::SeatNames& seats) {
    // The bar shows the phase.
    const auto text = event.what == Happened::phase ? std::nullopt : log_line(words, rules, event, seats);
    if (!text) return std::nullopt;
    LogLine line{on_one_line(composed(*text)), event.seat, event.what == Happened::turn};
    for (const duel::Face face : {event.face, event.other_face}) {
        if (face == duel::unknown_face) continue;
        const std::string name = on_one_line(composed(words.name(rules.card(face).name)));
        std::size_t at = name.empty() ? std::string::npos : line.text.find(name);
        if (!line.names.empty() && at >= line.names[0].begin && at < line.names[0].end)
            at = line.text.find(name, line.names[0].end);
        if (at != std::string::npos) line.names.push_back({at, at + name.size(), face});
    }
    std::ranges::sort(line.names, {}, &LogLine::Name::begin);
    return line;
}

// Returns the card whose name is pointed at.
duel::Face draw_line(const LogLine& line, Rect box, Font font, Colour colour) {
    kit().shown.texts.push_back(line.text);
    const Colour ink_colour = line.starts_turn ? colour : mixed(colour, palette::text, 0.3F);
    const Vec2 pointer = vec(ImGui::GetMousePos());
    duel::Face pointed = duel::unknown_face;
    for (const std::string_view row : wrapped_lines(line.text, font, box.width())) {
        const auto start = static_cast<std::size_t>(row.data() - line.text.data());
        std::size_t done = start;
        const auto write_to = [&](std::size_t end, Colour run_colour) {
            end = std::clamp(end, done, start + row.size());
            const Vec2 at = box.min + Vec2{text_size(row.substr(0, done - start), font).x, 0};
            const std::string_view run = row.substr(done - start, end - done);
            draw_run(at, run, {font, run_colour});
            done = end;
            return Rect::at(at, text_size(run, font));
        };
        for (const LogLine::Name& name : line.names) {
            write_to(name.begin, ink_colour);
            const Rect run = write_to(name.end, palette::text);
            if (run.width() <= 0) continue;
            const bool hovered = ImGui::IsWindowHovered() && run.grown(px(1)).contains(pointer);
            fill({{run.min.x, run.max.y}, run.max + Vec2{0, 1}}, hovered ? palette::accent : rgb(0xffffff, 0x40));
            kit().shown.controls[path_to("log.card", std::to_string(name.face))] = {run, run};
            if (hovered) pointed = name.face;
        }
        write_to(line.text.size(), ink_colour);
        box.min.y += kit().size(font) + px(3);
    }
    return pointed;
}

float height_of_line(const LogLine& line, Font font, float width) {
    return text_size(line.text, font, width - px(10)).y + px(line.starts_turn ? 12 : 5);
}

// A turn's line has a rule above it, and any other a bar beside it.
duel::Face draw_entry(const LogLine& line, Rect row, Font font, Colour colour) {
    if (line.starts_turn) {
        fill(Rect::at(row.min + px(0, 2), {row.width(), 1}), colour, 0, 0.45F);
        return draw_line(line, {row.min + px(0, 7), row.max}, font, colour);
    }
    fill({row.min, {row.min.x + px(3), row.max.y - px(4)}}, colour, 0, 0.8F);
    return draw_line(line, {row.min + px(10, 0), row.max}, font, colour);
}

// Without a coin or a die that is still in the air.
std::span<const duel::Event> settled_events(const Narrator& narrator) {
    const bool in_air = (narrator.shows(Spectacle::coin) || narrator.shows(Spectacle::die)) &&
                        narrator.elapsed() < chance_settles * narrator.now()->seconds;
    return std::span(narrator.told()).first(narrator.told().size() - (in_air ? 1 : 0));
}

void scroll_by_keys() {
    const float page = ImGui::GetWindowHeight();
    for (const auto& [key, by] :
         {std::pair(Key::up, -px(40)), {Key::down, px(40)}, {Key::page_up, -page}, {Key::page_down, page}}) {
        if (pressed(key, true)) ImGui::SetScrollY(ImGui::GetScrollY() + by);
    }
}

struct LogSheet {
    const Words& words;
    DuelFaces& faces;
    std::weak_ptr<const DuelPlay> source;
    CardFrame frame;
    std::array<Colour, 2> colours;
    std::vector<LogLine> lines;
    std::size_t events_read = 0;
    std::size_t faces_known = 0;
    int frames_at_end = 3; // its length is known only after a frame or two

    void catch_up(const DuelPlay& play) {
        const std::vector<duel::Event>& told = play.narrator().told();
        // An edit that adds or drops a card numbers the faces anew.
        const std::size_t faces_now = play.rules().designs.size();
        const bool is_renumbered = std::exchange(faces_known, faces_now) != faces_now;
        if (told.size() == events_read && !is_renumbered) return;
        if (ImGui::GetScrollY() >= ImGui::GetScrollMaxY()) frames_at_end = 3;
        if (told.size() < events_read || is_renumbered) {
            lines.clear();
            events_read = 0;
        }
        const duel::SeatNames seats = play.names(words);
        for (; events_read < told.size(); ++events_read) {
            if (auto line = line_about(told[events_read], words, play.rules(), seats))
                lines.push_back(*std::move(line));
        }
    }

    bool operator()() {
        const auto play = source.lock();
        if (!play) return false;
        const Sheet sheet("log", words("duelling.log"), 560, Sheet::usual_dimming, Sheet::Height::full);
        catch_up(*play);
        for (const LogLine& line : lines) {
            const Rect row = reserve({0, height_of_line(line, Font::body, room_across())});
            if (!ImGui::IsItemVisible()) continue;
            const duel::Face pointed = draw_entry(line, row, Font::body, colours[line.seat]);
            if (pointed == duel::unknown_face) continue;
            ImGui::BeginTooltip();
            faces.draw(play->rules().card(pointed), frame, reserve(px(250, 350)));
            ImGui::EndTooltip();
        }
        if (frames_at_end > 0) {
            --frames_at_end;
            ImGui::SetScrollHereY(1);
            kit().wake_in(0);
        }
        scroll_by_keys();
        return !sheet.dismissed();
    }
};

} // namespace

std::string latest_line(const DuelLook& look) {
    // The log waits until a summon has succeeded.
    const std::vector<duel::Event>& told = look.play.narrator().told();
    if (!told.empty() && told.back().what == Happened::summoning && told.back().face != duel::unknown_face) {
        const std::string name = look.words.name(look.play.rules().card(told.back().face).name);
        return inflected(look.words("duelling.summoning", look.words("duel.text.quoted", name)));
    }
    for (const duel::Event& event : std::views::reverse(told)) {
        if (const auto line = line_about(event, look.words, look.play.rules(), look.names)) return line->text;
    }
    return "";
}

duel::Face draw_log(const DuelLook& look, Rect rect) {
    Rect room{rect.min + px(12, 6), rect.max - px(12, 4)};
    draw_section(Rect::at(room.min, {room.width(), px(18)}), look.words("duelling.log"));
    room.min.y += px(24);
    std::vector<std::pair<LogLine, float>> latest;
    float used = 0;
    for (const duel::Event& event : std::views::reverse(settled_events(look.play.narrator()))) {
        auto line = line_about(event, look.words, look.play.rules(), look.names);
        if (!line) continue;
        const float height = height_of_line(*line, Font::small, room.width());
        used += height;
        if (used > room.height()) break;
        latest.emplace_back(*std::move(line), height);
    }
    if (used == 0) draw_wrapped(room, look.words("duelling.empty_log"), note);
    duel::Face pointed = duel::unknown_face;
    for (const auto& [line, height] : std::views::reverse(latest)) {
        const duel::Face face =
            draw_entry(line, Rect::at(room.min, {room.width(), height}), Font::small, look.colour_of(line.seat));
        if (face != duel::unknown_face) pointed = face;
        room.min.y += height;
    }
    return pointed;
}

Overlay log_sheet(const DuelLook& look, std::weak_ptr<const DuelPlay> source) {
    return LogSheet{look.words, look.faces, std::move(source), look.frame, {look.colour_of(0), look.colour_of(1)}};
}

} // namespace baize::ui
