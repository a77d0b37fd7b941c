#pragma once

#include "app/io/content_folders.hpp"
#include "app/paint/art.hpp"
#include "app/paint/atlas.hpp"
#include "app/paint/lettering.hpp"
#include "core/catalog/words.hpp"
#include "core/games/duel/card.hpp"
#include "core/games/duel/content/card_frame.hpp"
#include "core/games/duel/content/duel_text.hpp"

namespace baize {

inline constexpr float art_aspect = 1.2F; // width over height
inline constexpr Vec2 art_shape{art_aspect, 1};

// All that is printed on one duel card, in one language.
struct DuelFace {
    enum class Tint : std::uint8_t { monster, effect_monster, token, spell, trap, fusion, ritual };

    std::string id;
    std::string name;
    std::string art;
    duel::Crop crop;
    Tint tint = Tint::monster;
    int level = 0; // 0 unless it is a monster
    int atk = 0;
    int def = 0;
    std::string type_line;
    std::vector<std::string> text;
    std::vector<duel::Word> tags;

    bool operator==(const DuelFace&) const = default;
};

DuelFace face_of(const duel::Card& card, const Words& words, const duel::Library& library,
                 duel::Medium medium = duel::Medium::screen);
// A warning, if its name, tags or text have letters that no font has. They are taken in every language.
std::optional<Message> missing_letters_of(const duel::Card& card);
DuelFace::Tint tint_of(const duel::Card& card);
Colour colour_of(DuelFace::Tint tint, const CardFrame& frame);

// A card's picture, as its name is within a content folder.
Path in_cards(const std::string& name);
// A picture named relative to a `cards` folder, the user's before the shipped one.
Result<Path, Message> find_card_art(const ContentFolders& folders, const std::string& name);
Result<Art, Message> load_card_art(const ContentFolders& folders, const std::string& name);

// Gives the picture that a card or a frame names.
using ArtSource = std::function<Result<Art, Message>(const std::string& name)>;
ArtSource art_in(ContentFolders folders);

// Draws duel cards in `card_box`, onto any cairo surface. Use each painter from one thread.
class DuelPainter {
public:
    // Narrower cards leave their text out, and have larger numbers.
    static constexpr float least_width_for_text = 176;

    DuelPainter(CardFrame frame, ArtSource source);
    DuelPainter(CardFrame frame, ContentFolders folders) : DuelPainter(std::move(frame), art_in(std::move(folders))) {}

    const CardFrame& frame() const { return frame_; }

    // A card whose picture cannot be read gets an emblem. Its ground runs past the box by `bleed`.
    void paint(cairo_t* cr, const DuelFace& face, bool with_text, float bleed = 0);
    void paint_back(cairo_t* cr, float bleed = 0);
    // Stands in for the picture of that name, until another is painted.
    void lend(const std::string& name, Art art) {
        art_name_ = name;
        art_ = std::move(art);
    }
    // Without a face, the back.
    Image image(const DuelFace* face, Vec2 size);

private:
    const Art* art(const std::string& name);
    void picture(cairo_t* cr, const DuelFace& face, Rect box);
    void level(cairo_t* cr, int level, Vec2 centre, float radius) const;
    void marks(cairo_t* cr, const DuelFace& face, Vec2 first, float radius) const;
    void text_box(cairo_t* cr, const DuelFace& face, Rect box) const;
    void summary(cairo_t* cr, const DuelFace& face, Rect box) const;

    CardFrame frame_;
    ArtSource source_;
    Lettering bold_;
    Lettering plain_;
    // The last picture is kept, since cropping paints the same one again and again.
    std::string art_name_;
    std::optional<Art> art_;
};

} // namespace baize
