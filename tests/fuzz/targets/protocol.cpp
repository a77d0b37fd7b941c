// An input is an evening's script, which tries the server. Or its first line is "guest", and each other line is a
// frame that some server sends to a guest; after a "!", bytes without a frame.
#include "core/base/text.hpp"
#include "core/room/messages.hpp"
#include "tests/core/room/png_shape.hpp"
#include "tests/fuzz/targets/evening.hpp"
#include "tests/fuzz/targets/promises.hpp"
#include "tests/fuzz/targets/target.hpp"
#include "tests/support/tables.hpp"

namespace baize::fuzz {
namespace {

constexpr std::string_view guest_heading = "guest\n";

bool try_guest(std::string_view frames) {
    Onlooker screen({.name = "Bo"});
    while (!frames.empty() && screen.guest.wants_connection()) {
        const std::string_view line = take_line(frames);
        screen.receive(line.starts_with('!') ? std::string(line.substr(1)) : room::framed(line), 0);
    }
    require(screen.guest.wants_connection() == (screen.guest.link() != room::Link::closed) ||
                screen.guest.link() == room::Link::reconnecting,
            "a guest that gives up says so");
    require(screen.guest.link() != room::Link::joined || (screen.guest.room() && screen.guest.content()),
            "a guest that has joined has a room and its content");
    return screen.latest.has_value();
}

bool run_protocol(std::string_view input) {
    if (input.starts_with(guest_heading)) return try_guest(input.substr(guest_heading.size()));
    // That bot would think for as long as a thousand other inputs take.
    if (input.find(name_of(Bot::hard)) != std::string_view::npos) return false;
    const Evening evening(input);
    return evening.client(0).screen && evening.client(0).screen->latest;
}

// The frames of a stream, each on a line after `lead`.
std::string frame_lines(std::string_view stream, std::string_view lead) {
    room::FrameReader reader;
    reader.add(stream);
    std::string lines;
    while (const auto frame = reader.take()) lines.append(lead).append(*frame).append("\n");
    return lines;
}

// A deck in which fusions, rituals, alternatives and triggers to be ordered all come up.
void add_rarer_mechanics(room::DuelContent& duel) {
    const duel::CardSet set = require_read(duel::read_card_set(require_toml(R"(card = [
{ id = "twin", summon = "fusion", materials = [{ count = 2 }] },
{ id = "idol", summon = "ritual", effect = [{ mode = "quick", from = "hand", do = [{ op = "ritual" }] }] },
{ id = "smith", effect = [{ mode = "trigger", on = "summoned", do = [{ op = "fuse" }] }, { mode = "or", do = [{ op = "roll", amount = 2 }] },
    { mode = "trigger", on = "summoned", do = [{ op = "heal", amount = 1 }] }] }])")),
                                           "the seed's cards load");
    duel::Deck& deck = duel.decks["rare"] = duel.decks["few"];
    deck.cards = {{"twin", 2}, {"idol", 2}, {"smith", 3}, {"fox", 3}};
    for (const duel::Card& card : set.cards) duel.cards[card.id] = card;
    duel.rules = duel::Rules(duel.rules, duel.cards);
}

// Of the frozen samples, which are small.
std::vector<std::string> sample_contents() {
    const Catalog catalog = load_catalog(test::sources_under(test::source_folder() / "tests/data/content-v1"));
    room::DuelContent duel;
    duel.ruleset = "duel";
    duel.cards = all_cards(catalog);
    duel.rules = duel::Rules(*catalog.find<duel::Ruleset>("duel"), duel.cards);
    duel.decks["few"] = *catalog.find<duel::Deck>("few");
    duel.pictures["a"] = test::shaped_as_png("pixels");
    duel.kept.cards["wolf"] = {.id = "wolf", .art = "a"};
    duel.kept.decks["/own"] = duel.decks["few"];
    duel.kept.decks["/own"].add("wolf", 3);
    add_rarer_mechanics(duel);
    return {room::write_content(room::RaceContent("race", *catalog.find<race::Rules>("race"))),
            room::write_content(duel)};
}

Inputs protocol_seeds() {
    using namespace room;
    const auto says = [](const char* who, std::initializer_list<Command> commands) {
        std::string lines;
        for (const Command& command : commands) lines += frame_lines(write_command(command), who);
        return lines;
    };
    const std::string joins = frame_lines(write_hello({.name = "민지"}), "1>");
    const std::string watches = frame_lines(write_hello({.name = "Eye", .spectate = true}), "2>");
    const std::string starts = says("0>", {Start{}});
    const duel::Deck brought{.cards = {{"fox", 3}, {"owl", 3}, {"spark", 2}}};
    Inputs seeds;
    for (const std::string& content : sample_contents()) {
        const std::string opens = "0o" + content + "\n";
        const std::string edits = "0e" + content + "\n";
        const std::vector<Inputs> scripts{
            {joins, says("0>", {PickDeck{"/own"}}), starts, "0a2\n"},
            {joins, says("0>", {PickDeck{"rare"}}), starts, "0a12\n"},
            {joins, watches, says("1>", {Say{"Hello"}, Ping{}}), starts, "0a12\n"},
            {says("0>", {AddBot{Bot::easy}, PickDeck{"few", 2}, SetTimer{5}}), starts, "0a3\n0t1\n0t6\n0a3\n"},
            {joins, says("1>", {BringDeck{brought.cards}, Sit{false}, Sit{}}), starts, "0a3\n0k\n0r\n1r\n0a2\n"},
            {joins, starts, "1x\n0t31\n", says("0>", {Decide{2, Ruling::bot}}), "0t1\n1r\n", says("1>", {Leave{}})},
            {joins, starts, edits, says("1>", {Answer{1, 0, "2 roll"}, Concede{}, Rematch{}}),
             says("0>", {Rematch{}, Concede{}, Reopen{}, Remove{2}})},
        };
        for (const Inputs& steps : scripts) {
            const std::string script = opens + joined(steps, "");
            seeds.push_back(script);
            const Evening evening(script);
            seeds.push_back(std::string(guest_heading) + frame_lines(evening.client(0).heard, ""));
        }
        seeds.push_back(joined(
            Inputs{"0p", content, "\n", joins, watches, says("0>", {TurnAway{2}, Admit{1}}), starts, "0a2\n"}, ""));
    }
    return seeds;
}

} // namespace

const Target protocol_target{"protocol", run_protocol, protocol_seeds, 20000};

} // namespace baize::fuzz
