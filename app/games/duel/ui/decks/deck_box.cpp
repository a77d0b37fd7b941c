#include "app/games/duel/ui/decks/deck_box.hpp"

#include "core/base/text.hpp"
#include "core/catalog/field_words.hpp"
#include "core/data/read.hpp"
#include "core/data/toml.hpp"
#include "core/data/write.hpp"
#include "core/games/duel/content/duel_kind.hpp"
#include "core/games/duel/designing/deck_review.hpp"

namespace baize::ui {
namespace {

using editor::Origin;

// Each save reloads the content, which is too slow for every click.
constexpr float pause_before_saving = 1.5F;

// The card that stands for a deck: the one it has, or else its strongest.
std::string pick_cover(const duel::Deck& deck, const duel::Library& library) {
    if (deck.copies_of(deck.cover) > 0) return deck.cover;
    const auto strongest = std::ranges::max_element(deck.cards, {}, [&](const DeckLine& line) {
        const auto card = library.find(line.card);
        return card == library.end() ? -1 : card->second.atk;
    });
    return strongest == deck.cards.end() ? "" : strongest->card;
}

} // namespace

DeckBox::DeckBox(Content& content, Toasts& toasts, std::string ruleset, const std::string& deck)
    : content_(content), toasts_(toasts), ruleset_(std::move(ruleset)) {
    open(deck);
}

const duel::Ruleset& DeckBox::ruleset() const {
    static const duel::Ruleset usual;
    const duel::Ruleset* named = catalog().find<duel::Ruleset>(ruleset_);
    return named ? *named : usual;
}

std::optional<duel::Deck> DeckBox::on_disk(const std::string& id) const {
    const auto document = content_.document({Folder::decks, id});
    if (!document) return std::nullopt;
    const auto tree = parse_toml(document->text);
    auto deck = tree ? read<duel::Deck>(*tree) : Problems{tree.error()};
    return deck ? std::optional(*std::move(deck)) : std::nullopt;
}

void DeckBox::list_decks() {
    const std::vector<std::string> taken = content_.ids_taken(Folder::decks);
    const auto option = [&](const std::string& id, const duel::Deck& deck) {
        return widgets::Option{id, deck.name.empty() ? id : words().name(deck.name)};
    };
    all_decks_.clear();
    for (const std::string& id : std::set(taken.begin(), taken.end())) {
        if (const auto deck = on_disk(id); deck && id != id_) all_decks_.push_back(option(id, *deck));
    }
    all_decks_.push_back(option(id_, deck()));
    std::ranges::sort(all_decks_, {}, [&](const widgets::Option& each) {
        return std::pair(catalog().all<duel::Deck>().shipped.contains(each.id), each.label);
    });
}

std::vector<std::string> DeckBox::faults_of(const duel::Deck& deck, bool cards_only) const {
    std::vector<std::string> sentences;
    for (Problem& problem : check_deck(deck, ruleset(), all_cards(catalog()))) {
        if (cards_only && problem.key == "cards") continue;
        const auto card = all_cards(catalog()).find(problem.what.arguments.front());
        if (card != all_cards(catalog()).end() && problem.key != "cards")
            problem.what.arguments.front() = words().name(card->second.name);
        // The same faults as `baize-cli check` finds, in a player's words.
        const std::string plainer = "decks.fault" + problem.what.key.substr(problem.what.key.rfind('.'));
        if (words().has(plainer)) problem.what.key = plainer;
        sentences.push_back(words()(problem.what));
    }
    return sentences;
}

std::vector<std::string> DeckBox::warnings() const {
    // In the order of DeadCard::Lacks.
    constexpr std::array keys{"decks.no_fuser", "decks.no_ritual", "decks.no_materials", "decks.no_monster"};
    const duel::Library& library = all_cards(catalog());
    std::vector<std::string> sentences;
    for (const auto& [id, lacks] : dead_cards(deck(), library))
        sentences.push_back(words()(keys.at(static_cast<std::size_t>(lacks)), words().name(library.at(id).name)));
    return sentences;
}

void DeckBox::tend(float dt) {
    if (saves_in_) *saves_in_ -= dt;
    if (saves_in_ && *saves_in_ <= 0 && !save()) saves_in_ = HUGE_VALF;
    if (saves_in_ && *saves_in_ <= pause_before_saving) widgets::kit().wake_in(*saves_in_);
    if (std::exchange(seen_revision_, revision()) == revision()) return;
    if (const auto now = on_disk(id_); now && !saves_in_ && now != saved_) history_.push(*(saved_ = now));
    list_decks();
}

std::optional<Message> DeckBox::write_now() {
    if (!saves_in_) return std::nullopt;
    duel::Deck after = deck();
    after.ruleset = faults().empty() ? ruleset_ : "";
    after.cover = pick_cover(after, all_cards(catalog()));
    const auto before = on_disk(id_);
    const std::string text =
        before ? patch_toml(content_.saved_text(file()), write(*before), write(after)) : to_toml(write(after));
    if (auto failure = content_.write(file(), text)) return failure;
    saved_ = on_disk(id_);
    saves_in_.reset();
    return std::nullopt;
}

bool DeckBox::save() {
    const auto failure = write_now();
    if (failure) toasts_.warn(words()(*failure));
    return !failure;
}

void DeckBox::open(const std::string& id) {
    if (!save()) return;
    const std::vector<std::string> loaded = catalog().ids(Folder::decks);
    id_ = on_disk(id) || loaded.empty() ? id : loaded.front();
    saved_ = on_disk(id_);
    if (!saved_) id_ = id_for(id_, content_.ids_taken(Folder::decks));
    history_ = History(saved_.value_or(duel::Deck{}));
    origin_ = saved_ ? content_.document(file())->origin : Origin::own;
    if (catalog().find<duel::Ruleset>(deck().ruleset)) ruleset_ = deck().ruleset;
    list_decks();
}

void DeckBox::change(duel::Deck deck) {
    if (origin_ == Origin::shipped) {
        const std::string name = words()("filing.copy_name", words().name(deck.name));
        if (const auto failure = create(name, this->deck())) return toasts_.warn(words()(*failure));
        toasts_.tell(words()("decks.copied_shipped", name));
        deck.name = this->deck().name;
        deck.about = this->deck().about;
    }
    history_.push(std::move(deck));
    saves_in_ = pause_before_saving;
    widgets::kit().wake_in(0);
}

void DeckBox::play_under(const std::string& ruleset) {
    ruleset_ = ruleset;
    if (origin_ != Origin::shipped) saves_in_ = 0;
}

void DeckBox::add(const std::string& card, int copies) {
    duel::Deck changed = deck();
    changed.add(card, copies);
    if (changed == deck()) return;
    if (copies > 0) {
        const auto faults = faults_of({.cards = {{card, changed.copies_of(card)}}}, true);
        if (!faults.empty()) return toasts_.warn(faults.front());
        const duel::Library& library = all_cards(catalog());
        const duel::DeckRules& rules = ruleset().deck;
        const int extra = extra_deck_size(changed, library);
        const int main = main_deck_size(changed, library);
        if (extra > extra_deck_size(deck(), library)) {
            if (extra > rules.extra) return toasts_.warn(words()("decks.fault.extra_size", extra, rules.extra));
        } else if (main > largest_deck) {
            return toasts_.warn(words()("decks.fault.deck_size", main, rules.least, rules.most));
        }
    }
    change(std::move(changed));
}

void DeckBox::step(int by) {
    if (!can_step(by)) return;
    history_.seek(history_.cursor() + by);
    saves_in_ = pause_before_saving;
    list_decks();
}

std::optional<Message> DeckBox::create(const std::string& name, duel::Deck deck) {
    if (auto failure = write_now()) return failure;
    const FileId made{Folder::decks, id_for(name, content_.ids_taken(Folder::decks))};
    deck.name = {{writing_language(words()), name}};
    deck.about.clear();
    deck.ruleset = faults_of(deck, false).empty() ? ruleset_ : "";
    deck.cover = pick_cover(deck, all_cards(catalog()));
    Value tree = write(deck);
    tree.erase("about");
    if (const auto readable = read<duel::Deck>(tree); !readable) return readable.error().front().what;
    if (auto failure = content_.write(made, to_toml(tree))) return failure;
    open(made.id);
    return std::nullopt;
}

// The file keeps its name, since saved choices and scenarios may know the deck by it.
void DeckBox::rename(const std::string& name) {
    duel::Deck renamed = deck();
    renamed.name = {{writing_language(words()), name}};
    change(std::move(renamed));
    save();
}

void DeckBox::remove() {
    if (!save()) return;
    if (const auto failure = content_.remove(file())) return toasts_.warn(words()(*failure));
    toasts_.tell(words()("filing.in_trash", content_.folders().trash().string()));
    open(std::string(id_));
}

void DeckBox::copy_code() const {
    ImGui::SetClipboardText(deck_code(deck()).c_str());
    toasts_.tell(words()("decks.code_copied"));
}

void DeckBox::paste_code() {
    const auto pasted = open_deck_code(widgets::compat::clipboard_text(), all_cards(catalog()));
    const auto failure = pasted ? create(words()("decks.pasted_name"), *pasted) : pasted.error();
    if (failure) {
        toasts_.warn(words()(*failure));
    } else {
        toasts_.tell(words()("decks.pasted", main_deck_size(*pasted, all_cards(catalog()))));
    }
}

} // namespace baize::ui
