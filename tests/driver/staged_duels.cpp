#include "tests/driver/staged_duels.hpp"

#include "core/data/toml.hpp"

namespace baize::test {
namespace {

using duel::Act;

constexpr std::string_view staged_cards = R"(
[[card]]
id = "fox"
name = { en = "Cinder Fox", ko = "잿불 여우" }
art = "art/ashtail-fox.svg"
level = 4
atk = 1800
def = 900
tags = ["ember"]

[[card]]
id = "crab"
name = { en = "Harbour Crab", ko = "항구 게" }
art = "art/turret-crab.svg"
level = 3
atk = 900
def = 1500
tags = ["tide"]

[[card]]
id = "boar"
name = { en = "Thorn Boar", ko = "가시 멧돼지" }
art = "art/bramble-boar.svg"
level = 4
atk = 1600
def = 1000
tags = ["grove", "frost"]

[[card]]
id = "wyrm"
name = { en = "Threefold Wyrm", ko = "세 겹의 용" }
art = "art/caldera-wyrm.svg"
level = 9
atk = 3200
def = 2400
summon = "fusion"
tags = ["star"]
materials = [{ tag = "ember" }, { tag = "tide" }, { tag = "grove" }]

[[card]]
id = "knight"
name = { en = "Steam Knight", ko = "증기 기사" }
art = "art/furnace-knight.svg"
level = 6
atk = 2300
def = 1800
summon = "fusion"
tags = ["forge"]
materials = [{ tag = "ember" }, { tag = "tide" }]

[[card]]
id = "stag"
name = { en = "Moonlit Stag", ko = "달빛 사슴" }
art = "art/elder-stag.svg"
level = 7
atk = 2700
def = 2200
summon = "ritual"
tags = ["hollow"]

[[card]]
id = "owl"
name = { en = "Crossroads Owl", ko = "갈림길 올빼미" }
art = "art/owl-windcaller.svg"
level = 4
atk = 1400
def = 1200
tags = ["gale"]
effect = [
    { mode = "trigger", on = { event = "summoned", card = "self" }, optional = true, do = [{ op = "heal", amount = 700 }] },
    { mode = "or", do = [{ op = "damage", who = "foe", amount = 400 }] },
]

[[card]]
id = "wren"
name = { en = "Herald Wren", ko = "전령 굴뚝새" }
art = "art/thistle-wren.svg"
level = 2
atk = 600
def = 400
tags = ["gale"]
effect = [{ mode = "trigger", on = "summoned", do = [{ op = "heal", amount = 100 }] }]

[[card]]
id = "newt"
name = { en = "Herald Newt", ko = "전령 도롱뇽" }
art = "art/spark-newt.svg"
level = 2
atk = 700
def = 300
tags = ["ember"]
effect = [{ mode = "trigger", on = "summoned", do = [{ op = "damage", who = "foe", amount = 200 }] }]

[[card]]
id = "weld"
name = { en = "Great Weld", ko = "대융합" }
art = "art/crucible-spill.svg"
kind = "spell"
effect = [{ do = [{ op = "fuse", materials_from = ["hand", "field", "grave"] }] }]

[[card]]
id = "rite"
name = { en = "Midnight Rite", ko = "한밤의 의식" }
art = "art/standing-stones.svg"
kind = "spell"
effect = [{ do = [{ op = "ritual", what = { card = "stag" } }] }]

[[card]]
id = "tea"
name = { en = "Bitter Tea", ko = "쓴 차" }
art = "art/travellers-tea.svg"
kind = "spell"
effect = [{ do = [{ op = "heal", amount = 1000 }] }, { mode = "or", do = [{ op = "damage", who = "foe", amount = 600 }] }]

[[card]]
id = "storm"
name = { en = "Sky Splitter", ko = "하늘 가르기" }
art = "art/clear-sky-bolt.svg"
kind = "spell"
effect = [{ do = [{ op = "destroy", what = { kind = "monster", side = "foe", count = "all" } }] }]

[[card]]
id = "snag"
name = { en = "Snapped Wand", ko = "부러진 지팡이" }
art = "art/broken-wand.svg"
kind = "trap"
subtype = "counter"
effect = [{ on = { event = "activated", player = "foe" }, do = [{ op = "negate", what = "activation" }] }]

[[card]]
id = "shears"
name = { en = "Silver Shears", ko = "은 가위" }
art = "art/cut-the-thread.svg"
kind = "trap"
subtype = "counter"
effect = [{ on = { event = "activated", player = "foe" }, do = [{ op = "negate", what = "activation" }] }]

[[card]]
id = "banner"
name = { en = "War Banner", ko = "전쟁 깃발" }
art = "art/rally-banner.svg"
kind = "spell"
subtype = "continuous"
effect = [{ mode = "static", affects = { kind = "monster", side = "you" }, grant = [{ mod = "atk", add = 500 }] }]

[[card]]
id = "dice"
name = { en = "Loaded Keg", ko = "운명의 화약통" }
art = "art/powder-keg.svg"
kind = "spell"
effect = [{ do = [{ op = "roll", amount = 6 }, { op = "damage", who = "foe", amount = { roll = true, times = 300 } }] }]

[[card]]
id = "coin"
name = { en = "Fickle Vane", ko = "변덕 풍향계" }
art = "art/turning-vane.svg"
kind = "spell"
effect = [{ do = [{ op = "roll", amount = 2 }, { op = "heal", amount = { roll = true, times = 500 } }] }]
)";

// By `Staged`.
constexpr std::array<std::string_view, all_staged.size()> staged_boards{
    R"(a = { monsters = ["fox"], hand = ["weld", "crab", "tea", "owl"], grave = ["boar"], extra = ["wyrm", "knight"], deck = ["fox"] }
       b = { monsters = ["boar", { card = "crab", as = "wall", position = "defence" }], hand = ["wren"], extra = ["knight"] })",
    R"(a = { monsters = ["fox"], hand = ["rite", "stag", "crab", "boar"] }
       b = { monsters = ["owl"] })",
    R"(a = { monsters = ["wren", "newt"], hand = ["owl", "tea"] }
       b = { monsters = ["crab"] })",
    R"(a = { monsters = ["fox"], spells = ["shears"], hand = ["storm", "tea"] }
       b = { life = 1800, monsters = ["wyrm", "stag"], spells = ["snag"] })",
    R"(a = { monsters = ["fox", { card = "crab", position = "defence" }], spells = [{ card = "banner", position = "attack" }], hand = ["owl", "tea"], exile = ["newt"] }
       b = { monsters = ["wren", "boar"] })",
    R"(a = { monsters = ["fox"], hand = ["dice", "coin"] }
       b = { monsters = ["boar"] })",
    R"(a = { monsters = ["wyrm", "fox"], hand = ["tea"] }
       b = { life = 2400, grave = ["boar"] })"};

} // namespace

Names names_of(Staged /*board*/) {
    return words<"fusion", "ritual", "triggers", "chain", "attack", "chance", "finish">;
}

duel::Scenario staged_scenario(Staged board) {
    const std::string text = "format = 1\nname = { en = \"Duel\", ko = \"듀얼\" }\n" +
                             std::string(staged_boards[static_cast<int>(board)]) + std::string(staged_cards);
    const auto tree = parse_toml(text);
    if (!tree) throw std::runtime_error(english()(tree.error()));
    const auto scenario = duel::read_scenario(*tree);
    if (!scenario) throw std::runtime_error(english()(scenario.error().front()));
    return *scenario;
}

void open_staged(Driver& d, Staged board) {
    duel_frontend(d).start_scenario(staged_scenario(board));
    d.settle();
}

duel::CardId piece_of(Driver& d, const std::string& card) {
    const std::vector<duel::Piece>& pieces = duel_table(d).pieces;
    const auto found = std::ranges::find(pieces, duel_play(d).rules().face_of(card), &duel::Piece::face);
    if (found == pieces.end()) throw std::runtime_error(card + " is not to be seen");
    return static_cast<duel::CardId>(found - pieces.begin());
}

void act_out(Driver& d, Staged board, const MakeMove& make) {
    const Seat seat = duel_play(d).viewer();
    const auto with = [&](Act act, std::initializer_list<const char*> cards) {
        for (const char* card : cards) make(d, choice(d, act, card));
    };
    switch (board) {
    case Staged::fusion:
        with(Act::activate, {"weld"});
        with(Act::choose, {"wyrm", "crab", "boar", "fox"});
        return make(d, {seat, Act::in_attack});
    case Staged::ritual:
        with(Act::activate, {"rite"});
        with(Act::choose, {"stag", "fox", "crab"});
        return make(d, {seat, Act::in_defence});
    case Staged::triggers:
        with(Act::summon, {"owl"});
        while (duel_table(d).prompt == duel::Prompt::order || duel_table(d).prompt == duel::Prompt::option)
            make(d, duel_play(d).choices().at(1));
        return;
    case Staged::chain: return with(Act::activate, {"storm", "shears"});
    case Staged::chance: return with(Act::activate, {"dice", "coin"});
    case Staged::attack:
        make(d, {seat, Act::battle});
        return make(d, {seat, Act::attack, piece_of(d, "fox"), piece_of(d, "boar")});
    case Staged::finish: make(d, {seat, Act::battle}); return make(d, {seat, Act::attack, piece_of(d, "wyrm")});
    }
}

} // namespace baize::test
