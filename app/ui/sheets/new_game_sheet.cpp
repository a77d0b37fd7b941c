#include "app/ui/sheets/new_game_sheet.hpp"

#include "app/ui/lobby/name_search.hpp"
#include "editor/inspector.hpp"
#include "widgets/entry.hpp"
#include "widgets/text.hpp"

namespace baize::ui {
namespace {

// The best first.
std::vector<widgets::Option> games_answering(std::vector<widgets::Option> games, std::string_view typed) {
    const NameSearch search(typed);
    const auto match = [&](const widgets::Option& game) {
        return std::min(search.match(search_key(game.label)), search.match(search_key(game.id)));
    };
    std::erase_if(games, [&](const widgets::Option& game) { return match(game) == NameMatch::none; });
    std::ranges::stable_sort(games, {}, match);
    return games;
}

// Narrows the games that a new one may start from: by their kind, and by a search.
struct BaseChooser {
    struct Kind {
        std::vector<widgets::Option> games;
        std::string suggested;
    };

    const Words& words;
    std::vector<std::string> labels;
    std::vector<Kind> kinds;
    int page = 0;
    std::string search;
    bool finds_none = false;

    void operator()(NameRequest& request) {
        if (widgets::tabs("name.kind", labels, page)) {
            search.clear();
            narrow(request);
        }
        if (widgets::text_field("name.search", search, widgets::room_across(), words("lobby.search"))) narrow(request);
        if (finds_none) widgets::paragraph(words("lobby.nothing"), widgets::note);
    }

    // If nothing answers, the last that did stay on offer.
    void narrow(NameRequest& request) {
        std::vector<widgets::Option> found = games_answering(kinds[page].games, search);
        finds_none = found.empty();
        if (finds_none) return;
        request.chosen = search_key(search).empty() ? kinds[page].suggested : found.front().id;
        request.options = std::move(found);
    }
};

} // namespace

std::optional<Overlay> new_game_sheet(const Content& content, Player& player, const Midend& midend,
                                      NameRequest::Use make) {
    const Catalog& catalog = content.catalog();
    const Words& words = content.words();
    BaseChooser bases{words};
    for (const auto& frontend : midend.frontends()) {
        const GameKind* kind = &frontend->kind;
        const std::vector<std::string> recent = recent_rulesets(catalog, *kind, player.last_played());
        if (recent.empty()) continue;
        const bool is_open = kind == kind_of_ruleset(catalog, midend.ruleset_id());
        if (is_open) bases.page = count_of(bases.kinds);
        bases.labels.push_back(words(path_to("shelf", kind->name)));
        std::vector<widgets::Option> games = editor::options_in(Folder::rules, catalog, words);
        std::erase_if(games, [&](const widgets::Option& base) { return kind_of_ruleset(catalog, base.id) != kind; });
        bases.kinds.push_back({std::move(games), is_open ? midend.ruleset_id() : recent.front()});
    }
    if (bases.kinds.empty()) return std::nullopt;
    const auto& [games, suggested] = bases.kinds[bases.page];
    return name_sheet(
        words, {words("editor.new_game"), words("filing.new_text"), "", std::move(make), games, suggested, bases});
}

} // namespace baize::ui
