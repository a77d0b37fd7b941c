#include "core/games/duel/move.hpp"

#include "core/base/text.hpp"

namespace baize::duel {

Names names_of(Act /*act*/) {
    return words<"summon", "set", "turn", "activate", "attack", "choose", "option", "done", "yes", "no", "in_attack",
                 "in_defence", "pass", "battle", "main2", "end", "concede">;
}

Names names_of(Refusal /*refusal*/) {
    return words<"game_over", "not_your_move", "not_now", "not_your_card", "wrong_place", "main_phase_only",
                 "not_in_main2", "forbidden", "not_a_monster", "special_only", "summon_used", "no_room",
                 "too_few_tributes", "no_setting", "just_arrived", "already_turned", "has_attacked", "no_such_effect",
                 "trap_in_hand", "set_this_turn", "own_turn_only", "silenced", "too_slow", "wrong_moment",
                 "damage_step", "limit_used", "condition_unmet", "cannot_pay", "no_target", "nothing_to_do",
                 "too_many_links", "battle_phase_only", "no_first_battle", "in_defence", "monsters_in_the_way",
                 "bad_attack_target", "must_attack", "no_battle_no_main2", "not_a_choice", "choose_more",
                 "no_materials", "by_fusion", "by_ritual">;
}

Message explain(Refusal refusal) { return message("duel.refusal." + std::string(name_of(refusal))); }

std::string notate(const Move& move) {
    std::string text = (move.seat == 0 ? "A " : "B ") + std::string(name_of(move.act));
    if (move.card != no_card) text += " " + std::to_string(move.card);
    if (move.target != no_card) text += " " + std::to_string(move.target);
    if (move.effect > 0 || move.act == Act::option) text += " " + std::to_string(move.effect + 1);
    if (move.place != any_place) text += " @" + std::to_string(move.place + 1);
    return text;
}

std::optional<Move> parse_move(std::string_view text) {
    std::vector<std::string_view> parts = split(trimmed(text), ' ');
    if (parts.size() < 2 || (parts[0] != "A" && parts[0] != "B")) return std::nullopt;
    const auto act = named<Act>(parts[1]);
    if (!act) return std::nullopt;
    Move move{parts[0] == "A" ? 0 : 1, *act};
    if (takes_place(move.act) && parts.back().starts_with('@')) {
        move.place = parse_number<std::uint8_t>(parts.back().substr(1)).value_or(0) - 1;
        if (move.place < 0 || move.place >= most_zones) return std::nullopt;
        parts.pop_back();
    }
    std::vector<int> numbers;
    for (const std::string_view part : std::span(parts).subspan(2)) {
        const auto number = parse_number<std::uint8_t>(part);
        if (!number) return std::nullopt;
        numbers.push_back(*number);
    }
    const std::size_t least = takes_card(move.act) || move.act == Act::option ? 1 : 0;
    const std::size_t most = move.act == Act::attack || move.act == Act::activate ? 2 : least;
    if (numbers.size() < least || numbers.size() > most) return std::nullopt;
    if (takes_card(move.act)) move.card = numbers[0];
    if (numbers.size() == 2 && move.act == Act::attack) move.target = numbers[1];
    if (move.act == Act::option || (numbers.size() == 2 && move.act == Act::activate)) move.effect = numbers.back() - 1;
    return move.effect < 0 ? std::nullopt : std::optional(move);
}

} // namespace baize::duel
