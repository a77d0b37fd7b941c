#pragma once

#include "core/games/solitaire/lab/study.hpp"
#include "editor/host.hpp"

namespace baize::editor {

// As far as it has come. It goes on in the background for as long as each frame asks for it.
const Study& study_of(Host& host, const Variant& variant, const StudyPlan& plan);

} // namespace baize::editor
