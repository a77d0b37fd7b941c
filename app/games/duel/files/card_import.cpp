#include "app/games/duel/files/card_import.hpp"

#include "app/exchange/skin_import.hpp"
#include "app/games/duel/files/art_finder.hpp"
#include "app/games/duel/files/set_text.hpp"
#include "app/games/duel/files/table_deck.hpp"
#include "app/games/duel/paint/duel_painter.hpp"
#include "app/paint/kept_picture.hpp"
#include "core/base/text.hpp"
#include "core/catalog/pack.hpp"
#include "core/games/duel/content/duel_kind.hpp"

#include <set>

namespace baize {
namespace {

namespace fs = std::filesystem;

void give_art(RowCard& read, const CardTable& table, const CsvRow& row, ArtFinder& finder, Findings& findings) {
    if (read.art.empty()) return;
    const int place = table.place_of(Column::art).value_or(0);
    const auto& name = finder(read.art);
    if (!name) {
        findings.faults.push_back(table.problem(row, place, name.error()));
        findings.faults.back().key += ": " + read.art;
    } else if (name->empty()) {
        findings.notes.push_back(table.problem(row, place, message("table.no_art", read.art)));
    } else {
        read.card.art = *name;
    }
}

// A set that does not load would lose whatever is being mended in it.
void check_set(const std::string& id, const Catalog& catalog, const ContentFolders& folders, Findings& findings) {
    const Path file = folders.user / FileId{Folder::cards, id}.name();
    const auto broken = std::ranges::find_if(catalog.problems, [&](const Problem& each) { return each.file == file; });
    if (broken != catalog.problems.end())
        findings.faults.push_back({broken->file, broken->line, broken->key, message("table.broken_set")});
}

// Reads the rows, each card once.
class RowGatherer {
public:
    struct Gathered {
        const CsvRow* row;
        RowCard read;
    };

    RowGatherer(const CardTable& table, const KnownCards& known, const ContentFolders& folders, CardImport& plan)
        : table_(table), known_(known), plan_(plan), finder_(table.file, folders, plan) {
        for (const CsvRow& row : table.rows) gather(row);
    }

    Problem about_id(const CsvRow& row, Message what) const {
        const int place = table_.place_of(Column::id).value_or(table_.place_of(Column::name).value_or(0));
        return table_.problem(row, place, std::move(what));
    }

    std::vector<Gathered> cards;
    std::set<std::string> listed; // with faults or without

private:
    void gather(const CsvRow& row) {
        Findings own;
        RowCard read = card_of_row(table_, row, known_, own);
        listed.insert(read.card.id);
        const auto twin = places_.find(read.card.id);
        if (own.faults.empty() && twin != places_.end()) return repeat(row, read, cards[twin->second]);
        if (!settle(own, "table.row_skipped")) return;
        places_[read.card.id] = cards.size();
        as_listed_.push_back(read.card);
        Findings of_art;
        give_art(read, table_, row, finder_, of_art);
        settle(of_art, "table.picture_skipped");
        cards.push_back({&row, std::move(read)});
    }

    void repeat(const CsvRow& row, const RowCard& read, Gathered& first) {
        Findings own;
        if (read.card == as_listed_[&first - cards.data()] && read.art == first.read.art) {
            first.read.copies += read.copies;
            own.notes.push_back(about_id(row, message("table.same_row", first.row->number)));
        } else {
            own.faults.push_back(about_id(row, message("table.same_id", read.card.id, first.row->number)));
        }
        settle(own, "table.row_skipped");
    }

    // True if there is no fault.
    bool settle(const Findings& own, const char* skipped) {
        Findings& all = plan_.findings;
        all.lacks_levels = all.lacks_levels || (own.lacks_levels && own.faults.empty());
        const bool skips = !own.faults.empty() && table_.choices.skips_faults;
        if (!own.faults.empty()) ++plan_.skippable;
        std::ranges::copy(own.faults, std::back_inserter(skips ? all.notes : all.faults));
        if (skips) {
            all.notes.push_back(own.faults.front());
            all.notes.back().what = message(skipped);
        } else {
            std::ranges::copy(own.notes, std::back_inserter(all.notes));
        }
        return own.faults.empty();
    }

    const CardTable& table_;
    const KnownCards& known_;
    CardImport& plan_;
    ArtFinder finder_;
    std::map<std::string, std::size_t> places_;
    std::vector<duel::Card> as_listed_; // before they had pictures
};

// Or the set would not load.
void check_tokens_of(const CardImport& plan, const CardTable& table, const Catalog& catalog, Problems& faults) {
    std::map<std::string_view, const duel::Card*> imported;
    for (const ImportedCard& each : plan.cards) imported[each.card.id] = &each.card;
    for (const ImportedCard& each : plan.cards) {
        duel::Library tokens = cards_reached(tokens_of(each.card), all_cards(catalog));
        for (const std::string& id : tokens_of(each.card)) {
            if (imported.contains(id)) tokens[id] = *imported.at(id);
        }
        Problems missing;
        check_tokens(each.card, tokens, "", missing);
        for (const Problem& problem : missing) faults.push_back({table.file.string(), 1, {}, problem.what});
    }
}

} // namespace

int CardImport::count(Fate fate) const {
    return static_cast<int>(std::ranges::count(cards, fate, &ImportedCard::fate));
}

std::vector<Message> CardImport::outcome() const {
    std::vector<Message> said;
    if (!deck_id.empty()) {
        int extra = 0;
        for (const ImportedCard& each : cards) extra += each.card.is_fusion() ? deck.copies_of(each.card.id) : 0;
        said.push_back(message("table.deck", deck_id, deck.size() - extra));
        if (extra > 0) said.push_back(message("decks.besides", extra));
    }
    if (skippable > 0) said.push_back(message("table.skipped", skippable));
    return said;
}

CardImport plan_import(const CardTable& table, const std::string& set, const Catalog& catalog,
                       const ContentFolders& folders) {
    CardImport plan{.set = set, .findings = {check_columns(table), table.notes}};
    Problems& faults = plan.findings.faults;
    Problems& notes = plan.findings.notes;
    const auto of_file = [&](Message what) { return Problem{table.file.string(), 1, {}, std::move(what)}; };
    if (const auto fault = check_file_id(set)) faults.push_back(of_file(*fault));
    if (!faults.empty()) return plan;

    const duel::CardSet* present = catalog.find<duel::CardSet>(set);
    KnownCards known_cards = cards_known_to(table, present, all_cards(catalog));
    known_cards.list_materials(table);
    RowGatherer rows(table, known_cards, folders, plan);
    if (plan.findings.lacks_levels)
        faults.push_back({table.file.string(), table.headings.line, {}, message("table.no_level_column")});
    if (faults.empty() && rows.cards.empty()) faults.push_back(of_file(message("table.empty")));

    const std::map<std::string, std::string> homes = card_homes(catalog);
    std::set<std::string> unlisted;
    for (int i = 0; present && i < count_of(present->cards); ++i) unlisted.insert(present->cards[i].id);
    std::set<std::string> sets{set};
    plan.cards.reserve(rows.cards.size());
    for (auto& [row, read] : rows.cards) {
        if (auto warning = missing_letters_of(read.card))
            notes.push_back(table.problem(*row, table.place_of(Column::name).value_or(0), *std::move(warning)));
        const std::string id = read.card.id;
        const auto known = all_cards(catalog).find(id);
        const Fate fate = known == all_cards(catalog).end() ? Fate::added
                          : known->second == read.card      ? Fate::same
                                                            : Fate::changed;
        // Two of the user's files may not hold one id.
        const bool has_home = homes.contains(id);
        const std::string& home = has_home ? homes.at(id) : set;
        if (home != set) {
            notes.push_back(rows.about_id(*row, message("table.other_set", home)));
            sets.insert(home);
        }
        if (read.copies > 0) plan.deck.cards.push_back({id, read.copies});
        // A deck's list needs no copies of the shipped cards in it.
        const bool is_there = fate == Fate::same && (has_home || unlisted.contains(id) || read.copies > 0);
        plan.cards.push_back({std::move(read.card), fate, is_there ? "" : home});
    }
    std::erase_if(unlisted, [&](const std::string& id) { return rows.listed.contains(id); });
    if (!unlisted.empty()) notes.push_back(of_file(message("table.unlisted", unlisted.size(), *unlisted.begin())));
    if (count_of(unlisted) + count_of(rows.cards) > most_table_rows)
        faults.push_back(of_file(message("table.too_long", most_table_rows)));
    if (faults.empty()) check_tokens_of(plan, table, catalog, faults);
    for (const std::string& written : sets) check_set(written, catalog, folders, plan.findings);
    for (Message& note : plan_deck(plan, catalog, folders)) notes.push_back(of_file(std::move(note)));
    return plan;
}

std::optional<Message> carry_out(const CardImport& plan, const Catalog& catalog, const ContentFolders& folders,
                                 const Rewrite& rewrite) {
    std::map<std::string, std::vector<duel::Card>> by_set;
    for (const ImportedCard& imported : plan.cards) {
        if (!imported.set.empty()) by_set[imported.set].push_back(imported.card);
    }
    std::vector<Path> copied;
    const auto undone = [&](Message failure) {
        std::error_code ignored;
        for (const Path& picture : copied) {
            fs::remove(picture, ignored);
            fs::remove(picture.parent_path(), ignored);
        }
        return failure;
    };
    for (const auto& [name, source] : plan.pictures) {
        if (folders.find(in_cards(name))) continue;
        const Path& picture = copied.emplace_back(folders.user / in_cards(name));
        if (auto failure = keep_picture(source, picture)) return undone(*failure);
    }
    for (const auto& [id, cards] : by_set) {
        const FileId file{Folder::cards, id};
        const auto loaded = catalog.all<duel::CardSet>().entries.find(id);
        const Entry<duel::CardSet>* entry =
            loaded == catalog.all<duel::CardSet>().entries.end() ? nullptr : &loaded->second;
        const std::string before = entry ? entry->source.text : "";
        const std::string after = with_cards(before, cards, entry ? &entry->tree : nullptr);
        if (after.size() > largest_card_set) return undone(message("problem.too_large", largest_card_set / megabyte));
        const SetChange change = [&, &cards = cards](const std::string& text) {
            return text == before ? after : with_cards(text, cards);
        };
        const Path path = entry && !entry->source.shipped ? Path(entry->source.path) : folders.user / file.name();
        if (auto failure = rewrite ? rewrite(file, change) : write_file(path, after)) return undone(*failure);
        copied.clear();
    }
    if (plan.deck_id.empty()) return std::nullopt;
    const FileId deck{Folder::decks, plan.deck_id};
    const SetChange change = [&](const std::string& text) { return with_deck(text, plan.deck); };
    if (rewrite) return rewrite(deck, change);
    const auto before = read_file(folders.user / deck.name(), largest_data_file);
    return write_file(folders.user / deck.name(), change(before ? *before : ""));
}

} // namespace baize
