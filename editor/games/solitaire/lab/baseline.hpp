#pragma once

#include "editor/games/solitaire/lab/deal_study.hpp"

namespace baize::editor {

// The same deals under the present rules and, if those differ, under the earlier ones.
struct Comparison {
    const Study& now;
    const Study* before;
};

// The rules that edits are measured against: the game's when the editor opened, unless others are pinned.
class Baseline {
public:
    void follow(const Variant& played) {
        if (!before_ || before_->id != played.id) pin(played);
    }
    void pin(const Variant& variant) { before_ = variant; }

    Comparison compare(Host& host) const {
        constexpr StudyPlan plan{.seeks_loop = true};
        const Variant& played = host.game<Solitaire>().variant();
        const Study& now = study_of(host, played, plan);
        const Study& before = study_of(host, before_ ? *before_ : played, plan);
        return {now, &before == &now ? nullptr : &before};
    }

private:
    std::optional<Variant> before_;
};

} // namespace baize::editor
