#include "app/exchange/found_deck.hpp"
#include "app/exchange/installed_decks.hpp"
#include "app/io/zip.hpp"
#include "tests/exchange/support.hpp"
#include "tests/support/split_hangul.hpp"

#include <stb_image_write.h>

using namespace baize;
using namespace baize::test;
namespace fs = std::filesystem;

namespace {

// Two colours in a palette of 128, with a clear code so often that no code is longer than a byte.
std::string made_gif(Picture picture) {
    constexpr char width = 20;
    constexpr char height = 30;
    const Colour patch = patch_of(picture);
    std::string gif = std::string("GIF87a") + std::string{width, 0, height, 0, '\xF6', 0, 0};
    std::string palette(128 * 3, '\xFF');
    palette.replace(3, 3,
                    {static_cast<char>(patch.red), static_cast<char>(patch.green), static_cast<char>(patch.blue)});
    gif += palette + std::string{',', 0, 0, 0, 0, width, 0, height, 0, 0, 7};
    for (int y = 0; y < height; ++y) {
        gif += {width + 1, '\x80'};
        for (int x = 0; x < width; ++x) gif += static_cast<char>(x > 3 && x < 16 && y > 3 && y < 26);
    }
    return gif + std::string{1, '\x81', 0, ';'};
}

std::string made_bmp(Picture picture) {
    const Image card = made_card(picture);
    std::vector<std::uint8_t> channels;
    for (const std::uint32_t pixel : card.pixels)
        channels.insert(channels.end(), {rgb(pixel).red, rgb(pixel).green, rgb(pixel).blue});
    std::string bmp;
    stbi_write_bmp_to_func(
        [](void* out, void* data, int size) { static_cast<std::string*>(out)->append(static_cast<char*>(data), size); },
        &bmp, card.width, card.height, 3, channels.data());
    return bmp;
}

std::string made_svg(Picture picture) {
    return R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 80 120"><rect width="80" height="120" fill=")" +
           to_text(patch_of(picture)) + R"("/></svg>)";
}

} // namespace

TEST_CASE("a folder of pictures in any format becomes a skin with the same proportions") {
    const User user;
    const std::array<std::pair<const char*, Naming>, 5> formats{
        {{".png", [](Picture picture) { return made_png(picture); }},
         {".JPG", [](Picture picture) { return encode_jpeg(made_card(picture)); }},
         {".gif", made_gif},
         {".bmp", made_bmp},
         {".svg", made_svg}}};
    for (Picture picture = 0; picture < deck_pictures; ++picture) {
        const auto& [ending, bytes] = formats[picture % formats.size()];
        user.put("old_friend/" + picture_text(picture) + ending, bytes(picture));
    }
    succeeds(user.import_skin(user.path / "old_friend"));
    fs::remove_all(user.path / "old_friend");
    CHECK_THAT(user.wrong_cards(), Catch::Equals(Texts{}));
    CHECK(user.skin().card.aspect == 1.5F);
    CHECK(user.skin().name.at("en") == "Old friend");
    CHECK_FALSE(user.skin().face.pixel_art);
}

TEST_CASE("pixel art on square canvases loses its margins and stays sharp") {
    const User user;
    succeeds(user.import_skin(write_deck(user.path / "deck", [](Picture picture) {
        return made_png(picture, {40, 60}, {12, 2});
    })));
    const Skin skin = user.skin();
    CHECK(skin.card.aspect == 1.5F);
    CHECK(skin.face.pixel_art);
    const Image large = load_skin_art(skin, user.folders).back.value().image({400, 600});
    std::set<std::uint32_t> across;
    for (int x = 0; x < large.width; ++x) across.insert(large.at(x, 300));
    CHECK(across.size() == 2);
}

TEST_CASE("a PySolFC cardset gives its name, and its other pictures are passed over") {
    const User user;
    for (Picture picture = 0; picture < pack_size; ++picture)
        user.put(fmt::format("set/{:02}{}.gif", picture % king + 1, "cdhs"[picture / king]), made_gif(picture));
    user.put("set/back01.gif", made_gif(back_picture));
    for (const std::string other : {"bottom01", "l01", "shadow01", "shade"})
        user.put("set/" + other + ".gif", made_gif(0));
    succeeds(
        user.import_skin(user.put("set/config.txt", "PySolFC solitaire cardset;4;.gif;1;52;1,10;0\nid;Little Set\n")));
    CHECK_THAT(user.wrong_cards(), Catch::Equals(Texts{}));
    CHECK(user.skin().name.at("en") == "Little Set");
}

TEST_CASE("GNOME and KDE drawings are cut into their cards") {
    const auto [desktop, card] =
        GENERATE(std::pair(Desktop::gnome, Vec2{80, 120}), std::pair(Desktop::kde, Vec2{120, 80}),
                 std::pair(Desktop::kde_in_defs, Vec2{80, 120}), std::pair(Desktop::gnome_in_defs, Vec2{80, 120}));
    const User user;
    const std::string file = user.put("deck.svg", made_drawing(desktop, card));
    REQUIRE(run({"gzip", "-S", "z", file}).exit == 0);
    succeeds(user.import_skin(file + "z"));
    CHECK_THAT(user.wrong_cards(), Catch::Equals(Texts{}));
    CHECK(user.skin().card.aspect == Approx(card.y / card.x).margin(0.01));
}

TEST_CASE("of an archive's several sizes the finest is taken") {
    const User user;
    Archive files{{"__MACOSX/small/._AS.png", "clutter"}, {"readme.txt", "Enjoy"}};
    for (Picture picture = 0; picture < deck_pictures; ++picture) {
        files["카드/small/" + picture_text(picture) + ".png"] = made_png(0, {16, 24});
        files["카드/large/" + picture_text(picture) + ".png"] = made_png(picture);
    }
    const std::string archive = (user.path / GENERATE("deck.zip", "deck.tar.gz")).string();
    for (const auto& [name, bytes] : files) user.put("in/" + name, bytes);
    if (archive.ends_with(".zip"))
        REQUIRE_FALSE(write_file(archive, zipped(files)));
    else
        REQUIRE(run({"tar", "-czf", archive, "-C", (user.path / "in").string(), "."}).exit == 0);
    succeeds(user.import_skin(archive));
    CHECK_THAT(user.wrong_cards(), Catch::Equals(Texts{}));
}

TEST_CASE("a deck with Korean names imports as a Mac wrote it") {
    const User user;
    Archive files{{as_on_a_mac("뒷면.png"), made_png(back_picture)}};
    for (Picture picture = 0; picture < pack_size; ++picture) {
        const std::string suit = std::array{"클로버 ", "다이아 ", "하트 ", "스페이드 "}[picture / king];
        const std::string name = picture == 0 ? "첫 장" : suit + rank_label(card_at(picture).rank);
        files[as_on_a_mac(name + ".png")] = made_png(picture);
    }
    const std::string deck = as_on_a_mac("내 카드");
    for (const auto& [name, bytes] : files) user.put((Path(deck) / name).string(), bytes);
    REQUIRE_FALSE(write_file(user.path / (deck + ".zip"), zipped(files)));
    succeeds(user.import_skin(user.path / (deck + GENERATE("", ".zip")), {"--assign", "AC=첫 장.png"}));
    CHECK_THAT(user.wrong_cards(), Catch::Equals(Texts{}));
    CHECK(user.skin().name.at("en") == "내 카드");
}

TEST_CASE("a sprite sheet asks for its grid, and is cut by it") {
    const User user;
    // Laid out here, not by the grid that is being tested: hearts first, each row from 2 to Ace, and then the back.
    Image sheet(14 * 43 - 3 + 10, 4 * 59 - 3 + 10);
    const auto cell = [](int column, int row) {
        return Rect::at({to_float(5 + column * 43), to_float(5 + row * 59)}, {40, 56});
    };
    for (int row = 0; row < 4; ++row) {
        for (int column = 0; column < king; ++column)
            paint_made_card(sheet, parse_picture(std::string{"23456789TJQKA"[column], "HSDC"[row]}).value(),
                            cell(column, row));
    }
    paint_made_card(sheet, back_picture, cell(13, 1));
    const std::string file = user.put("sheet.png", encode_png(sheet, {.keeps_alpha = true}));
    user.check_refused(user.import_skin(file), {"sheet.png:1: ", "--columns"});
    succeeds(user.import_skin(file, {"--columns", "14", "--rows", "4", "--margin", "5", "--gap", "3", "--suits", "hsdc",
                                     "--ace-last", "--back", "28"}));
    CHECK_THAT(user.wrong_cards(), Catch::Equals(Texts{}));
    CHECK(user.skin().card.aspect == 1.4F);
}

TEST_CASE("missing and doubtful cards are named, and can be assigned or filled") {
    const User user;
    const Path deck = write_deck(user.path / "deck");
    fs::rename(deck / "QH.png", deck / "lady.png");
    fs::remove(deck / "2C.png");
    user.put("deck/10S.png", made_png(0));
    user.check_refused(user.import_skin(deck), {"missing cards: 2C, QH", "TS: could be 10S.png or TS.png"});
    succeeds(user.import_skin(deck, {"--assign", "QH=lady.png", "--assign", "ts=TS.png", "--fill"}));
    CHECK(user.wrong_cards() == Texts{"2C"});
}

TEST_CASE("importing a skin again puts the old one in the trash, and a shipped one is never replaced") {
    const User user;
    succeeds(user.import_skin(write_deck(user.path / "old", [](Picture /*picture*/) { return made_png(0); })));
    const Path deck = write_deck(user.path / "new");
    succeeds(user.import_skin(deck / "7D.png"));
    CHECK_THAT(user.wrong_cards(), Catch::Equals(Texts{}));
    CHECK(std::distance(fs::directory_iterator(user.folders.user / "skins"), {}) == 2);
    CHECK(std::distance(fs::directory_iterator(user.folders.trash() / "skins"), {}) == 2);
    CHECK(user.cli({"skin", "import", deck.string(), "--id", "classic"}).exit == 1);
    CHECK(user.cli({"skin", "import", deck.string(), "--id", "../out"}).exit == 2);
}

TEST_CASE("importing a skin again leaves the old pictures where another skin's table has one") {
    const User user;
    const Path deck = write_deck(user.path / "deck");
    succeeds(user.import_skin(deck));
    user.put("data/content/skins/other.toml", "[felt]\nimage = \"mine/AS.png\"\n");
    succeeds(user.import_skin(deck));
    CHECK(fs::exists(user.folders.user / "skins/mine/AS.png"));
}

TEST_CASE("an imported skin travels in a pack") {
    const User user;
    succeeds(user.import_skin(write_deck(user.path / "deck")));
    user.put("data/content/rules/ours.toml", "engine = \"piles\"\nskin = \"mine\"\n");
    const std::string pack = (user.path / "ours.zip").string();
    succeeds(user.cli({"pack", "export", "ours", pack}));
    const User other;
    succeeds(other.cli({"pack", "import", pack}));
    CHECK_THAT(other.wrong_cards(), Catch::Equals(Texts{}));
}

TEST_CASE("a deck is named after its file, with a capital in any script") {
    CHECK(deck_name_of("anglo_modern.svgz") == "Anglo modern");
    CHECK(deck_name_of("état-major.tar.gz") == "État major");
}

TEST_CASE("the decks of other games are found where they are installed") {
    const ScratchFolder share;
    const InstalledDecks installed(share.path);
    write_file(share.path / "PySolFC/cardset-old-west/13d.gif", "");
    write_file(share.path / "PySolFC/cardset-tarot/13d.gif", "");
    write_file(share.path / "PySolFC/cardset-tarot/14d.gif", "");
    Texts found;
    std::ranges::transform(installed_decks(), std::back_inserter(found),
                           [](const InstalledDeck& deck) { return deck.name + " " + deck.maker; });
    CHECK(found == Texts{"A1 GNOME", "B2 KDE", "Old west PySolFC"});
}
