#include "editor/field_row.hpp"

#include "core/base/text.hpp"
#include "core/catalog/field_words.hpp"
#include "core/catalog/references.hpp"
#include "core/scene/skin.hpp"
#include "editor/label.hpp"
#include "widgets/entry.hpp"

namespace baize::editor {
namespace {

using namespace widgets;

// One field's row: its label, then its control, beside it or on the next line.
class Row {
public:
    Row(const Inspector& inspector, const Field& field, std::string path)
        : inspector_(inspector), words_(inspector.words), field_(field), path_(std::move(path)),
          id_(path_to(inspector.kind, path_)) {}

    bool operator()(const Field::Version& /*version*/) const { return false; }
    bool operator()(const Field::Constant& /*constant*/) const { return false; }

    bool operator()(const Field::Flag& flag) const {
        label().beside(px(42), px(24));
        return toggle(id_, *flag.value);
    }

    bool operator()(const Field::Integer& number) const {
        return stepper(id_, *number.value, number.range.least, number.range.most, label().beside(Label::usual_width()));
    }

    bool operator()(const Field::OneOf& number) const {
        std::vector<Option> options;
        options.reserve(number.allowed.size());
        for (const int allowed : number.allowed) options.push_back({std::to_string(allowed), std::to_string(allowed)});
        std::string chosen = std::to_string(*number.value);
        if (!choose(options, chosen)) return false;
        *number.value = std::stoi(chosen);
        return true;
    }

    bool operator()(const Field::Limit& limit) const {
        return (*this)(
            Field::NumberOrChoice{limit.value, limit.range, {Names(&limit.word, 1), [] { return 0; }, [](int) {}}});
    }

    bool operator()(const Field::NumberOrChoice& limit) const {
        std::vector<Option> options;
        for (const std::string_view word : limit.word.names)
            options.push_back({std::string(word), words_(limit_key(words_, field_.key, word))});
        options.push_back({"number", words_("choice.limit.number")});
        std::string chosen(*limit.value ? "number" : limit.word.names[limit.word.get()]);
        const bool changed = choose(options, chosen);
        if (const auto word = named<int>(chosen, limit.word.names); changed && word) {
            limit.set_word(*word);
        } else if (changed) {
            limit.set_number(std::clamp(0, limit.range.least, limit.range.most));
        }
        if (!*limit.value) return changed;
        const float width = Label::usual_width();
        move_to(vec(ImGui::GetCursorScreenPos()) + Vec2{room_across() - width, 0});
        return stepper(id_ + ".number", **limit.value, limit.range.least, limit.range.most, width) || changed;
    }

    bool operator()(const Field::Number& number) const {
        return slider(id_, *number.value, number.least, number.most, label().beside(Label::usual_width()));
    }

    bool operator()(const Field::Integers& list) const {
        std::vector<int>& numbers = *list.value;
        const float cell = px(list.range.most > 999 ? 66 : 32);
        const float spacing = px(4);
        const bool alone = list.one_stands_alone && numbers.size() == 1;
        if (alone) {
            label().beside(cell + spacing + px(30));
        } else {
            label().above();
        }

        bool changed = false;
        ImGuiStorage& remembered = *ImGui::GetStateStorage();
        const ImGuiID last_pressed = ImGui::GetID(path_to(id_, "#pressed").c_str());
        for (int i = 0; i < count_of(numbers); ++i) {
            if (i > 0) flow(cell, spacing);
            changed = integer_field(path_to(id_, std::to_string(i + 1)), numbers[i], list.range.least, list.range.most,
                                    cell) ||
                      changed;
            if (ImGui::IsItemClicked()) remembered.SetInt(last_pressed, i + 1);
            if (!alone && remembered.GetInt(last_pressed) == i + 1) outline(last_item(), palette::accent, px(6));
        }
        if (!numbers.empty()) flow(alone ? px(30) : px(64), spacing);
        const int grown = alone ? start_series() : grow_or_shrink(count_of(numbers), list.count);
        numbers.resize(count_of(numbers) + grown, numbers.empty() ? list.range.least : numbers.back());
        const int chosen = remembered.GetInt(last_pressed);
        if (!alone && chosen > 0 && chosen <= count_of(numbers))
            changed = adjust(numbers, chosen - 1, list.range) || changed;
        return changed || grown != 0;
    }

    bool operator()(const Field::Text& text) const {
        return text_field(id_, *text.value, label().beside(Label::usual_width()));
    }

    bool operator()(const Field::Texts& list) const {
        std::vector<std::string>& texts = *list.value;
        label().beside(px(64));
        const int grown = grow_or_shrink(count_of(texts), {0, list.most});
        bool changed = grown != 0;
        for (int i = 0; i < count_of(texts); ++i)
            changed = text_field(path_to(id_, std::to_string(i + 1)), texts[i], room_across()) || changed;
        texts.resize(count_of(texts) + grown);
        return changed;
    }

    bool operator()(const Field::Name& name) const {
        const std::string language = writing_language(words_);
        std::string text = in_language(*name.value, language);
        if (!text_field(id_, text, label().beside(std::floor(room_across() * 0.68F)))) return false;
        (*name.value)[language] = text;
        return true;
    }

    bool operator()(const Field::Tint& tint) const {
        return colour_field(id_, *tint.value, label().beside(Label::usual_width()));
    }

    bool operator()(const Field::Choice& choice) const {
        std::vector<Option> options;
        for (const std::string_view name : choice.names)
            options.push_back({std::string(name), words_(choice_key(field_.key, name))});
        std::string chosen(choice.names[choice.get()]);
        if (!choose(options, chosen)) return false;
        choice.set(static_cast<int>(std::ranges::find(choice.names, chosen) - choice.names.begin()));
        return true;
    }

    bool operator()(const Field::Choices& choices) const {
        // It fills its line, so that the chips begin on the next.
        label().above();
        const unsigned before = *choices.bits;
        for (int i = 0; i < count_of(choices.names); ++i) {
            const std::string_view name = choices.names[i];
            bool on = (before >> i & 1U) != 0;
            if (chip(path_to(id_, name), words_(choice_key(field_.key, name)), on, Font::small))
                *choices.bits ^= 1U << i;
        }
        return *choices.bits != before;
    }

    bool operator()(const Field::Reference& reference) const {
        const Catalog& catalog = inspector_.catalog;
        std::vector<Option> options;
        for (const Folder folder : {Folder::scoring, Folder::layouts, Folder::shapes, Folder::skins, Folder::frames,
                                    Folder::duel_layouts, Folder::arenas}) {
            if (reference.folder == name_of(folder)) options = options_in(folder, catalog, words_);
        }
        // A back or a table alone is no skin to play with.
        std::erase_if(options, [&](const Option& option) {
            const Skin* skin = reference.folder == name_of(Folder::skins) ? catalog.find<Skin>(option.id) : nullptr;
            return skin && !skin->offers.has(SkinPart::faces) && option.id != *reference.value;
        });
        if (id_ == "rules.skin") options.insert(options.begin(), {"", words_("editor.players_skin")});
        if (reference.folder == name_of(Folder::lang)) {
            options.push_back({"system", words_("choice.language.system")});
            if (*reference.value == Words::pseudo)
                options.push_back({*reference.value, words_("choice.language.pseudo")});
            for (const std::string& id : language_ids(catalog.languages)) {
                options.push_back(
                    {id, words_.has(choice_key("language", id)) ? words_(choice_key("language", id)) : id});
            }
        }
        return choose(options, *reference.value);
    }

    bool operator()(const Field::Group& group) const {
        heading();
        return inspector_.show(group.fields, path_);
    }

    bool operator()(const Field::Groups& groups) const {
        const int count = groups.size();
        bool changed = false;
        // Last, since the other groups' fields point into the list.
        std::function<void()> regroup;
        for (int i = 0; i < count; ++i) {
            const std::string path = item_path(path_, i, count);
            const Vec2 start = vec(ImGui::GetCursorScreenPos());
            if (auto chosen = group_heading(groups, i, path)) regroup = std::move(chosen);
            changed = inspector_.show(groups.item(i), path) || changed;
            if (count > 1) inspector_.mark(path, start, true);
        }
        if (regroup) regroup();
        return changed || regroup;
    }

    bool operator()(const Field::List& list) const {
        heading();
        bool changed = false;
        for (int i = 0; i < list.size(); ++i) {
            changed = inspector_.show(list.item(i), path_to(path_, std::to_string(i + 1))) || changed;
            fill(reserve({room_across(), 1}), palette::line);
        }
        const int size = list.size();
        if (button(id_ + ".add", {words_("editor.add_one"), Icon::plus, Emphasis::normal, size < list.count.most}))
            list.resize(size + 1);
        if (size > list.count.least && flowing_button(id_ + ".fewer", {words_("editor.remove_last"), Icon::close}))
            list.resize(size - 1);
        return changed || list.size() != size;
    }

private:
    std::string text(std::string_view table) const { return words_(field_key(words_, table, inspector_.kind, path_)); }

    void heading() const {
        section(text("field"));
        if (words_.has(field_key(words_, "help", inspector_.kind, path_))) tooltip(text("help"));
    }

    // Returns what its buttons ask for, if anything.
    std::function<void()> group_heading(const Field::Groups& groups, int index, const std::string& path) const {
        const bool may_grow = groups.size() < groups.most;
        const bool may_shrink = groups.size() > 1;
        const float side = px(24);
        const float buttons = to_float((may_grow ? 2 : 0) + (may_shrink ? 1 : 0));
        gap(2);
        const Rect row = reserve({room_across() - buttons * (side + px(2)), side});
        draw_section(row, group_title(words_, inspector_.kind, path));
        if (words_.has(field_key(words_, "help", inspector_.kind, path_))) tooltip(text("help"));
        const auto pressed = [&](const char* verb, Icon icon, const char* tip) {
            ImGui::SameLine(0, px(2));
            const Pressable item = pressable(path_to(path_to(inspector_.kind, path), verb), {side, side}, px(6));
            if (item.hovered) fill(item.rect, palette::control_hovered, px(6));
            draw_icon(icon, item.rect.centre(), px(15), item.hovered ? palette::text : palette::muted);
            tooltip(words_(tip));
            return item.pressed;
        };
        std::function<void()> chosen;
        if (may_shrink && pressed("remove", Icon::close, "groups.remove"))
            chosen = [&groups, index] { groups.remove(index); };
        if (may_grow && pressed("copy", Icon::copy, "groups.copy")) chosen = [&groups, index] { groups.copy(index); };
        if (may_grow && pressed("add", Icon::plus, "groups.add")) chosen = groups.add;
        return chosen;
    }

    Label label() const { return {text("field"), text("help")}; }

    bool choose(const std::vector<Option>& options, std::string& chosen) const {
        return label().choose(id_, options, chosen);
    }

    // Beside a lone number, a plus would be taken to raise it.
    int start_series() const {
        const bool pressed = square_button(id_ + ".add", Icon::dots, true);
        tooltip(words_("editor.make_series"));
        return pressed ? 1 : 0;
    }

    // For the number of a list that was pressed last, so that a deal can be set without the keyboard.
    bool adjust(std::vector<int>& numbers, int index, Range range) const {
        const std::vector<int> before = numbers;
        int& number = numbers[index];
        if (square_button(id_ + ".lower", Icon::minus, number > range.least)) --number;
        ImGui::SameLine(0, px(4));
        if (square_button(id_ + ".raise", Icon::plus, number < range.most)) ++number;
        if (flowing_button(id_ + ".all", {words_("editor.all_alike", number)}))
            numbers.assign(numbers.size(), before[index]);
        return numbers != before;
    }

    int grow_or_shrink(int size, Range allowed) const {
        int change = 0;
        const auto offer = [&](const char* suffix, Icon icon, int by, const char* tip) {
            const bool enabled = size + by >= allowed.least && size + by <= allowed.most;
            if (square_button(id_ + suffix, icon, enabled)) change = by;
            tooltip(words_(tip));
        };
        offer(".fewer", Icon::close, -1, "editor.remove_last");
        ImGui::SameLine(0, px(4));
        offer(".add", Icon::plus, 1, "editor.add_one");
        return change;
    }

    const Inspector& inspector_;
    const Words& words_;
    const Field& field_;
    std::string path_;
    std::string id_;
};

} // namespace

bool field_row(const Inspector& inspector, const Field& field, const std::string& path) {
    return std::visit(Row(inspector, field, path), field.kind);
}

} // namespace baize::editor
