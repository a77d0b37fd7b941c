#include "core/base/text.hpp"
#include "core/catalog/grammar.hpp"
#include "core/games/duel/content/duel_text.hpp"

namespace baize::duel {
namespace {

std::string key_of(std::string_view table, auto word) { return path_to(table, name_of(word)); }

std::string name_of_face(const Words& words, const Rules& rules, Face face) {
    return face == unknown_face ? words("duel.text.a_card")
                                : words("duel.text.quoted", words.name(rules.card(face).name));
}

// The key of an event's line; none if there is nothing to tell.
std::string line_key(const Event& event) {
    switch (event.what) {
    case Happened::moved:
        if (on_field(event.to)) return {};
        if (event.how == How::destroyed) return "duel.log.destroyed";
        if (event.cause == Cause::tribute) return "duel.log.tributed";
        if (event.cause == Cause::material) return "duel.log.material";
        return event.cause == Cause::discard ? "duel.log.discarded"
               : event.to == Zone::nowhere   ? "duel.log.vanished"
                                             : "duel.log.moved";
    case Happened::attacked: return event.other == no_card ? "duel.log.attacked_directly" : "duel.log.attacked";
    case Happened::clashed: return event.other == no_card ? "" : "duel.log.clashed";
    case Happened::turned: return event.to == Zone::monsters ? "duel.log.turned" : "";
    case Happened::activated: return event.amount > 1 ? "duel.log.chained" : "duel.log.activated";
    case Happened::rolled:
        if (event.other_amount != 2) return "duel.log.rolled";
        return event.amount == 1 ? "duel.log.heads" : "duel.log.tails";
    case Happened::summoning:
    case Happened::resolving:
    case Happened::ended: return {};
    case Happened::modified: return event.card == no_card ? "" : "duel.log.modified";
    default: return key_of("duel.log", event.what);
    }
}

std::string detail_of(const Words& words, const Event& event) {
    switch (event.what) {
    case Happened::phase: return words(key_of("duel.phase", event.phase));
    case Happened::moved: return words(key_of("duel.area", area_of(event.to)));
    case Happened::shuffled: return words(key_of("duel.area", area_of(event.from)));
    case Happened::summoned: return words(key_of("duel.how", *event.how));
    case Happened::turned: return words(key_of("duel.position", event.stance));
    default: return {};
    }
}

} // namespace

std::optional<std::string> log_line(const Words& words, const Rules& rules, const Event& event,
                                    const SeatNames& names) {
    const std::string key = line_key(event);
    if (key.empty()) return std::nullopt;
    return inflected(capitalised(words(key, names[event.seat], name_of_face(words, rules, event.face),
                                       name_of_face(words, rules, event.other_face), event.amount, event.other_amount,
                                       detail_of(words, event))));
}

std::string prompt_text(const Words& words, const Rules& rules, const View& view) {
    const State& table = view.table;
    const Task& task = table.task;
    std::string source = name_of_face(words, rules, table.working().face);
    std::string key = key_of("duel.prompt", table.prompt);
    if (table.prompt == Prompt::confirm && task.job == Job::offer) key = "duel.prompt.trigger";
    if (table.prompt == Prompt::response && !table.chain.empty()) {
        return inflected(words("duel.prompt.chain", name_of_face(words, rules, table.chain.back().face)));
    }
    if (table.prompt == Prompt::response && table.attack) key = "duel.prompt.battle";
    if (table.prompt == Prompt::cards) {
        const Operation* step = current_step(rules, table);
        if (task.job == Job::target) key = "duel.prompt.target";
        if (task.job == Job::cost) key = "duel.prompt.cost";
        if (task.job == Job::hand_limit || (step && step->op == Op::discard)) key = "duel.prompt.discard";
        if (task.job == Job::summon || task.job == Job::set || (step && step->op == Op::tribute))
            key = "duel.prompt.tribute";
        if (step && takes_materials(step->op)) {
            key = key_of(task.assembling == no_card ? "duel.prompt.monster" : "duel.prompt.materials", step->op);
            if (task.assembling != no_card) source = name_of_face(words, rules, table.pieces[task.assembling].face);
        }
    }
    return inflected(words(key, source, task.wanted - task.picked.size()));
}

std::string move_text(const Words& words, const Rules& rules, const View& view, const Move& move) {
    const Piece piece = move.card == no_card ? Piece() : view.table.pieces[move.card];
    if (move.act == Act::option && view.table.prompt == Prompt::order)
        return words.name(rules.card(option_of(view.table, move.effect).face).name);
    if (move.act == Act::option)
        return words("duel.act.option", move.effect - traits_of(rules, view.table.task.link).head + 1);
    if (move.act == Act::turn)
        return words(!piece.face_up ? "duel.act.flip" : piece.defence ? "duel.act.in_attack" : "duel.act.in_defence");
    if (move.act == Act::attack && move.target == no_card) return words("duel.act.attack_directly");
    if (move.act == Act::done && view.table.prompt == Prompt::replay) return words("duel.act.call_off");
    const bool procedure = move.act == Act::activate && piece.face != unknown_face &&
                           rules.designs[piece.face].effects[move.effect].mode == Mode::procedure;
    return words(procedure ? "duel.act.special" : key_of("duel.act", move.act));
}

std::string outcome_text(const Words& words, const Rules& rules, const View& view, const SeatNames& names) {
    const auto& [why, winner] = *view.table.outcome;
    if (winner) return inflected(words(key_of("duel.won", why), names[*winner], names[other(*winner)]));
    std::vector<std::string> cards(view.table.looping.size());
    std::ranges::transform(view.table.looping, cards.begin(),
                           [&](Face face) { return name_of_face(words, rules, face); });
    return inflected(words(key_of("duel.drawn", why), joined(cards, ", ")));
}

} // namespace baize::duel
