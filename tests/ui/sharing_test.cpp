#include "tests/driver/duelling.hpp"
#include "tests/ui/editing.hpp"

using namespace baize;
using namespace baize::test;
namespace fs = std::filesystem;

namespace {

// The user's own copy of Klondike, on its scoring tab.
struct OwnGame : Editing {
    OwnGame() {
        from_menu(*this, "editor.copy");
        give_name(*this, "Mine");
        click("editor.tab.1");
    }

    bool scores_as_shipped(const std::string& game) {
        return records_key(*find_variant(content.catalog(), game)).mark == records_key(variant("klondike-3")).mark;
    }
};

} // namespace

TEST_CASE("an edit of a shared file touches the open game alone, unsaved, after a crash, and saved") {
    OwnGame d;
    d.fill_in("scoring.points.draw.1", "-1");
    d.press(Key::enter);
    CHECK_FALSE(d.scores_as_shipped("mine"));
    CHECK(d.scores_as_shipped("klondike-3"));
    CHECK(d.game().variant().scoring == *d.content.catalog().find<Scoring>("mine"));

    const ScratchFolder crashed;
    for (const char* folder : {"drafts", "content"})
        fs::copy(d.path / folder, crashed.path / folder, fs::copy_options::recursive);
    const ui::Content after_crash(ContentFolders::under(crashed.path));
    CHECK(find_variant(after_crash.catalog(), "mine") == find_variant(d.content.catalog(), "mine"));
    CHECK_FALSE(after_crash.plays_unsaved(files_that_play(after_crash.catalog(), "klondike-3")));

    SECTION("saved") {
        d.click("editor.save");
        CHECK(find_variant(load_content(d.content.folders()), "mine") == find_variant(d.content.catalog(), "mine"));
        CHECK_FALSE(fs::exists(d.path / "content/scoring/standard.toml"));
    }
    SECTION("saved from the game's tab") {
        d.click("editor.tab.0");
        d.click("editor.save");
        CHECK(find_variant(load_content(d.content.folders()), "mine") == find_variant(d.content.catalog(), "mine"));
    }
    SECTION("discarded") {
        from_menu(d, "editor.discard");
        d.click("answer.2");
        CHECK(d.scores_as_shipped("mine"));
    }
    CHECK(d.content.unsaved().empty());
    CHECK(d.content.problems().empty());
}

TEST_CASE("changing all who share a file is a choice, which lists them and can be taken back") {
    OwnGame d;
    d.fill_in("scoring.points.draw.1", "-1");
    d.click("editor.change_all");
    CHECK(d.shows(english().name(variant("klondike-1").ruleset.name)));
    CHECK_FALSE(d.scores_as_shipped("klondike-3"));
    CHECK(d.content.unsaved() == std::vector<FileId>{{Folder::scoring, "standard"}});
    CHECK(d.content.catalog().find<Scoring>("standard")->name == shipped().find<Scoring>("standard")->name);

    d.click("editor.change_all");
    CHECK(d.scores_as_shipped("klondike-3"));
    CHECK_FALSE(d.scores_as_shipped("mine"));
}

TEST_CASE("a ladder that shares an arena is listed once, by its name") {
    FirstStart d;
    start_duel(d, 0);
    d.shell.open_editor(editor::Tab::arena);
    d.settle();
    d.click("editor.change_all");
    CHECK(d.says(message("editor.changes_all", "The Grand Circuit")));
}

TEST_CASE("a shipped game with an edited layout is still a real game, and is saved as a copy with its own layout") {
    Editing d;
    d.click("editor.tab.2");
    const Rect slider = d.rect_of("layout.spacing.gap");
    d.drag(slider.centre(), slider.max - Vec2{20, 10});
    CHECK(d.sitting().slot == Slot::game("klondike-3"));
    CHECK(d.shell.midend().slot_for(d.game().variant().id).kind == SlotKind::game);
    d.click("editor.save");
    d.click("answer.3");
    give_name(d, "Airy");
    const Catalog saved = load_content(d.content.folders());
    CHECK(saved.find<Ruleset>("airy")->layout == "airy");
    CHECK(saved.find<Layout>("airy")->spacing.gap > saved.find<Layout>("columns")->spacing.gap);
    CHECK(d.content.unsaved().empty());
}

TEST_CASE("a copied skin has its own copies of its pictures") {
    Editing d;
    d.click("editor.tab.3");
    const Skin original = *d.content.catalog().find<Skin>(d.player.settings().skin);
    from_menu(d, "editor.copy");
    give_name(d, "Mine");
    const Skin copy = *d.content.catalog().find<Skin>("mine");
    const Path own = d.path / "content/skins";
    const Path given = source_folder() / "assets/skins";
    CHECK(copy.back.image.starts_with("mine/"));
    CHECK(text_of(own / copy.back.image) == text_of(given / original.back.image));
    CHECK(text_of(own / "mine/courts/QH.svg") == text_of(given / original.face.courts / "QH.svg"));
    CHECK(copy.face.courts == "mine/courts");
}
