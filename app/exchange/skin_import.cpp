#include "app/exchange/skin_import.hpp"

#include "core/base/text.hpp"
#include "core/catalog/pack.hpp"
#include "core/data/toml.hpp"
#include "core/data/write.hpp"
#include "core/profile/settings.hpp"

namespace baize {
namespace {

namespace fs = std::filesystem;

constexpr float widest_pixel_art = 64;

template <class Measure> auto median(const std::vector<const Cut*>& cuts, Measure measure) {
    std::vector<decltype(measure(*cuts.front()))> values;
    values.reserve(cuts.size());
    for (const Cut* cut : cuts) values.push_back(measure(*cut));
    std::ranges::sort(values);
    return values[values.size() / 2];
}

bool are_alike(Vec2 one, Vec2 other, float within) {
    return std::abs(one.x / other.x - 1) < within && std::abs(one.y / other.y - 1) < within;
}

// How most faces on such a canvas are trimmed, if this one is not: an ace's lone pip can look like a card.
std::optional<Rect> usual_trim(const Cut& cut, const SkinDraft& draft) {
    constexpr float same_canvas = 0.05F;
    constexpr float same_trim = 0.08F;
    std::vector<const Cut*> alike;
    for (Picture picture = 0; picture < back_picture; ++picture) {
        const Cut* other = draft[picture].cut.get();
        if (other && are_alike(other->canvas, cut.canvas, same_canvas)) alike.push_back(other);
    }
    if (count_of(alike) < least_named_cards) return std::nullopt;
    const Rect usual{{median(alike, [](const Cut& each) { return each.trim.min.x; }),
                      median(alike, [](const Cut& each) { return each.trim.min.y; })},
                     {median(alike, [](const Cut& each) { return each.trim.max.x; }),
                      median(alike, [](const Cut& each) { return each.trim.max.y; })}};
    const auto agrees = [&](const Cut* each) { return are_alike(each->trim.size(), usual.size(), same_trim); };
    const bool most_agree = 2 * std::ranges::count_if(alike, agrees) > count_of(alike);
    return most_agree && !agrees(&cut) ? std::optional(usual) : std::nullopt;
}

float to_thousandths(float number) { return std::round(number * 1000) / 1000; }

std::optional<Message> write_pictures(const SkinDraft& draft, const Path& folder) {
    std::map<std::string, const std::string*> files;
    for (Picture picture = 0; picture < deck_pictures; ++picture) {
        const Cut* cut = draft[picture].cut.get();
        if (cut) files[picture_text(picture) + cut->ending] = &cut->bytes;
        if (cut && cut->source) files[cut->source_name] = cut->source.get();
    }
    for (const auto& [name, bytes] : files) {
        if (auto failure = write_file(folder / name, *bytes)) return failure;
    }
    return std::nullopt;
}

bool has_files_in(const Skin& skin, std::string_view folder) {
    const auto is_inside = [&](std::string_view name) { return split(name, '/').front() == folder; };
    return is_inside(skin.face.images) || is_inside(skin.face.courts) ||
           std::ranges::any_of(single_files(skin), is_inside, &SkinFile::name);
}

// The folder that an earlier import of this skin made, unless another skin still uses it.
std::optional<Path> pictures_left_by(const std::string& id, const Catalog& catalog, const Path& skins) {
    const Skin* old = catalog.find<Skin>(id);
    if (!old || !old->face.images.starts_with(id) || Path(old->face.images).has_parent_path()) return std::nullopt;
    for (const auto& [other, entry] : catalog.all<Skin>().entries) {
        if (other != id && has_files_in(entry.value, old->face.images)) return std::nullopt;
    }
    return skins / old->face.images;
}

// The default skin, with the proportions, corners and paper that the draft's pictures have.
Skin skin_for(const SkinDraft& draft, const Catalog& catalog) {
    const auto usual = catalog.all<Skin>().shipped.find(Settings::default_skin);
    Skin skin = usual == catalog.all<Skin>().shipped.end() ? Skin{} : usual->second;
    std::vector<const Cut*> faces;
    bool has_courts = true;
    for (Picture picture = 0; picture < back_picture; ++picture) {
        if (draft[picture].cut) faces.push_back(draft[picture].cut.get());
        has_courts = has_courts && (draft[picture].cut || card_at(picture).rank < jack);
    }
    if (faces.empty()) return skin;
    if (has_courts) skin.face.courts.clear();
    const float aspect = median(faces, [](const Cut& cut) { return cut.size.y / cut.size.x; });
    skin.card.aspect = std::clamp(to_thousandths(aspect), least_aspect, most_aspect);
    skin.face.pixel_art =
        median(faces, [](const Cut& cut) { return std::min(cut.size.x, cut.size.y); }) <= widest_pixel_art;
    // Square corners are mostly a rounded card's, saved in a format that cannot leave them out.
    const float corner = median(faces, [](const Cut& cut) { return cut.corner; });
    skin.card.corner = corner < 0.01F && !skin.face.pixel_art ? 0.04F : std::min(to_thousandths(corner), 0.14F);
    // The default's inks need the default's paper.
    if (count_of(faces) < pack_size) return skin;
    skin.card.paper = rgb(median(faces, [](const Cut& cut) {
        const Colour rim = cut.rim.value_or(rgb(0xffffff));
        return static_cast<std::uint32_t>(rim.red << 16 | rim.green << 8 | rim.blue);
    }));
    return skin;
}

} // namespace

SkinPlace place_of(const FoundDeck& deck, const DeckPiece& piece, const SkinDraft& beside) {
    auto cut = cut_piece(deck, piece);
    if (const auto trim = cut ? usual_trim(*cut, beside) : std::nullopt) cut = cut_piece(deck, piece, trim);
    if (!cut) return {nullptr, piece.name, cut.error()};
    return {std::make_shared<const Cut>(*std::move(cut)), piece.name};
}

SkinDraft cut_deck(const FoundDeck& deck, const Proceed& proceed) {
    SkinDraft draft;
    for (Picture picture = 0; picture < deck_pictures && proceed(picture, deck_pictures); ++picture) {
        const Candidates& card = deck.cards[picture];
        if (card.pieces.empty()) continue;
        draft[picture] = place_of(deck, deck.pieces[card.pieces.front()]);
        draft[picture].ambiguous = card.ambiguous;
    }
    const SkinDraft alone = draft;
    for (Picture picture = 0; picture < back_picture; ++picture) {
        const auto trim = alone[picture].cut ? usual_trim(*alone[picture].cut, alone) : std::nullopt;
        if (!trim) continue;
        auto cut = cut_piece(deck, deck.pieces[deck.cards[picture].pieces.front()], trim);
        if (cut) draft[picture].cut = std::make_shared<const Cut>(*std::move(cut));
    }
    return draft;
}

Problems check_pieces(const FoundDeck& deck) {
    Problems problems;
    for (const Candidates& card : deck.cards) {
        const DeckPiece* piece = card.pieces.empty() ? nullptr : &deck.pieces[card.pieces.front()];
        if (!piece || piece->box || !piece->element.empty()) continue;
        const auto bytes = piece->file.read();
        if (!bytes) problems.push_back(bytes.error());
        const auto fault = bytes && !is_svg_name(piece->file.name) ? check_bitmap(**bytes) : std::nullopt;
        if (fault) problems.push_back(piece->file.problem(*fault));
    }
    return problems;
}

std::optional<Message> check_file_id(const std::string& id) {
    constexpr std::size_t longest = 100;
    const bool plain = !id.empty() && id.size() <= longest && id.find('/') == std::string::npos && trimmed(id) == id &&
                       !check_pack_name("skins/" + id + ".toml");
    return plain ? std::nullopt : std::optional(message("import.bad_id", id));
}

std::optional<Message> install_skin(const SkinDraft& draft, const std::string& id, const std::string& name,
                                    const Catalog& catalog, const ContentFolders& folders) {
    if (auto fault = check_file_id(id)) return fault;
    if (catalog.all<Skin>().shipped.contains(id)) return message("import.shipped_id", id);
    const Path skins = folders.user / name_of(Folder::skins);
    std::string folder = id;
    for (int number = 2; folders.find(Path(name_of(Folder::skins)) / folder); ++number)
        folder = id + "-" + std::to_string(number);

    Skin skin = skin_for(draft, catalog);
    skin.name = {{"en", name}};
    skin.face.images = folder;
    if (const auto& back = draft[back_picture].cut) skin.back.image = folder + "/back" + back->ending;

    // The skin's own file comes last, so that nothing ever loads half of it.
    const Path file = skins / (id + ".toml");
    std::error_code ignored;
    std::optional<Message> failure = write_pictures(draft, skins / folder);
    const auto kept = !failure && fs::exists(file, ignored) ? folders.move_to_trash(file) : Path();
    if (!failure) failure = kept ? write_file(file, to_toml(write(skin))) : kept.error();
    if (failure) {
        fs::remove_all(skins / folder, ignored);
        if (kept && !kept->empty()) fs::rename(*kept, file, ignored);
        return failure;
    }
    // If they cannot be moved they only take up room.
    if (const auto old = pictures_left_by(id, catalog, skins); old && *old != skins / folder)
        (void)folders.move_to_trash(*old);
    return std::nullopt;
}

} // namespace baize
