#include "core/games/race/race_text.hpp"

#include "core/base/text.hpp"

namespace baize::race {
namespace {

std::string finish_text(const Words& words, const Rules& rules) {
    return words(rules.exact_finish ? "race.rules.exact_finish" : "race.rules.finish", rules.finish());
}

} // namespace

std::string race_log(const Words& words, std::span<const std::string> names, const Event& event) {
    const std::string& name = names[event.seat];
    switch (event.what) {
    case Happened::rolled: return words("race.log.rolled", name, event.roll());
    case Happened::moved:
        return words(event.cause == Kind::plain  ? "race.log.moved"
                     : event.cause == Kind::jump ? "race.log.jumped"
                     : event.cause == Kind::back ? "race.log.went_back"
                     : event.to > event.from     ? "race.log.climbed"
                                                 : "race.log.slid",
                     name, event.to);
    case Happened::overshot: return words("race.log.overshot", name, event.from);
    case Happened::caught: return words("race.log.caught", name, names[event.other]);
    case Happened::stranded: return words("race.log.stranded", name);
    case Happened::rested: return words("race.log.rested", name);
    case Happened::goes_again: return words("race.log.goes_again", name);
    case Happened::left: return words("race.log.left", name);
    case Happened::won: return words("race.log.won", name);
    default: return words("race.log.drawn");
    }
}

std::string square_text(const Words& words, const Rules& rules, int square) {
    if (square == rules.finish()) return finish_text(words, rules);
    const std::string then = " " + words("race.rules.no_second_effect");
    switch (rules.kind_of(square)) {
    case Kind::plain: break;
    case Kind::jump: return words("race.rules.jump", square) + then;
    case Kind::back: return words("race.rules.back", square) + then;
    case Kind::island: return words("race.rules.island", square);
    case Kind::again: return words("race.rules.again", square);
    case Kind::go_to:
        const int to = rules.squares[square - 1].to;
        if (to == 0) return words("race.rules.snake_to_start", square);
        return words(to > square ? "race.rules.one_ladder" : "race.rules.one_snake", square, to);
    }
    return "";
}

std::vector<std::string> rules_text(const Words& words, const Rules& rules) {
    std::vector<std::string> text{
        words(rules.dice.count == 1 ? "race.rules.one_die" : "race.rules.dice", rules.dice.sides, rules.dice.count),
        finish_text(words, rules)};
    const auto tell = [&](const char* key, Kind kind, int direction = 0) {
        std::vector<std::string> squares;
        for (int square = 1; square < rules.finish(); ++square) {
            const int to = rules.squares[square - 1].to;
            if (rules.kind_of(square) != kind || (to - square) * direction < 0) continue;
            squares.push_back(std::to_string(square) + (kind == Kind::go_to ? "→" + std::to_string(to) : ""));
        }
        if (!squares.empty()) text.push_back(words(key, joined(squares, ", ")));
    };
    tell("race.rules.jump", Kind::jump);
    tell("race.rules.back", Kind::back);
    tell("race.rules.ladder", Kind::go_to, 1);
    tell("race.rules.snake", Kind::go_to, -1);
    if (text.size() > 2) text.push_back(words("race.rules.no_second_effect"));
    tell("race.rules.island", Kind::island);
    tell("race.rules.again", Kind::again);
    text.push_back(words(rules.catching ? "race.rules.catching" : "race.rules.no_catching"));
    text.push_back(words("race.rules.ending", rules.round_limit));
    return text;
}

} // namespace baize::race
