#include "app/ui/sheets/name_sheet.hpp"

#include "core/base/text.hpp"
#include "widgets/entry.hpp"
#include "widgets/panels.hpp"
#include "widgets/text.hpp"

namespace baize::ui {

using namespace widgets;

Overlay name_sheet(const Words& words, NameRequest request) {
    const char* confirm = request.name.empty() ? "dialog.create" : "file.save";
    return [&words, confirm, request = std::move(request), complaint = std::string()]() mutable {
        const Sheet sheet("name", request.title, 460);
        paragraph(request.text, {Font::body, palette::muted});
        if (request.first) request.first(request);
        if (!request.options.empty()) dropdown("name.base", request.options, request.chosen, room_across());
        const Typed typed = sheet_field("name.field", request.name, words("field.rules.name"));
        if (!complaint.empty()) paragraph(complaint, {Font::small, palette::danger});
        gap(4);
        const std::string name(trimmed(request.name));
        const std::string_view chosen =
            button_row({{"name.cancel", {words("dialog.cancel")}},
                        {"name.confirm", {words(confirm), Icon::none, Emphasis::primary, !name.empty()}}});
        if (name.empty() || (chosen != "name.confirm" && typed != Typed::enter))
            return chosen.empty() && !sheet.dismissed() && typed != Typed::escape;
        const auto failure = request.use(name, request.chosen);
        if (failure) complaint = words(*failure);
        return failure.has_value();
    };
}

} // namespace baize::ui
