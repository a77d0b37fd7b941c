#include "core/games/duel/deck.hpp"

#include "core/base/rng.hpp"
#include "core/base/text.hpp"

namespace baize::duel {
namespace {

// Crockford's base 32. A card is six letters of hash and one of copies; three of checksum end the code.
constexpr std::string_view alphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr std::size_t hash_letters = 6;
constexpr std::size_t check_letters = 3;

std::string letters_of(std::string_view text, std::size_t count) {
    std::string letters;
    for (std::uint64_t bits = hash_text(text); letters.size() < count; bits >>= 5) letters += alphabet[bits & 31];
    return letters;
}

Message unknown_card(const std::string& id, const Library& library) {
    std::vector<std::string> ids;
    for (const auto& entry : library) ids.push_back(entry.first);
    if (const auto nearest = nearest_word(id, ids)) return message("duel.problem.no_such_card_near", id, *nearest);
    return message("duel.problem.no_such_card", id);
}

} // namespace

int Deck::size() const {
    int total = 0;
    for (const DeckLine& line : cards) total += line.copies;
    return total;
}

int Deck::copies_of(std::string_view card) const {
    int total = 0;
    for (const DeckLine& line : cards) total += line.card == card ? line.copies : 0;
    return total;
}

std::vector<std::string> Deck::card_ids() const {
    std::vector<std::string> ids(cards.size());
    std::ranges::transform(cards, ids.begin(), &DeckLine::card);
    return ids;
}

void Deck::add(const std::string& card, int copies) {
    const auto line = std::ranges::find(cards, card, &DeckLine::card);
    if (line == cards.end()) {
        cards.push_back({card, copies});
    } else {
        line->copies += copies;
    }
    std::erase_if(cards, [](const DeckLine& each) { return each.copies <= 0; });
}

void describe(Fields& fields, Deck& deck) {
    fields.version(1);
    fields.name("name", deck.name);
    fields.name("about", deck.about);
    fields.text("ruleset", deck.ruleset);
    fields.text("cover", deck.cover);
    fields.list("cards", deck.cards, {0, most_deck_lines});
}

int extra_deck_size(const Deck& deck, const Library& library) {
    int total = 0;
    for (const DeckLine& line : deck.cards) {
        const auto found = library.find(line.card);
        if (found != library.end() && found->second.is_fusion()) total += line.copies;
    }
    return total;
}

Problems check_deck(const Deck& deck, const Ruleset& ruleset, const Library& library) {
    const DeckRules& rules = ruleset.deck;
    Problems problems;
    for (int i = 0; i < count_of(deck.cards); ++i) {
        const std::string& id = deck.cards[i].card;
        if (std::ranges::find(deck.cards, id, &DeckLine::card) != deck.cards.begin() + i) continue;
        const auto refuse = [&](Message what) {
            problems.push_back(problem_with(item_path("", "cards", i), std::move(what)));
        };
        const auto found = library.find(id);
        if (found == library.end()) {
            refuse(unknown_card(id, library));
        } else if (found->second.is_token()) {
            refuse(message("duel.problem.token_in_deck", id));
        } else if (!found->second.is_monster() && !rules.spells_and_traps) {
            refuse(message("duel.problem.monsters_only", id));
        } else if (deck.copies_of(id) > rules.copies) {
            refuse(message("duel.problem.copies", id, deck.copies_of(id), rules.copies));
        }
    }
    const int extra = extra_deck_size(deck, library);
    const int main = deck.size() - extra;
    if (main < rules.least || main > rules.most)
        problems.push_back(problem_with("cards", message("duel.problem.deck_size", main, rules.least, rules.most)));
    if (extra > rules.extra)
        problems.push_back(problem_with("cards", message("duel.problem.extra_size", extra, rules.extra)));
    return problems;
}

std::string deck_code(const Deck& deck) {
    std::map<std::string, int> counts;
    for (const DeckLine& line : deck.cards) counts[letters_of(line.card, hash_letters)] += line.copies;
    std::string body;
    for (const auto& [letters, copies] : counts) {
        for (int left = copies; left > 0; left -= 31) body += letters + alphabet[std::min(left, 31)];
    }
    return std::string(deck_code_prefix) + body + letters_of(body, check_letters);
}

Result<Deck, Message> open_deck_code(std::string_view code, const Library& library) {
    std::string text = upper_case(trimmed(code));
    if (!text.starts_with(deck_code_prefix)) return message("duel.problem.not_a_deck_code");
    text.erase(0, deck_code_prefix.size());
    std::erase_if(text, [](char letter) { return letter == '-' || letter == ' ' || letter == '\n' || letter == '\r'; });
    std::ranges::replace(text, 'O', '0');
    std::ranges::replace_if(
        text, [](char letter) { return letter == 'I' || letter == 'L'; }, '1');
    const std::string body = text.substr(0, text.size() - std::min(text.size(), check_letters));
    if (body.size() % (hash_letters + 1) != 0 || body.find_first_not_of(alphabet) != std::string::npos ||
        text != body + letters_of(body, check_letters)) {
        return message("duel.problem.deck_code_typo");
    }
    Deck deck;
    int missing = 0;
    for (std::size_t at = 0; at < body.size(); at += hash_letters + 1) {
        const std::string letters = body.substr(at, hash_letters);
        const auto found = std::ranges::find_if(
            library, [&](const auto& entry) { return letters_of(entry.first, hash_letters) == letters; });
        if (found == library.end()) {
            ++missing;
        } else {
            deck.add(found->first, static_cast<int>(alphabet.find(body[at + hash_letters])));
        }
    }
    if (missing > 0) return message("duel.problem.deck_code_cards", missing);
    std::ranges::sort(deck.cards, {}, &DeckLine::card);
    return deck;
}

} // namespace baize::duel
