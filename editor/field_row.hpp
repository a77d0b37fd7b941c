#pragma once

#include "editor/inspector.hpp"

namespace baize::editor {

// The label and the control that suit a field's type. Returns whether its value has changed.
bool field_row(const Inspector& inspector, const Field& field, const std::string& path);

} // namespace baize::editor
