#include "core/games/duel/content/duel_kind.hpp"
#include "core/games/duel/room/duel_content.hpp"

#include "core/games/duel/rivals/ladder.hpp"

namespace baize {
namespace {

struct DuelPacker {
    const Catalog& catalog;
    PackExtras extras;

    // False if it is there already.
    bool add(const FileId& file) {
        if (std::ranges::count(extras.files, file) > 0) return false;
        extras.files.push_back(file);
        return true;
    }

    template <class T> void picture(const std::string& named, const Entry<T>& entry, const std::string& key) {
        if (named.empty()) return;
        extras.pictures.push_back(
            {std::string(name_of(Folder::cards)) + "/" + named, {entry.source.path, entry.tree.line_of(key), key}});
    }

    // A set goes whole, so whatever any of its cards names goes too.
    void card_set(const std::string& id) {
        if (!add({Folder::cards, id})) return;
        const Entry<duel::CardSet>& set = catalog.all<duel::CardSet>().entries.at(id);
        for (int i = 0; i < count_of(set.value.cards); ++i) {
            picture(set.value.cards[i].art, set, duel::item_path("", "card", i) + ".art");
            for (const std::string& named : room::cards_named(set.value.cards[i])) card(named);
        }
    }

    void card(const std::string& id) {
        const auto& homes = card_homes(catalog);
        if (const auto home = homes.find(id); home != homes.end()) {
            card_set(home->second);
        } else if (const auto shipped = all_cards(catalog).find(id); shipped != all_cards(catalog).end()) {
            for (const std::string& named : room::cards_named(shipped->second)) {
                if (homes.contains(named)) card(named);
            }
        }
    }

    void parts(const std::vector<FileLink>& links) {
        for (const FileLink& part : links) {
            if (!add(part.file) || part.file.folder != Folder::frames) continue;
            const Entry<CardFrame>& frame = catalog.all<CardFrame>().entries.at(part.file.id);
            picture(frame.value.back, frame, "back");
        }
    }

    // A deck or a scenario would not load without the rules that it is checked against.
    void rules_needed(const std::string& id) {
        const Filed* rules = look_up(catalog, {Folder::rules, id});
        if (rules && !rules->source->shipped && add({Folder::rules, id})) parts(rules->links);
    }

    void deck(const std::string& id) {
        add({Folder::decks, id});
        const auto* packed = catalog.find<duel::Deck>(id);
        if (!packed) return;
        for (const DeckLine& line : packed->cards) card(line.card);
        rules_needed(packed->ruleset);
    }

    // The user's decks are packed already.
    void ladder(const std::string& id, const Entry<duel::Ladder>& entry) {
        add({Folder::rivals, id});
        rules_needed(entry.value.ruleset);
        for (int i = 0; i < count_of(entry.value.rivals); ++i) {
            const std::string& arena = entry.value.rivals[i].arena;
            if (const Filed* filed = look_up(catalog, {Folder::arenas, arena}); filed && !filed->source->shipped)
                parts({{"arena", {Folder::arenas, arena}}});
            const std::string key = duel::item_path("", "rival", i) + ".portrait";
            extras.pictures.push_back(
                {entry.value.rivals[i].portrait_file(), {entry.source.path, entry.tree.line_of(key), key}});
        }
    }
};

} // namespace

PackExtras duel_pack_extras(const Catalog& catalog, const std::vector<FileLink>& parts,
                            const std::vector<std::string>& decks) {
    DuelPacker packer{catalog};
    packer.parts(parts);
    for (const std::string& deck : decks) packer.deck(deck);
    if (!decks.empty()) return packer.extras;
    for (const auto& [id, deck] : catalog.all<duel::Deck>().entries) {
        if (!deck.source.shipped) packer.deck(id);
    }
    for (const auto& [id, scenario] : catalog.all<duel::Scenario>().entries) {
        if (scenario.source.shipped) continue;
        packer.add({Folder::scenarios, id});
        packer.rules_needed(scenario.value.ruleset);
    }
    for (const auto& [id, ladder] : catalog.all<duel::Ladder>().entries) {
        if (!ladder.source.shipped) packer.ladder(id, ladder);
    }
    for (const auto& [card, set] : card_homes(catalog)) packer.card_set(set);
    return packer.extras;
}

} // namespace baize
