#include "app/games/duel/ui/duel_bar.hpp"

#include "app/games/duel/ui/duel_sheets.hpp"
#include "app/games/duel/ui/local_duel.hpp"
#include "app/games/duel/ui/remote_duel.hpp"
#include "core/base/text.hpp"
#include "widgets/buttons.hpp"
#include "widgets/text.hpp"

namespace baize::ui {
namespace {

using namespace widgets;
using duel::Act;
using duel::Phase;

constexpr std::array phase_keys{"duelling.phase.draw",   "duelling.phase.standby", "duelling.phase.main1",
                                "duelling.phase.battle", "duelling.phase.main2",   "duelling.phase.end"};

std::string subtitle_of(const DuelLook& look) {
    std::vector<std::string> parts{look.words("duelling.turn", look.table().turn)};
    if (look.play.remote()) {
        const char* onlooker = look.play.remote()->table().is_replay ? "banner.replay" : "duelling.spectating";
        if (!look.play.sits_here(look.play.viewer())) parts.push_back(look.words(onlooker));
        return joined(parts, " · ");
    }
    const LocalDuel& play = *look.play.local();
    if (play.watching()) parts.push_back(look.words("banner.replay"));
    if (play.sitting().slot.kind == SlotKind::playtest && !play.watching())
        parts.push_back(look.words("label.playtest"));
    if (play.game().players().assisted || play.sitting().conduct.assisted)
        parts.push_back(look.words("label.assisted"));
    if (play.rival()) parts.push_back(look.words.name(play.rival()->name));
    if (!play.scenario() && !play.rival()) parts.push_back(look.words(opponent_key(play.game().players().bots[1])));
    return joined(parts, " · ");
}

struct PhaseBar {
    const DuelLook& look;
    // Without names, the other phases are dots.
    bool named = true;

    bool exists(Phase phase) const { return phase != Phase::standby || look.play.rules().turn.standby; }
    std::string label(Phase phase) const { return look.words(phase_keys[static_cast<int>(phase)]); }
    float width(Phase phase) const {
        if (!exists(phase)) return 0;
        return named || phase == look.table().phase ? text_size(label(phase), Font::small).x + px(18) : px(18);
    }
    float width() const {
        float sum = 0;
        for (int i = 0; i < count_of(phase_keys); ++i) sum += width(static_cast<Phase>(i));
        return sum;
    }

    std::optional<duel::Move> show(Vec2 corner) const {
        std::optional<duel::Move> taken;
        fill(Rect::at(corner, {width(), px(chip_height)}).grown(px(2)), palette::well, px(15));
        for (int i = 0; i < count_of(phase_keys); ++i) {
            const auto phase = static_cast<Phase>(i);
            if (!exists(phase)) continue;
            const duel::Move move{look.play.viewer(), phase == Phase::battle  ? Act::battle
                                                      : phase == Phase::main2 ? Act::main2
                                                                              : Act::end};
            const bool open = phase >= Phase::battle && std::ranges::count(look.play.choices(), move) > 0;
            const bool current = phase == look.table().phase;
            move_to(corner);
            const Pressable item = pressable(path_to("phase", name_of(phase)), {width(phase), px(chip_height)});
            if (current || (open && item.hovered))
                fill(item.rect, current ? look.colour_of(look.table().turn_player) : palette::control_hovered, px(13));
            const Colour colour = current ? palette::on_accent : open ? palette::text : rgb(0xf2f0e9, 0x68);
            if (named || current) {
                draw_text(item.rect, label(phase), {Font::small, colour, 0.5F});
            } else {
                fill(Rect{item.rect.centre(), item.rect.centre()}.grown(px(3)), colour, px(3));
                tooltip(label(phase));
            }
            if (item.pressed && open) taken = move;
            corner.x += width(phase);
        }
        return taken;
    }
};

std::vector<Tool> tools_for(const LocalDuel* local) {
    std::vector<Tool> tools;
    if (local && local->scenario()) tools.push_back({"bar.restart", Command::restart, Icon::restart, "R"});
    if (local && local->has_hints()) tools.push_back({"bar.hint", Command::hint, Icon::bulb, "H", local->can_hint()});
    if (local && !local->shares_screen() && !local->is_for(duel::Purpose::tutorial))
        tools.push_back({"bar.undo", Command::undo, Icon::undo, "Ctrl+Z", local->can_undo()});
    tools.push_back({"duelling.log", Command::log, Icon::clock, "L"});
    tools.push_back({"bar.help", Command::help, Icon::help, "F1", true, false});
    if (local) tools.push_back({"bar.editor", Command::editor, Icon::sliders, "F2", !local->watching()});
    tools.push_back({"bar.menu", Command::none, Icon::more, "M", true, false});
    return tools;
}

Command menu(const DuelPlay& play, const Words& words) {
    if (!begin_menu("game menu", px(240))) return Command::none;
    std::vector<Tool> playing{{"bar.new_game", Command::new_game, Icon::plus, "Ctrl+N"},
                              {"bar.restart", Command::restart, Icon::restart, "R"}};
    if (play.remote()) playing = {{"duelling.chat", Command::chat, Icon::chat, "T", !play.remote()->table().is_replay}};
    playing.push_back({"duel.act.concede", Command::concede, Icon::close, "", play.can_concede()});
    std::vector<Tool> others{{"duelling.log", Command::log, Icon::clock, "L"},
                             {"bar.save_replay", Command::save_replay, Icon::save},
                             {"bar.help", Command::help, Icon::help, "F1"},
                             {"bar.statistics", Command::statistics, Icon::chart},
                             {"bar.settings", Command::settings, Icon::gear}};
    if (play.remote()) {
        std::erase_if(others, [](const Tool& tool) {
            return tool.command == Command::save_replay || tool.command == Command::statistics;
        });
    }
    const Command first = show_menu_items(playing, words);
    menu_rule();
    const Command second = show_menu_items(others, words);
    end_menu();
    return first == Command::none ? second : first;
}

Command shortcut(const LocalDuel* local) {
    if (pressed(Key::l)) return Command::log;
    if (!local) return pressed(Key::t) ? Command::chat : Command::none;
    if (pressed_with_control(Key::z, true) || pressed(Key::u, true)) return Command::undo;
    if (pressed_with_control(Key::y, true) && local->watching()) return Command::redo;
    if (pressed(Key::h) && local->has_hints()) return Command::hint;
    if (pressed_with_control(Key::n)) return Command::new_game;
    return pressed(Key::r) ? Command::restart : Command::none;
}

} // namespace

Command show_duel_bar(const DuelLook& look, DuelPlay& play, DuelHand& hand, Rect rect, bool editor_open,
                      bool takes_keys) {
    const Words& words = look.words;
    fill(rect, palette::bar);
    const LocalDuel* local = play.local();
    const std::vector<Tool> tools = tools_for(local);
    const std::string title = words.name(local && local->scenario() ? local->scenario()->name : play.rules().name);
    const std::string subtitle = subtitle_of(look);
    const float title_right =
        rect.min.x + px(64) + std::max(text_size(title, Font::strong).x, text_size(subtitle, Font::small).x);

    PhaseBar phases{look};
    const bool labels = title_right + phases.width() + tools_width(tools, words, true) + px(24) < rect.max.x;
    const float tools_left = rect.max.x - px(6) - tools_width(tools, words, labels);
    phases.named = title_right + phases.width() + px(8) < tools_left;
    const float x = std::floor(
        std::min(std::max(rect.centre().x - phases.width() / 2, title_right), tools_left - phases.width() - px(8)));

    Command chosen = show_title(rect, words, title, subtitle, x - px(6));
    if (const auto move = phases.show({x, std::floor(rect.centre().y - px(chip_height) / 2)})) hand.make(play, *move);
    for (const Command command : {show_tools(rect, tools, words, labels, editor_open, takes_keys), menu(play, words),
                                  takes_keys ? shortcut(local) : Command::none}) {
        if (command != Command::none) chosen = command;
    }
    return chosen;
}

} // namespace baize::ui
