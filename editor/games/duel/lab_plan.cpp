#include "editor/games/duel/lab_plan.hpp"

#include "core/games/duel/content/duel_kind.hpp"
#include "editor/games/duel/tournament.hpp"
#include "widgets/buttons.hpp"
#include "widgets/text.hpp"

namespace baize::editor {
namespace {

using namespace widgets;

// The matrix grows with the square, and has to fit a small window.
constexpr std::size_t most_decks = 12;
// Figures from fewer are too rough to compare with.
constexpr std::int64_t games_worth_keeping = 100;
constexpr std::array games_on_offer{20, 50, 100, 400, 2000};
// Opening the rules, and each edit of them, plays a series unasked.
constexpr int most_games_unasked = 1500;

int usual_games(int pairs) {
    int usual = games_on_offer.front();
    for (const int games : games_on_offer) {
        if (games * std::max(pairs, 1) <= most_games_unasked) usual = games;
    }
    return usual;
}

} // namespace

const duel::Series& LabPlan::series(const Host& host) {
    const std::pair now(host.revision(), host.in_use(Folder::rules).id);
    if (std::exchange(seen_, now) == now) return series_;
    const Catalog& catalog = host.catalog();
    const duel::Ruleset* ruleset = catalog.find<duel::Ruleset>(now.second);
    legal_ = ruleset ? decks_for(catalog, *ruleset) : std::vector<std::string>();
    // The user's own come first: they are what is being measured.
    std::ranges::stable_sort(legal_, {},
                             [&](const std::string& id) { return catalog.all<duel::Deck>().shipped.contains(id); });

    duel::Series series{.ruleset = ruleset ? *ruleset : duel::Ruleset{}, .bot = bot_};
    series.ruleset.name.clear();
    for (const std::string& id : legal_) {
        const auto choice = chosen_.find(id);
        if ((choice != chosen_.end() && !choice->second) || series.ids.size() == most_decks) continue;
        series.ids.push_back(id);
        series.decks.push_back(*catalog.find<duel::Deck>(id));
    }
    series.games = games_.value_or(usual_games(count_of(series.pairs())));
    series.cards = cards_needed(series.decks, all_cards(catalog));
    if (series == series_) return series_;

    const bool comparable = series.ids == series_.ids && series.bot == series_.bot && series.games == series_.games;
    if (latest_.total.games >= games_worth_keeping) before_ = latest_;
    if (!comparable) before_.reset();
    latest_ = {};
    return series_ = std::move(series);
}

const duel::Standings& LabPlan::standings(Host& host) {
    const duel::Standings& now = host.lab<Tournament>(series(host)).shown();
    if (now.total.games != latest_.total.games || now.planned != latest_.planned) latest_ = now;
    return latest_;
}

void LabPlan::controls(const Host& host) {
    const Words& words = host.words();
    const std::vector<std::string> playing = series(host).ids;
    std::string bot(name_of(bot_));
    const std::vector<Option> bots{{"random", words("duel_lab.random")},
                                   {"easy", words("duel_lab.easy")},
                                   {"normal", words("duel_lab.normal")},
                                   {"hard", words("duel_lab.hard")}};
    if (flowing_dropdown("lab.bot", bots, bot)) {
        bot_ = named<Bot>(bot).value();
        seen_ = {};
    }
    std::vector<Option> sizes;
    sizes.reserve(games_on_offer.size());
    for (const int games : games_on_offer)
        sizes.push_back({std::to_string(games), words("duel_lab.games_a_pair", number_text(games))});
    std::string games = std::to_string(series_.games);
    if (flowing_dropdown("lab.games", sizes, games)) {
        games_ = std::stoi(games);
        seen_ = {};
    }

    for (const std::string& id : legal_) {
        bool on = std::ranges::count(playing, id) > 0;
        ImGui::BeginDisabled(!on && playing.size() == most_decks);
        const bool toggled = chip("lab.deck." + id, words.name(host.catalog().find<duel::Deck>(id)->name), on);
        ImGui::EndDisabled();
        if (!toggled) continue;
        // Or one that had no room would take the place of this.
        for (const std::string& other : legal_) chosen_[other] = std::ranges::count(playing, other) > 0;
        chosen_[id] = on;
        seen_ = {};
    }
}

} // namespace baize::editor
