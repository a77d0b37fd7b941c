#include "app/games/duel/paint/duel_painter.hpp"

#include "app/games/duel/paint/duel_emblem.hpp"
#include "app/games/duel/paint/gradient.hpp"
#include "app/games/duel/paint/tag_mark.hpp"
#include "app/paint/back.hpp"
#include "app/paint/card_painter.hpp"
#include "core/base/text.hpp"
#include "core/games/duel/content/duel_text.hpp"

namespace baize {
namespace {

constexpr Colour black = rgb(0x000000);
constexpr Colour white = rgb(0xffffff);

Path font(const char* file) { return find_installation().fonts / file; }

void plate(cairo_t* cr, Rect box, Colour colour, Colour trim) {
    rounded_rectangle(cr, box, 5);
    set_colour(cr, colour);
    cairo_fill_preserve(cr);
    set_colour(cr, trim, 0.8);
    cairo_set_line_width(cr, 1.5);
    cairo_stroke(cr);
}

} // namespace

DuelFace::Tint tint_of(const duel::Card& card) {
    using Tint = DuelFace::Tint;
    if (!card.is_monster()) return card.kind == duel::Kind::spell ? Tint::spell : Tint::trap;
    if (card.is_token()) return Tint::token;
    if (card.is_fusion()) return Tint::fusion;
    if (card.summon == duel::Summoning::ritual) return Tint::ritual;
    return card.effects.empty() ? Tint::monster : Tint::effect_monster;
}

DuelFace face_of(const duel::Card& card, const Words& words, const duel::Library& library, duel::Medium medium) {
    return {card.id,
            words.name(card.name),
            card.art,
            card.crop,
            tint_of(card),
            card.is_monster() ? card.level : 0,
            card.atk,
            card.def,
            duel::type_line(words, card),
            duel::face_text(words, card, library, medium),
            card.tags};
}

Colour colour_of(DuelFace::Tint tint, const CardFrame& frame) {
    const FrameColours& all = frame.colours;
    return std::array{
        all.monster, all.effect_monster, all.token, all.spell, all.trap, all.fusion, all.ritual}[static_cast<int>(
        tint)];
}

std::optional<Message> missing_letters_of(const duel::Card& card) {
    std::string all;
    for (const LocalText* text : {&card.name, &card.flavour, &card.text}) {
        for (const auto& [language, own] : *text) all += own + " ";
    }
    for (const duel::Word& tag : card.tags) all += tag.text + " ";
    return missing_letters(all);
}

Path in_cards(const std::string& name) { return Path(name_of(Folder::cards)) / name; }

Result<Path, Message> find_card_art(const ContentFolders& folders, const std::string& name) {
    const Path relative = name;
    if (relative.has_root_path() || std::ranges::count(relative, Path("..")) > 0)
        return message("problem.image_outside", name);
    const auto path = folders.find(in_cards(name));
    if (!path) return message("problem.no_such_picture", name);
    return *path;
}

Result<Art, Message> load_card_art(const ContentFolders& folders, const std::string& name) {
    const auto path = find_card_art(folders, name);
    if (!path) return path.error();
    return load_art(*path);
}

ArtSource art_in(ContentFolders folders) {
    return [folders = std::move(folders)](const std::string& name) { return load_card_art(folders, name); };
}

DuelPainter::DuelPainter(CardFrame frame, ArtSource source)
    : frame_(std::move(frame)), source_(std::move(source)),
      bold_(typeface_file(frame_.typeface),
            frame_.typeface == Typeface::sans ? font("korean_bold.ttf") : typeface_file(frame_.typeface)),
      plain_(font("text.ttf"), font("korean.ttf")) {}

const Art* DuelPainter::art(const std::string& name) {
    if (name.empty()) return nullptr;
    if (std::exchange(art_name_, name) != name) {
        auto loaded = source_(name);
        art_ = loaded ? std::optional(*std::move(loaded)) : std::nullopt;
    }
    return art_ ? &*art_ : nullptr;
}

void DuelPainter::picture(cairo_t* cr, const DuelFace& face, Rect box) {
    plate(cr, box.grown(1.5F), frame_.inks.trim, frame_.inks.trim);
    const Saved saved(cr);
    rounded_rectangle(cr, box, 3.5);
    cairo_clip(cr);
    const Art* own = art(face.art);
    if (!own) return paint_emblem(cr, face.id, colour_of(face.tint, frame_), box);
    own->draw_cropped(cr, box, face.crop);
}

void DuelPainter::level(cairo_t* cr, int level, Vec2 centre, float radius) const {
    star_outline(cr, centre, radius, 8, 0.8F);
    set_colour(cr, frame_.inks.level);
    cairo_fill_preserve(cr);
    set_colour(cr, frame_.inks.trim);
    cairo_set_line_width(cr, radius / 9);
    cairo_stroke(cr);
    bold_.line(cr, std::to_string(level), Rect{centre, centre}.grown(radius * 0.62F), radius * 1.25F, 0.5F);
}

void DuelPainter::marks(cairo_t* cr, const DuelFace& face, Vec2 first, float radius) const {
    constexpr int most = 2;
    int painted = 0;
    for (const duel::Word& tag : face.tags) {
        const auto mark = std::ranges::find(frame_.marks, tag.text, &TagMark::tag);
        if (mark == frame_.marks.end() || painted == most) continue;
        paint_tag_mark(cr, *mark, bold_, frame_.inks.trim, first - Vec2{0, 2.1F * radius * to_float(painted++)},
                       radius);
    }
}

void DuelPainter::text_box(cairo_t* cr, const DuelFace& face, Rect box) const {
    plate(cr, box, frame_.inks.paper, frame_.inks.trim);
    Rect inner = box.grown(-5);
    set_colour(cr, mixed(colour_of(face.tint, frame_), frame_.inks.text, 0.55F));
    bold_.line(cr, face.type_line, Rect::at(inner.min, {inner.width(), 11}), 10.5F);
    inner.min.y += 14;
    set_colour(cr, frame_.inks.text);
    if (face.level > 0) {
        inner.max.y -= 15;
        const std::string strengths = "ATK " + std::to_string(face.atk) + "   DEF " + std::to_string(face.def);
        bold_.line(cr, strengths, Rect::at({inner.min.x, inner.max.y + 3}, {inner.width(), 13}), 14, 1);
    }
    plain_.paragraphs(cr, face.text, inner, 12);
}

void DuelPainter::summary(cairo_t* cr, const DuelFace& face, Rect box) const {
    plate(cr, box, frame_.inks.paper, frame_.inks.trim);
    const Rect inner = box.grown(-7);
    if (face.level == 0) {
        set_colour(cr, mixed(colour_of(face.tint, frame_), frame_.inks.text, 0.45F));
        const std::string_view kind = std::string_view(face.type_line).substr(0, face.type_line.find(" · "));
        return bold_.line(cr, kind, inner, 40, 0.5F);
    }
    const float middle = inner.centre().x;
    set_colour(cr, frame_.inks.text);
    bold_.line(cr, std::to_string(face.atk), {inner.min, {middle + 5, inner.max.y}}, 52, 0.5F);
    set_colour(cr, frame_.inks.text, 0.62);
    bold_.line(cr, std::to_string(face.def), {{middle + 20, inner.min.y}, inner.max}, 40, 0.5F);
    cairo_rectangle(cr, middle + 11, inner.min.y + 8, 2.5, inner.height() - 16);
    cairo_fill(cr);
}

void DuelPainter::paint(cairo_t* cr, const DuelFace& face, bool with_text, float bleed) {
    const Saved saved(cr);
    const Colour colour = colour_of(face.tint, frame_);
    const Gradient ground(cairo_pattern_create_linear(0, 0, card_box.x / 3, card_box.y));
    add_stop(ground, 0, mixed(colour, white, 0.3F * frame_.shading));
    add_stop(ground, 1, mixed(colour, black, frame_.shading));
    cairo_set_source(cr, ground.get());
    cairo_rectangle(cr, -bleed, -bleed, card_box.x + 2 * bleed, card_box.y + 2 * bleed);
    cairo_fill(cr);

    const Rect inner = Rect{{}, card_box}.grown(-frame_.border);
    const Rect title = Rect::at(inner.min, {inner.width(), with_text ? 27.0F : 46.0F});
    const Rect window = Rect::at({inner.min.x, title.max.y + 5}, {inner.width(), inner.width() / art_aspect});
    const Rect foot{{inner.min.x, window.max.y + 6}, inner.max};
    plate(cr, title, mixed(colour, black, 0.55F), frame_.inks.trim);
    picture(cr, face, window);
    Rect name{title.min + Vec2{7, 0}, title.max - Vec2{7, 0}};
    if (face.level > 0 && with_text) {
        name.max.x -= 25;
        level(cr, face.level, {title.max.x - 12, title.centre().y}, 17);
    } else if (face.level > 0) {
        level(cr, face.level, {window.min.x + 24, window.max.y - 26}, 33);
    }
    const float mark = with_text ? 15 : 29;
    marks(cr, face, window.max - Vec2{0.8F, 0.9F} * mark, mark);
    set_colour(cr, frame_.inks.name);
    bold_.line(cr, face.name, name, with_text ? 17 : 33, with_text ? 0 : 0.5F);
    if (with_text) {
        text_box(cr, face, foot);
    } else {
        summary(cr, face, foot);
    }
}

void DuelPainter::paint_back(cairo_t* cr, float bleed) {
    const Saved saved(cr);
    const Rect whole{{}, card_box};
    cairo_rectangle(cr, -bleed, -bleed, card_box.x + 2 * bleed, card_box.y + 2 * bleed);
    cairo_clip(cr);
    set_colour(cr, frame_.inks.trim);
    cairo_paint(cr);
    if (const Art* own = art(frame_.back)) return draw_back_picture(cr, *own, whole, {}, bleed);
    rounded_rectangle(cr, whole.grown(-frame_.border), 6);
    cairo_clip(cr);
    paint_emblem(cr, frame_.back, frame_.colours.monster, whole.grown(-70));
}

Image DuelPainter::image(const DuelFace* face, Vec2 size) {
    Image card(std::max(to_int(size.x), 1), std::max(to_int(size.y), 1));
    const Canvas canvas = canvas_on(card);
    cairo_scale(canvas.get(), to_float(card.width) / card_box.x, to_float(card.height) / card_box.y);
    if (face) {
        paint(canvas.get(), *face, size.x >= least_width_for_text);
    } else {
        paint_back(canvas.get());
    }
    return card;
}

} // namespace baize
