// What the duel's table shows while a move is told, and where it is set.

#include "core/data/json.hpp"
#include "core/games/duel/room/duel_content.hpp"
#include "tests/driver/staged_duels.hpp"
#include "tests/ui/ui_test.hpp"

using namespace baize;
using namespace baize::test;

namespace {

// Every text of every frame.
std::set<std::string> texts_during(
    Driver& d, const std::function<void()>& scene, const std::function<void()>& each_frame = [] {}) {
    std::set<std::string> texts;
    d.after_frame = [&] {
        texts.insert(widgets::kit().shown.texts.begin(), widgets::kit().shown.texts.end());
        each_frame();
    };
    scene();
    d.after_frame = [] {};
    return texts;
}

std::uint64_t backdrop_of(Driver& d) {
    d.settle();
    return d.textures.alive.at(d.shell.picture().felt);
}

} // namespace

TEST_CASE("each great moment is announced, in words that fit a small window") {
    FirstStart d;
    d.size = {800, 600};
    const std::string language = GENERATE("en", "ko", "pseudo");
    d.set([&](Settings& settings) { settings.player.language = language; });
    const std::map<Staged, std::vector<Message>> announced{
        {Staged::fusion, {message("duelling.show.spell"), message("duelling.show.fusion")}},
        {Staged::ritual, {message("duelling.show.ritual")}},
        {Staged::chain,
         {message("duelling.show.link", 2), message("duelling.show.link", 3), message("duelling.show.negated")}},
        {Staged::finish,
         {message("duelling.show.battle"), message("duelling.show.finisher"), message("duelling.show.victory")}}};
    for (const auto& [board, messages] : announced) {
        open_staged(d, board);
        std::vector<std::string> clipped;
        const auto texts = texts_during(
            d, [&d, which = board] { act_out(d, which); },
            [&] { std::ranges::copy(widgets::kit().shown.clipped, std::back_inserter(clipped)); });
        for (const Message& each : messages) CHECK(texts.contains(d.content.words()(each)));
        CHECK_THAT(clipped, Catch::Equals(std::vector<std::string>()));
    }
}

TEST_CASE("a chain is stacked link by link, and unwound") {
    FirstStart d;
    open_staged(d, Staged::chain);
    std::vector<int> heights{0};
    texts_during(
        d, [&] { act_out(d, Staged::chain); },
        [&] {
            if (const int height = duel_screen(d).chain().height(); height != heights.back()) heights.push_back(height);
        });
    CHECK(heights == std::vector{0, 1, 2, 3, 2, 1, 0});
}

TEST_CASE("no link of a chain lingers once the table has jumped") {
    FirstStart d;
    open_staged(d, Staged::chain);
    by_pointer(d, choice(d, duel::Act::activate, "storm"));
    REQUIRE(duel_screen(d).chain().height() > 0);
    local_duel(d).undo();
    d.frame(0.01F);
    CHECK(duel_screen(d).chain().height() == 0);
}

TEST_CASE("an attacker carries its true ATK to its target, and the damage is written large") {
    FirstStart d;
    open_staged(d, Staged::attack);
    const duel::CardId fox = piece_of(d, "fox");
    const duel::Place place = place_of(duel_table(d), fox);
    float highest = HUGE_VALF;
    const auto texts = texts_during(
        d, [&] { act_out(d, Staged::attack); },
        [&] {
            const ui::DuelScreen& screen = duel_screen(d);
            highest = std::min(highest, screen.stage().as_drawn(screen.arrangement()).find(place)->rect.centre().y);
            CHECK(duel_table(d).pieces[fox].atk == 2300);
        });
    CHECK(highest < duel_screen(d).arrangement().strip.max.y);
    CHECK(texts.contains("−700"));
}

TEST_CASE("a new turn is never shown in the last one's end phase") {
    FirstStart d;
    start_duel(d, 0);
    int ended_on = 0;
    const auto texts = texts_during(
        d,
        [&] {
            by_pointer(d, {0, duel::Act::end});
        },
        [&] {
            const auto& now = duel_play(d).narrator().now();
            if (now && now->event.what == duel::Happened::turn) {
                ended_on = duel_table(d).turn;
                CHECK(duel_table(d).phase == duel::Phase::draw);
            }
        });
    CHECK(ended_on >= 2);
    CHECK(texts.contains(d.content.words()("duelling.show.turn_of", duel_screen(d).names()[1])));
}

TEST_CASE("under reduced motion nothing shakes, flashes or flies apart") {
    const bool calm = GENERATE(false, true);
    FirstStart d;
    d.set([&](Settings& settings) { settings.display.reduced_motion = calm; });
    open_staged(d, Staged::attack);
    bool shook = false;
    bool lit = false;
    const auto texts = texts_during(
        d, [&] { act_out(d, Staged::attack); },
        [&] {
            shook = shook || duel_screen(d).stage().effects().jolt() != Vec2{};
            lit = lit || (!duel_play(d).narrator().shows(ui::Spectacle::banner) && !d.shell.picture().flecks.empty());
        });
    CHECK(shook != calm);
    CHECK(lit != calm);
    CHECK(texts.contains("−700"));
}

TEST_CASE("a click skips a spectacle, and nothing of it lingers") {
    FirstStart d;
    open_staged(d, Staged::chance);
    d.click(point_on(d, piece_of(d, "dice")));
    d.click("card.menu.0");
    d.wait_until([&] { return duel_play(d).narrator().shows(ui::Spectacle::die); });
    d.click(duel_screen(d).arrangement().strip.min + Vec2{2, 2});
    CHECK(duel_table(d).sides[1].life < 8000);
    CHECK_FALSE(duel_play(d).narrator().shows(ui::Spectacle::die));
    CHECK_FALSE(duel_screen(d).stage().effects().busy());
}

TEST_CASE("a name in the log is pointed at to read its card") {
    FirstStart d;
    open_staged(d, Staged::attack);
    act_out(d, Staged::attack);
    REQUIRE_FALSE(d.shows("DEF 1000"));
    const std::string boar = "log.card." + std::to_string(duel_play(d).rules().face_of("boar"));
    d.send(widgets::PointerMoved{d.rect_of(boar).centre()});
    d.flush();
    CHECK(d.shows("DEF 1000"));
}

TEST_CASE("the field fills windows of any shape, and nothing on it overlaps") {
    const auto [size, least_card] = GENERATE(std::pair(Vec2{1366, 768}, 115.0F), std::pair(Vec2{800, 600}, 85.0F),
                                             std::pair(Vec2{1920, 1080}, 175.0F), std::pair(Vec2{760, 1200}, 115.0F));
    FirstStart d;
    d.size = size;
    open_staged(d, Staged::attack);
    const duel::Arrangement& table = duel_screen(d).arrangement();
    CHECK(table.card_size.y >= least_card);
    CHECK(table.floor.width() > 0.6F * size.x);
    CHECK(d.says("duelling.point_to_read"));
    for (const duel::Lot& lot : table.lots) {
        CHECK((lot.rect.min.x >= 0 && lot.rect.max.x <= size.x && lot.rect.max.y <= size.y));
        for (const duel::Lot& other : table.lots) {
            if (&other < &lot) CHECK(overlap_area(lot.rect, other.rect) == 0);
        }
    }
}

TEST_CASE("the table follows an edit of its arena") {
    FirstStart d(Painting::done);
    d.size = {800, 600};
    open_staged(d, Staged::attack);
    d.shell.open_editor(editor::Tab::arena);
    const std::uint64_t before = backdrop_of(d);
    d.choose("arena.scenery", "clouds");
    CHECK(backdrop_of(d) != before);
}

TEST_CASE("an arena travels with a room's content, and content without one has the usual arena") {
    room::DuelContent content;
    content.ruleset = "duel";
    content.rules = duel::Rules(*shipped().find<duel::Ruleset>("duel"), {});
    content.frame = *shipped().find<CardFrame>("standard");
    content.layout = *shipped().find<DuelLayout>("standard");
    content.arena = *shipped().find<Arena>("reef");
    const Value tree = *parse_json(room::write_content(content));
    const auto arena_in = [](const Value& sent) {
        return (*room::read_duel_content(sent))->as<room::DuelContent>()->arena;
    };
    CHECK(arena_in(tree) == content.arena);
    Value::Table older = *tree.as<Value::Table>();
    std::erase_if(older, [](const Member& member) { return member.key == "arena"; });
    Arena usual = *shipped().find<Arena>(std::string(Arena::standard));
    usual.name = {};
    CHECK(arena_in(older) == usual);
}
