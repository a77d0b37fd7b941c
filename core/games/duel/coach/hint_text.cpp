#include "core/base/text.hpp"
#include "core/catalog/grammar.hpp"
#include "core/games/duel/coach/hint.hpp"
#include "core/games/duel/content/duel_text.hpp"

namespace baize::duel {
namespace {

struct HintWording {
    const Words& words;
    const Rules& rules;
    const View& view;

    std::string name(Face face) const {
        return face == unknown_face ? words("hint.hidden_card") : words.name(rules.card(face).name);
    }
    std::string card(CardId id) const { return name(view.table.pieces[id].face); }

    std::string names(const std::vector<Face>& faces) const {
        std::vector<std::string> all(faces.size());
        std::ranges::transform(faces, all.begin(), [&](Face face) { return name(face); });
        if (all.size() < 2) return joined(all, "");
        return words("hint.and", joined(std::span(all).first(all.size() - 1), ", "), all.back());
    }

    std::string activation(const Move& move) const {
        const Design& design = rules.designs[view.table.pieces[move.card].face];
        const Mode mode = design.effects[move.effect].mode;
        if (mode == Mode::procedure) return words("hint.do.special", card(move.card));
        return words("hint.do.activate", design.has_several_actions()
                                             ? words("hint.effect_number", card(move.card), move.effect + 1)
                                             : card(move.card));
    }

    std::string advice(const Move& move) const {
        switch (move.act) {
        case Act::summon: return words("hint.do.summon", card(move.card));
        case Act::set: return words("hint.do.set", card(move.card));
        case Act::choose: return words("hint.do.choose", card(move.card));
        case Act::activate: return activation(move);
        case Act::turn:
            return words(view.table.pieces[move.card].defence ? "hint.do.to_attack" : "hint.do.to_defence",
                         card(move.card));
        case Act::attack:
            return move.target == no_card ? words("hint.do.attack_directly", card(move.card))
                                          : words("hint.do.attack", card(move.card), card(move.target));
        case Act::pass: return words("hint.do.pass");
        case Act::battle: return words("hint.do.battle");
        case Act::main2: return words("hint.do.main2");
        case Act::end: return words("hint.do.end");
        default: return words("hint.do.answer", move_text(words, rules, view, move));
        }
    }
};

} // namespace

std::string hint_text(const Words& words, const Rules& rules, const View& view, const Hint& hint) {
    const HintWording wording{words, rules, view};
    std::vector<std::string> sentences;
    if (hint.move) sentences.push_back(wording.advice(*hint.move));
    for (const Ground& ground : hint.grounds)
        sentences.push_back(words(ground.key, wording.names(ground.cards), ground.number, ground.out_of));
    return inflected(joined(sentences, " "));
}

} // namespace baize::duel
