#include "core/games/duel/room/seen_duel.hpp"

#include "core/base/text.hpp"
#include "core/data/json.hpp"
#include "core/games/duel/content/duel_kind.hpp"
#include "core/room/limits.hpp"

namespace baize::room {
namespace {

// A view is mostly the one before it, so its `pieces` has only those that differ, by their numbers.
Value thinned(Value view, const Value& before) {
    const Value::List& pieces = *view.find("pieces")->as<Value::List>();
    const Value* earlier = before.find("pieces");
    Value::Table changed;
    for (std::size_t at = 0; at < pieces.size(); ++at) {
        if (!earlier || at >= earlier->as<Value::List>()->size() || (*earlier->as<Value::List>())[at] != pieces[at])
            changed.push_back({std::to_string(at), pieces[at]});
    }
    view.set("pieces", std::move(changed));
    return view;
}

// False unless they are numbered as `thinned` does it.
bool take_changes(Value::List& pieces, const Value* changes) {
    const auto* changed = changes ? changes->as<Value::Table>() : nullptr;
    if (!changed) return false;
    for (const auto& [key, piece] : *changed) {
        const auto at = parse_number<int>(key);
        const auto* keys = piece.as<Value::Table>();
        if (!at || *at < 0 || *at > count_of(pieces) || *at >= duel::most_pieces || !keys) return false;
        // Or one large piece would be copied into every later moment.
        if (to_json(piece).size() > 1000) return false;
        if (*at == count_of(pieces)) pieces.emplace_back();
        pieces[*at] = piece;
    }
    return true;
}

struct SeenSetup {
    int format = seen_duel_format;
    Seat seat = 0;
    std::vector<std::string> players;
    std::vector<std::string> faces;
    CardNames mentioned;
    Value moments;

    void carry(Wire& wire) {
        wire.number("seen", format, {1, INT32_MAX});
        wire.number("seat", seat, {0, 1});
        wire.texts("players", players, 2);
        wire.require("players", players.size() == 2);
        wire.texts("faces", faces, most_faces);
        carry_names(wire, mentioned);
        wire.tree("moments", moments);
        const auto* list = moments.as<Value::List>();
        wire.require("moments", list && !list->empty() && count_of(*list) <= most_moments + 1);
    }
};

Problems damaged(const std::string& key, const Message& fault, const Value& tree) {
    const std::string part = fault.arguments.empty() ? key : fault.arguments.front();
    return with_lines({problem_with(key, message("seen.damaged", part))}, tree);
}

template <class T> void read_part(const Value& tree, const std::string& key, T& part, Problems& problems) {
    const Value* given = tree.find_path(key);
    auto value = given ? read(*given, part) : Problems{problem_with("", message("problem.missing"))};
    if (value) {
        part = *std::move(value);
    } else {
        std::ranges::copy(problems_under(value.error(), key, tree), std::back_inserter(problems));
    }
}

} // namespace

void DuelRecorder::meet(const SeenCards& seen, std::span<const duel::Face> faces) {
    for (const duel::Face face : faces) {
        const duel::Card& card = seen.rules.card(face);
        faces_.push_back(card.id);
        cards_[card.id] = card;
        for (const std::string& id : cards_named(card)) {
            if (const auto named = seen.library.find(id); named != seen.library.end())
                mentioned_[id] = named->second.name;
        }
    }
}

void DuelRecorder::hear(const Update& update) {
    const DuelUpdate& heard = *update.as<DuelUpdate>();
    const bool is_full = count_of(moments_) >= most_moments;
    latest_ = update;
    if (!update.status().over && (is_full || (heard.events.empty() && !update.fresh))) return;
    if (count_of(moments_) > most_moments) return;

    // After coming back to a room the faces have other numbers, so they are kept by id.
    std::vector<duel::Face> shown(faces_.size());
    std::ranges::transform(faces_, shown.begin(), [&](const std::string& id) { return heard.seen->rules.face_of(id); });
    DuelUpdate kept;
    kept.view = heard.view;
    kept.events = heard.events;
    bool fresh = update.fresh || is_full;
    Value moment = Wire::write([&](Wire& wire) {
        wire.flag("fresh", fresh);
        carry_duel(wire, heard.seen->rules, shown, update.seat, kept);
    });
    meet(*heard.seen, std::span(shown).subspan(faces_.size()));
    const Value before = std::exchange(last_view_, *moment.find("view"));
    moment.set("view", thinned(last_view_, before));
    moments_.push_back(std::move(moment));
}

Record DuelRecorder::record() const {
    const DuelContent& content = *latest_.content->as<DuelContent>();
    SeenSetup setup{.seat = latest_.seat.value_or(0),
                    .players = {latest_.seats[0].name, latest_.seats[1].name},
                    .faces = faces_,
                    .mentioned = mentioned_,
                    .moments = moments_};
    return {.ruleset = content.ruleset,
            .rules = Value::Table{{"ruleset", write<duel::Ruleset>(content.rules)},
                                  {"frame", write(content.frame)},
                                  {"layout", write(content.layout)},
                                  {"arena", write(content.arena)},
                                  {"cards", write_cards(cards_)}},
            .setup = Wire::write([&](Wire& wire) { setup.carry(wire); })};
}

Result<SeenDuel, Problems> SeenDuel::from_record(const Value& tree) {
    auto record = read_record(tree);
    if (!record) return record.error();
    SeenSetup setup;
    const auto fault = Wire::read(record->setup, [&](Wire& wire) { setup.carry(wire); });
    if (setup.format > seen_duel_format)
        return with_lines({problem_with("setup.seen", message("problem.newer_format", setup.format, seen_duel_format))},
                          tree);
    if (fault) return damaged("setup", *fault, tree);

    SeenDuel game;
    Problems problems;
    duel::Ruleset ruleset;
    read_part(tree, "rules.ruleset", ruleset, problems);
    read_part(tree, "rules.frame", game.frame, problems);
    read_part(tree, "rules.layout", game.layout, problems);
    read_part(tree, "rules.arena", game.arena, problems);
    if (!problems.empty()) return problems;
    const Value* set = record->rules.find("cards");
    auto met = read_cards(set ? *set : Value(Value::Table()));
    if (!met) return with_lines({problem_with("rules.cards", met.error())}, tree);
    const auto content = std::make_shared<DuelContent>();
    content->rules = duel::Rules(ruleset, {});
    content->cards = *std::move(met);
    content->names = std::move(setup.mentioned);
    CardMemory memory;
    memory.begin_game(content);
    auto faces = memory.meet(setup.faces);
    if (!faces) return damaged("setup.faces", {}, tree);
    game.cards = memory.seen();

    Value::List pieces;
    for (Value& moment : *setup.moments.as<Value::List>()) {
        const std::string key = duel::item_path("setup", "moments", count_of(game.moments));
        if (!take_changes(pieces, moment.find_path("view.pieces"))) return damaged(key, {{}, {"pieces"}}, tree);
        moment.set_path("view.pieces", pieces);
        DuelUpdate update;
        bool fresh = false;
        const auto flaw = Wire::read(std::exchange(moment, {}), [&](Wire& wire) {
            wire.flag("fresh", fresh);
            wire.require("fresh", fresh || !game.moments.empty());
            carry_duel(wire, game.cards->rules, *faces, setup.seat, update);
        });
        if (flaw) return damaged(key, *flaw, tree);
        game.moments.push_back({std::move(update.view), std::move(update.events), fresh});
    }
    game.names = std::move(setup.players);
    game.record_ = *std::move(record);
    return game;
}

const GameKind& SeenDuel::kind() const { return duel_kind(); }
RecordsKey SeenDuel::key() const { return duel::records_key(ruleset_id(), cards->rules); }

Status SeenDuel::status() const {
    DuelUpdate last;
    last.view = moments.back().view;
    return last.status();
}

std::optional<GameResult> SeenDuel::completed(GameResult result, const Catalog& catalog) const {
    const duel::View& last = moments.back().view;
    result.engine = result.family = duel::engine_word;
    result.as_shipped = duel::has_shipped_rules(ruleset_id(), cards->rules, catalog);
    result.score = result.won() ? last.table.sides[last.seat].life : 0;
    return result;
}

GameOrProblems SeenDuel::restarted(const Catalog& /*catalog*/, const std::string& /*ruleset_id*/) const {
    return Problems{problem_with("setup", message("seen.only_watched"))};
}

} // namespace baize::room
