#include "app/exchange/found_deck.hpp"

#include "app/exchange/numbering.hpp"
#include "app/io/decoding.hpp"
#include "core/base/text.hpp"
#include "core/data/fields.hpp"

#include <map>
#include <set>

namespace baize {
namespace {

namespace fs = std::filesystem;

// GNOME has "club_1" and KDE "1_club".
std::string element_of(Picture picture, bool gnome) {
    if (picture == back_picture) return "back";
    const Card card = card_at(picture);
    const std::string suit(words<"club", "diamond", "heart", "spade">[static_cast<int>(card.suit)]);
    const std::string rank =
        card.rank < jack ? std::to_string(card.rank) : std::string(words<"jack", "queen", "king">[card.rank - jack]);
    return gnome ? suit + "_" + rank : rank + "_" + suit;
}

std::vector<Picture> pictures_in(const Svg& drawing, bool gnome) {
    std::vector<Picture> found;
    for (Picture picture = 0; picture < deck_pictures; ++picture) {
        if (drawing.has(element_of(picture, gnome))) found.push_back(picture);
    }
    return found;
}

void add_elements(FoundDeck& deck, const BundledFile& file) {
    const std::vector<Picture> as_gnome = pictures_in(*deck.drawing, true);
    const std::vector<Picture> as_kde = pictures_in(*deck.drawing, false);
    const bool gnome = as_gnome.size() > as_kde.size();
    const std::vector<Picture>& found = gnome ? as_gnome : as_kde;
    if (count_of(found) < least_named_cards) return;
    // GNOME's cards lie in a fixed grid. But other drawings borrow its names, and some overflow their view box.
    const SheetGrid grid{.rows = 5, .back = 54};
    const auto cell_of = [&](Picture picture) { return grid.box(*grid.cell_of(picture), deck.drawing->size()); };
    const auto lies_in_cell = [&](Picture picture) {
        const auto card = deck.drawing->bounds(element_of(picture, gnome));
        const Rect cell = cell_of(picture);
        // Bounds of another size take in something that does not show, and tell little.
        const bool is_card = card && length(card->size() - cell.size()) < 0.05F * cell.width();
        return card && (is_card ? length(card->centre() - cell.centre()) < 0.03F * cell.width()
                                : cell.contains(card->centre()));
    };
    const bool in_grid = gnome && lies_in_cell(found.front()) && lies_in_cell(found[found.size() / 2]);
    for (const Picture picture : found) {
        const std::string id = element_of(picture, gnome);
        deck.cards[picture].pieces = {count_of(deck.pieces)};
        deck.pieces.push_back({id, file, id});
        if (in_grid) deck.pieces.back().box = cell_of(picture);
    }
    if (in_grid || deck.drawing->bounds(deck.pieces.front().element)) return;
    std::vector<std::string> ids;
    ids.reserve(deck.pieces.size());
    for (DeckPiece& piece : deck.pieces) {
        ids.push_back(piece.element);
        piece.lifted = true;
    }
    if (auto lifted = Svg::open(*deck.source, ids)) deck.drawing = *std::move(lifted);
}

// A drawing with named cards, or else a sprite sheet.
Result<FoundDeck, Problem> deck_in_file(const BundledFile& file) {
    const bool is_drawing = is_svg_name(file.name);
    const auto bytes = file.read(is_drawing ? largest_image_file : largest_sheet_file);
    if (!bytes) return bytes.error();
    FoundDeck deck{deck_name_of(file.path)};
    if (is_drawing) {
        auto drawing = Svg::open(**bytes);
        if (!drawing) return file.problem(drawing.error());
        deck.source = *bytes;
        deck.sheet_size = drawing->size();
        deck.drawing = *std::move(drawing);
        add_elements(deck, file);
    } else {
        auto image = decode_bitmap(**bytes, sheet_limits);
        if (!image) return file.problem(image.error());
        deck.sheet_size = image->size();
        deck.bitmap = std::make_shared<const Image>(*std::move(image));
    }
    if (!deck.pieces.empty()) return deck;
    deck.sheet = file;
    deck.likely = likely_grid(deck.bitmap ? *deck.bitmap : *deck.sheet_picture(), deck.sheet_size);
    return deck;
}

int faces_in(const FoundDeck& deck) {
    return static_cast<int>(std::count_if(deck.cards.begin(), deck.cards.begin() + back_picture,
                                          [](const Candidates& card) { return !card.pieces.empty(); }));
}

FoundDeck deck_of_pictures(const Bundle& bundle) {
    struct Family {
        std::set<Picture> pictures;
        bool drawings = false;
        std::uintmax_t bytes = 0;
    };
    FoundDeck deck;
    std::vector<DeckFile> files;
    for (const BundledFile& file : bundle) {
        if (is_picture_name(file.name)) files.push_back({&file, picture_named(file.name)});
    }
    deck.guesses = settle_numbers(files);
    std::vector<std::optional<NamedPicture>> names;
    std::map<std::string, Family> families;
    for (const DeckFile& each : files) {
        const BundledFile& file = *each.file;
        if (const auto& named = names.emplace_back(each.named)) {
            deck.cards[named->picture].pieces.push_back(count_of(deck.pieces));
            Family& family = families[named->family];
            family.pictures.insert(named->picture);
            family.drawings = family.drawings || is_svg_name(file.name);
            family.bytes += file.size;
        }
        deck.pieces.push_back({file.name, file});
    }
    // Of several sizes and formats, the most complete and then the finest.
    const auto merit = [&](int piece) {
        const Family& family = families.at(names[piece]->family);
        const std::string name = lower_case(deck.pieces[piece].name);
        return std::tuple(family.pictures.size(), family.drawings, family.bytes, names[piece]->family,
                          !names[piece]->alternate, is_svg_name(name), name.ends_with(".png"));
    };
    for (Picture picture = 0; picture < deck_pictures; ++picture) {
        auto& [pieces, ambiguous] = deck.cards[picture];
        std::ranges::stable_sort(pieces, std::greater(), merit);
        const auto is_rival = [&, first = pieces.empty() ? 0 : pieces.front()](int piece) {
            return piece != first && merit(piece) == merit(first) &&
                   !same_bytes(deck.pieces[piece].file, deck.pieces[first].file);
        };
        const auto rival = std::ranges::find_if(pieces, is_rival);
        // Any of several backs is right.
        ambiguous = picture != back_picture && rival != pieces.end();
        if (ambiguous) std::iter_swap(pieces.begin() + 1, rival);
    }
    const std::vector<int>& backs = deck.cards[back_picture].pieces;
    const auto is_own_back = [&](int piece) { return names[piece]->family == names[backs.front()]->family; };
    if (!backs.empty() && (names[backs.front()]->number || std::ranges::count_if(backs, is_own_back) > 1))
        deck.guesses.push_back(message("import.guess.back", deck.pieces[backs.front()].name));
    // One card stands for them all.
    const auto& [aces, in_doubt] = deck.cards[0];
    if (aces.size() > 1 && !in_doubt && !same_bytes(deck.pieces[aces[0]].file, deck.pieces[aces[1]].file))
        deck.guesses.push_back(message("import.guess.version", deck.pieces[aces[0]].name, deck.pieces[aces[1]].name));
    if (faces_in(deck) < least_named_cards) deck.numbered = numbered_faces(files);
    return deck;
}

// KDE's index.desktop has "Name=Oxygen", and the second line of PySolFC's config.txt "id;Name".
std::string stated_name(const Bundle& bundle) {
    for (const BundledFile& file : bundle) {
        if (is_picture_name(file.name)) continue;
        const auto bytes = file.read();
        if (!bytes) continue;
        const auto decoded = decode_text(**bytes);
        if (!decoded || decoded->text.empty()) continue;
        if (file.name.ends_with(".desktop")) return desktop_entry(decoded->text, "Name");
        const std::vector<std::string_view> lines = split(decoded->text, '\n');
        if (lines.size() > 1 && lines[0].starts_with("PySol")) return std::string(trimmed(split(lines[1], ';').back()));
    }
    return {};
}

Result<FoundDeck, Problem> deck_in_bundle(const Bundle& bundle, const Path& path) {
    FoundDeck deck = deck_of_pictures(bundle);
    if (faces_in(deck) >= least_named_cards || !deck.numbered.empty()) return deck;
    if (deck.pieces.size() == 1 && faces_in(deck) == 0) return deck_in_file(deck.pieces.front().file);
    std::optional<Result<FoundDeck, Problem>> drawn;
    for (const DeckPiece& piece : deck.pieces) {
        if (!is_svg_name(piece.name)) continue;
        auto found = deck_in_file(piece.file);
        if (found && found->sheet) continue;
        if (found && drawn && *drawn) return Problem{path.string(), 1, {}, message("import.several_decks")};
        if (!drawn || found) drawn = std::move(found);
    }
    if (drawn) return *std::move(drawn);
    if (deck.pieces.empty()) return Problem{path.string(), 1, {}, message("import.no_pictures")};
    return deck;
}

// One card's picture, or a deck's description, stands for the folder that it is in.
bool stands_for_folder(const Path& path) {
    const std::string name = path.filename().string();
    if (name == "index.desktop" || name == "config.txt") return true;
    if (!is_picture_name(name) || !picture_named(name) || !fs::is_regular_file(path)) return false;
    const auto beside = bundle_of_folder(path.parent_path());
    return beside && faces_in(deck_of_pictures(*beside)) >= least_named_cards;
}

} // namespace

std::shared_ptr<const Image> FoundDeck::sheet_picture() const {
    constexpr float longest = 1400;
    const Vec2 size = sheet_size * (longest / std::max(sheet_size.x, sheet_size.y));
    if (drawing) return std::make_shared<const Image>(drawing->part("", {{}, sheet_size}).image(size));
    const int surplus = static_cast<int>(sheet_size.x / size.x);
    return surplus > 1 ? std::make_shared<const Image>(reduced(*bitmap, surplus)) : bitmap;
}

void FoundDeck::lay_grid(const SheetGrid& grid) {
    for (Picture picture = 0; picture < pack_size && !sheet; ++picture) {
        const auto cell = grid.cell_of(picture);
        cards[picture] = cell && *cell < count_of(numbered) ? Candidates{{numbered[*cell]}} : Candidates{};
    }
    if (!sheet) return;
    pieces.clear();
    pieces.reserve(grid.cells());
    for (int cell = 0; cell < grid.cells(); ++cell)
        pieces.push_back({"#" + std::to_string(cell + 1), *sheet, "", false, grid.box(cell, sheet_size)});
    for (Picture picture = 0; picture < deck_pictures; ++picture) {
        const auto cell = grid.cell_of(picture);
        cards[picture] = cell ? Candidates{{*cell}} : Candidates{};
    }
}

Result<FoundDeck, Problem> find_deck(const Path& given) {
    std::error_code error;
    Path path = fs::absolute(given, error).lexically_normal();
    if (!fs::exists(path, error)) return lone_file(given).problem(lone_file(given).fault.value_or(Message{}));
    if (!path.has_filename() || stands_for_folder(path)) path = path.parent_path();
    const bool is_folder = fs::is_directory(path, error);
    if (!is_folder && !is_archive_name(path.string())) return deck_in_file(lone_file(path));
    const auto bundle = is_folder ? bundle_of_folder(path) : bundle_of_archive(path);
    if (!bundle) return bundle.error();
    auto deck = deck_in_bundle(*bundle, path);
    if (deck) deck->name = stated_name(*bundle);
    if (deck && deck->name.empty()) deck->name = deck_name_of(path);
    return deck;
}

std::string desktop_entry(std::string_view text, std::string_view key) {
    for (const std::string_view line : split(text, '\n')) {
        const std::size_t equals = line.find('=');
        if (equals != std::string_view::npos && trimmed(line.substr(0, equals)) == key)
            return std::string(trimmed(line.substr(equals + 1)));
    }
    return {};
}

std::string deck_name_of(const Path& path) {
    std::string name = composed(decode_name(path.stem().string()));
    if (name.ends_with(".tar")) name.resize(name.rfind('.'));
    if (name.starts_with("cardset-") || name.starts_with("svg-")) name.erase(0, name.find('-') + 1);
    std::ranges::replace_if(
        name, [](char letter) { return letter == '_' || letter == '-'; }, ' ');
    const std::string_view initial = first_letters(name, 1);
    return upper_case(initial) + name.substr(initial.size());
}

} // namespace baize
