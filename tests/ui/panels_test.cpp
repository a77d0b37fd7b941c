#include "core/games/solitaire/lab/study.hpp"
#include "tests/ui/editing.hpp"

#include <fmt/core.h>

using namespace baize;
using namespace baize::test;

namespace {

const Layout& columns_of(Driver& d) { return *d.content.catalog().find<Layout>(d.game().variant().ruleset.layout); }
const boards::Shape& shape_of(Driver& d) { return std::get<boards::Rules>(d.game().rules()).shape; }

void shift_click(Driver& d, const std::string& control) {
    d.send(widgets::KeyChanged{Key::shift, true});
    d.click(control);
    d.send(widgets::KeyChanged{Key::shift, false});
    d.flush();
}

} // namespace

TEST_CASE("the rules text follows an edit") {
    Editing d;
    CHECK(d.says(message("how_to.stock.draw", 3)));
    d.click("rules.stock.draw.more");
    CHECK(d.says(message("how_to.stock.draw", 4)));
}

TEST_CASE("piles are dragged to another side, together, and line up with columns") {
    Editing d("klondike-1");
    d.click("editor.tab.2");
    const Rect stock = d.rect_of("layout.piles.1");
    d.drag(stock.centre(), stock.centre() + Vec2{stock.width() * 0.45F, 0});
    d.click("layout.mode.1");
    const Arrangement& table = d.screen().arrangement();
    CHECK(table.find(spot(Area::stock))->slot.x == Approx(table.find(column(2))->slot.x).margin(1));

    d.click("layout.mode.0");
    shift_click(d, "layout.piles.2");
    const Vec2 from = d.rect_of("layout.piles.2").centre();
    d.drag(from, {from.x, d.shell.picture().clip.max.y - 70});
    CHECK(columns_of(d).stock.side == Side::bottom);
    CHECK(columns_of(d).foundations.side == Side::bottom);
    d.press(Key::z, Key::control);
    CHECK(columns_of(d).foundations.side == Side::top);
    CHECK(d.game().moves_made() == 2);
}

TEST_CASE("a fan is set by its knob, and the longest pile stays inside any window") {
    Editing d;
    d.click("editor.tab.2");
    const float before = columns_of(d).fans.face_up;
    const Vec2 knob = d.rect_of("layout.handle.fans.face_up").centre();
    d.drag(knob, knob - Vec2{0, 40});
    CHECK(columns_of(d).fans.face_up < before);
    CHECK(d.rect_of("layout.handle.fans.face_up").centre().y == Approx(knob.y - 40).margin(6));

    const std::size_t quads = d.shell.picture().quads.size();
    d.click("layout.longest");
    d.click("layout.left_handed");
    d.choose("layout.window", "9:16");
    const TablePicture& picture = d.shell.picture();
    CHECK(picture.quads.size() == quads + 9);
    CHECK(picture.clip.width() / picture.clip.height() == Approx(9.0 / 16).margin(0.01));
    CHECK(d.rect_of("layout.piles.1").min.x > d.rect_of("layout.piles.2").min.x);
    for (const Quad& quad : picture.quads)
        CHECK(united(picture.clip, Rect::at(quad.at, picture.card_size)) == picture.clip);
}

TEST_CASE("wings are made by dragging: the rows and the fan by their knobs, and the foundations into the middle") {
    Editing d("freecell");
    d.click("editor.tab.2");
    const auto pull = [&](const std::string& key, Vec2 cards) {
        const Vec2 knob = d.rect_of("layout.handle." + key).centre();
        const Vec2 card = d.shell.picture().card_size;
        d.drag(knob, knob + Vec2{cards.x * card.x, cards.y * card.y});
    };
    pull("columns.rows", {0, 1.5F});
    CHECK(columns_of(d).columns.rows == 4);
    pull("columns.fan", {-0.4F, 0});
    CHECK(columns_of(d).columns.fan == Fan::outward);
    d.drag(d.rect_of("layout.piles.2").centre(), d.shell.picture().clip.centre());
    CHECK(columns_of(d).foundations.side == Side::middle);

    d.click("layout.mode.1");
    d.settle();
    const Gesture hint = d.game().quick_hints().front();
    const int moves = d.game().moves_made();
    d.by_mouse(hint);
    CHECK(d.game().moves_made() == moves + 1);
}

TEST_CASE("a shape's cards are banded, moved and removed, and its covers and groups follow") {
    Editing d("tripeaks");
    d.click("editor.tab.2");
    const Rect peak = d.rect_of("shape.places.1");
    d.drag(peak.centre() - Vec2{0, peak.height() / 4}, peak.centre() - Vec2{0, peak.height() * 0.75F});
    CHECK(shape_of(d).places[0].covered_by.empty());

    const Rect moved = d.rect_of("shape.places.1");
    d.drag(moved.min - Vec2{30, 4}, moved.min + Vec2{6, 6});
    d.press(Key::erase);
    CHECK(shape_of(d).places.size() == 27);
    CHECK(shape_of(d).groups.size() == 2);
    CHECK(shape_of(d).groups[1].places == std::vector{2});

    d.click("shape.tool.2");
    d.settle();
    d.click(d.point_on({spot(Area::stock), 1}));
    CHECK(d.game().moves_made() == 3);
    CHECK(d.says("label.playtest"));
}

TEST_CASE("the frame that removes the selected places offers none of their settings") {
    Editing d("monte-carlo");
    d.click("editor.tab.2");
    d.settle();
    d.click(d.rect_of("shape.places.11").centre());
    REQUIRE(d.has("shape.starts_empty"));
    int frames_with_settings = 0;
    d.after_frame = [&] {
        if (d.shows("Cards: 24") && d.has("shape.starts_empty")) ++frames_with_settings;
    };
    d.click("shape.remove");
    d.settle();
    d.after_frame = [] {};
    CHECK(d.shows("Cards: 24"));
    CHECK(frames_with_settings == 0);
}

TEST_CASE("a scoring loop is warned of and played out") {
    Editing d;
    d.click("editor.tab.1");
    d.settle();
    CHECK(d.has("scoring.spread"));
    CHECK_FALSE(d.has("lab.show_loop"));
    d.fill_in("scoring.points.foundation_to_column.1", "-4");
    d.wait_until([&] { return d.has("lab.show_loop"); });
    d.click("lab.show_loop");
    const std::int64_t before = d.screen().play().score().total;
    CHECK(d.says("banner.demonstration"));
    d.wait(8);
    CHECK(d.screen().play().score().total == before + 3 * 6);
}

TEST_CASE("a skin is previewed large, beside another and colour-blind, with a warning for faint ink") {
    Editing d("klondike-3", Painting::done);
    d.click("editor.tab.3");
    d.settle();
    const std::uint64_t plain_sight = atlas_of(d);
    d.choose("skin.vision", "deuteranopia");
    d.settle();
    CHECK(atlas_of(d) != plain_sight);

    d.click("skin.view.1");
    CHECK(d.shell.picture().quads.size() == 1);
    CHECK(d.shell.picture().card_size.y > 400);
    d.click("skin.view.3");
    d.settle();
    REQUIRE(d.shell.picture_beside());
    CHECK(d.textures.alive.at(d.shell.picture_beside()->atlas) != atlas_of(d));

    CHECK_FALSE(d.has("notice.1"));
    d.fill_in("skin.suits.hearts", "#ffd0d0");
    CHECK(d.shows("Hearts: Its contrast with the paper is 1.3 to 1"));
    d.press(Key::f2);
    CHECK_FALSE(d.shell.picture_beside());
}

TEST_CASE("a picture dropped on the skin's tab becomes the back") {
    Editing d;
    d.click("editor.tab.3");
    d.shell.take_dropped(source_folder() / "assets/skins/plain/back.svg");
    d.settle();
    const std::string& image = d.content.catalog().find<Skin>("classic")->back.image;
    CHECK(text_of(d.path / "content/skins" / image) == text_of(source_folder() / "assets/skins/plain/back.svg"));
    CHECK(text_of(d.path / "content/skins" / image) != text_of(source_folder() / "assets/skins/classic/back.svg"));
    CHECK_FALSE(std::filesystem::exists(source_folder() / "assets/skins" / image));
}

TEST_CASE("the lab compares an edit on the same deals, exports them, and plays the one that is clicked", "[threads]") {
    Editing d("golf");
    d.fill_in("rules.name", "Golf");
    d.click("editor.tab.4");
    d.click("rules.match.wrap");
    d.wait_until([&] { return d.says("lab.stage_strong") || d.says("lab.stage_done"); });
    CHECK(d.shows("was 4"));

    d.click("lab.export");
    d.click("file.confirm");
    const std::string csv = text_of(d.path / "golf-deals.csv");
    CHECK(std::ranges::count(csv, '\n') == 1001);
    CHECK_THAT(csv, Catch::Contains("before_verdict"));

    d.click("lab.page.1");
    const std::uint64_t seed = winnable_seed("golf");
    d.click(d.rect_of("lab.deals").min + Vec2{13 * to_float(seed) - 6, 6});
    d.click("lab.watch");
    CHECK(d.game().deal() == Deal(Seed{seed}));
    d.settle();
    d.wait(40);
    CHECK(d.game().won());
    CHECK(d.player.history().empty());
}

TEST_CASE("a sweep plots one rule, and a click takes a value") {
    Editing d;
    d.click("editor.tab.4");
    d.click("lab.page.2");
    d.settle();
    CHECK(d.has("lab.curve.5"));
    CHECK_FALSE(d.has("lab.curve.6"));
    d.click("lab.curve.2");
    CHECK(rules_of(d).stock.draw == 2);
}

TEST_CASE("tuning offers the nearest rules, and takes them with a click") {
    Editing d("golf");
    d.click("editor.tab.4");
    d.click("lab.page.3");
    d.fill_in("lab.target", "90");
    d.click("lab.vary.match.wrap");
    d.click("lab.start");
    d.wait_until([&] { return d.has("lab.take.2"); });
    d.click("lab.take.1");
    CHECK(std::get<boards::Rules>(d.game().rules()).match.wrap);
    d.click("lab.take.2");
    CHECK_FALSE(std::get<boards::Rules>(d.game().rules()).match.wrap);
}
