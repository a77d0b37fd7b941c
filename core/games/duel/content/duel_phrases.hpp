#pragma once

#include "core/catalog/words.hpp"

namespace baize::duel {

// How a noun phrase counts its cards.
enum class Counting : std::uint8_t { as_written, each, any_one, all_of_them };

// The noun phrases of rules text. Each qualifier wraps the phrase so far in a template, so that a
// language can put it on either side.
struct Phrases {
    const Words& words;
    const Library& library;
    // What `target` and `previous` stand for at this point of an effect.
    bool several_targets = false;
    bool several_previous = false;
    std::optional<Op> previous_op;
    bool tossed = false; // the last roll was a coin's

    // The text of `table`.WORD, for an enum's word.
    template <class Enum, class... Arguments>
    std::string say(std::string_view table, Enum word, const Arguments&... arguments) const {
        return words(path_to(table, name_of(word)), arguments...);
    }

    std::string card_name(const std::string& id) const;
    std::string tag(const std::string& tag) const;
    std::string cards(const Selector& selector, Counting counting = Counting::as_written) const;
    // "1 Ember monster": a filter without its zone and side.
    std::string material(Selector filter) const;
    // "in your hand or on your field"
    std::string places(EnumSet<Area> areas, Who side) const;
    bool is_several(const Selector& selector) const;
    std::string amount(const Amount& amount) const;
    // "if your life is less than 2000"
    std::string conditions(const std::vector<Condition>& conditions) const;
    // "when this card is destroyed"
    std::string cue(const Cue& cue) const;
    // "in your standby phase"
    std::string phase(std::optional<Phase> phase, Who player) const;

private:
    std::string reference(Subject subject, Counting counting) const;
    std::string noun(const Selector& filter, bool plural) const;
    std::string bounded(std::string phrase, const Selector& filter) const;
    std::string departure(const Cue& cue, const std::string& card) const;
};

} // namespace baize::duel
