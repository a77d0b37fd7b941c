#include "editor/games/duel/card_form.hpp"

#include "core/base/text.hpp"
#include "core/catalog/field_words.hpp"
#include "core/data/read.hpp"
#include "core/data/write.hpp"
#include "core/games/duel/brief.hpp"
#include "core/games/duel/content/duel_kind.hpp"
#include "core/games/duel/designing/summoners.hpp"
#include "editor/games/duel/upkeep.hpp"
#include "editor/label.hpp"
#include "widgets/entry.hpp"
#include "widgets/text.hpp"

namespace baize::editor {
namespace {

using namespace widgets;

constexpr Names amount_sources = words<"plus", "life", "count", "stat", "counters", "event_amount", "roll">;

bool has_key(const std::vector<Field>& fields, std::string_view key) {
    return std::ranges::find(fields, key, &Field::key) != fields.end();
}

bool is_rare(std::string_view key, const std::vector<Field>& siblings) {
    if (has_key(siblings, "not_self")) return !among(key, words<"zone", "side", "kind", "count">);
    if (has_key(siblings, "event")) return !among(key, words<"card", "does", "phase", "step">);
    return among(key, words<"from", "if", "needs_previous", "may", "divide", "set">);
}

const Field& field_at(const std::vector<Field>& fields, std::string_view key) {
    return *std::ranges::find(fields, key, &Field::key);
}

std::string_view word_of(const Field& field) {
    const auto& choice = std::get<Field::Choice>(field.kind);
    return choice.names[choice.get()];
}

// Returns those keys of a `Group` to their defaults.
template <class Group> void forget(const std::vector<Field>& fields, Names keys) {
    Group blank;
    for (const Field& fresh : Fields::of(blank)) {
        if (among(fresh.key, keys))
            read_fields({field_at(fields, fresh.key)}, Value::Table{{std::string(fresh.key), write_field(fresh)}});
    }
}

// "You draw 1" must not turn into "deal 1 damage to yourself", nor "destroy their monster" into fusing it.
void start_afresh(const std::vector<Field>& step, duel::Op before, duel::Op now) {
    forget<duel::Operation>(step, words<"amount", "who">);
    if (takes_materials(before) || takes_materials(now)) forget<duel::Operation>(step, words<"what", "to">);
}

using Place = KeyPlace;

Place inside(Place place, std::string_view key) {
    place.path = path_to(place.path, key);
    place.owner = key;
    return place;
}

// One frame's walk over the fields.
struct Walk {
    const Inspector& inspector;
    const duel::Card& card; // as the frame began
    duel::Card& edited;     // which the fields point into
    const Value& given;
    std::set<std::string>& revealed;
    CardPicker& picker;
    int revision = 0;
    bool changed = false;
    bool reshaped = false; // by a choice, which others may depend on

    std::string id(const std::string& path) const { return path_to(inspector.kind, path); }

    Label label(const std::string& path) const {
        const Words& words = inspector.words;
        const std::string help = field_key(words, "help", inspector.kind, path);
        return {words(field_key(words, "field", inspector.kind, path)), words.has(help) ? words(help) : ""};
    }

    // Without a label it takes `width`.
    void choice(const Field& field, const Place& place, const Label* name, float width = 0) {
        const auto& choice = std::get<Field::Choice>(field.kind);
        std::string chosen(choice.names[choice.get()]);
        std::vector<Option> options;
        for (const std::string_view word : choice.names) {
            if (word == chosen || suits(card, place, field.key, word))
                options.push_back({std::string(word), inspector.words(choice_key(field.key, word))});
        }
        const std::string control = id(path_to(place.path, field.key));
        if (!(name ? name->choose(control, options, chosen) : dropdown(control, options, chosen, width))) return;
        choice.set(static_cast<int>(std::ranges::find(choice.names, chosen) - choice.names.begin()));
        changed = reshaped = true;
    }

    // Of zones. Materials must come from somewhere, so the last stays on.
    void chips(const Field& field, const std::vector<Field>& siblings, const Place& place) {
        const auto& choices = std::get<Field::Choices>(field.kind);
        const std::string path = path_to(place.path, field.key);
        const std::string_view besides = has_key(siblings, "zone") ? word_of(field_at(siblings, "zone")) : "";
        label(path).above();
        for (int i = 0; i < count_of(choices.names); ++i) {
            const std::string_view word = choices.names[i];
            const unsigned toggled = *choices.bits ^ (1U << i);
            bool on = toggled < *choices.bits;
            if (!on && (word == besides || !suits(card, place, field.key, word))) continue;
            const bool pressed =
                chip(path_to(id(path), word), inspector.words(choice_key(field.key, word)), on, Font::small);
            if (!pressed || (toggled == 0 && besides.empty())) continue;
            *choices.bits = toggled;
            changed = true;
        }
    }

    // Points go by the hundred, and cards by one.
    void number(const Field::Integer& field, const std::string& path, bool skips_zero = false) {
        int& value = *field.value;
        const float width = label(path).beside(std::max(Label::usual_width(), px(132)));
        const int stride = path == "atk" || path == "def" || std::abs(value) >= 100 ? 100 : 1;
        const auto step = [&](const char* suffix, Icon icon, int by) {
            const int next = skips_zero && value + by == 0 ? by : value + by;
            const int stepped = std::clamp(next, field.range.least, field.range.most);
            if (square_button(id(path) + suffix, icon, stepped != value)) {
                value = stepped;
                changed = true;
            }
        };
        step(".less", Icon::minus, -stride);
        ImGui::SameLine(0, px(4));
        changed = integer_field(id(path), value, field.range.least, field.range.most, width - px(68)) || changed;
        ImGui::SameLine(0, px(4));
        step(".more", Icon::plus, stride);
    }

    // An amount of nothing would be a fault, and only a change or a number of counters can be less.
    void plain_amount(Field::Integer field, const Place& place) {
        if (place.owner == "amount" && place.op != duel::Op::counter) field.range.least = std::min(*field.value, 1);
        number(field, path_to(place.path, "plus"), true);
    }

    // A target or a material cannot be "all".
    void count(const Field::Limit& limit, const Place& place) {
        Range range = limit.range;
        if (place.is_material()) range.least = std::clamp(**limit.value - spare_materials(card), 1, **limit.value);
        number({&**limit.value, range}, path_to(place.path, "count"));
    }

    std::string any_card(const Place& place) const {
        if (place.owner == "do") return {};
        if (place.is_summoned())
            return inspector.words(place.op == duel::Op::fuse ? "cards.any_fusion" : "cards.any_ritual");
        return inspector.words(place.is_material() ? "cards.any_monster" : "cards.any_card");
    }

    // The key "card" of a filter or a token.
    void named_card(const std::vector<Field>& siblings, const Place& place, float width) {
        duel::Selector of_kind;
        if (has_key(siblings, "kind")) of_kind.kind = named<duel::KindFilter>(word_of(field_at(siblings, "kind")));
        const auto admits = [&](const duel::Card& each) {
            return can_name(card, place, each) && fits_as_printed(of_kind, each);
        };
        std::string& chosen = *std::get<Field::Text>(field_at(siblings, "card").kind).value;
        if (!picker.show({id(path_to(place.path, "card")), any_card(place), admits, all_cards(inspector.catalog),
                          inspector.words, revision},
                         chosen, width))
            return;
        changed = reshaped = true;
        if (chosen.empty() || (!place.is_material() && !place.is_summoned())) return;
        forget<duel::Selector>(
            siblings, words<"kind", "tag", "level_min", "level_max", "atk_min", "atk_max", "def_min", "def_max">);
        revealed.clear();
    }

    void nested(const std::function<void()>& show) {
        const Vec2 top = vec(ImGui::GetCursorScreenPos());
        ImGui::Indent(px(10));
        show();
        ImGui::Unindent(px(10));
        const float bottom = ImGui::GetCursorScreenPos().y - ImGui::GetStyle().ItemSpacing.y;
        if (bottom > top.y) fill({top + px(1, 0), {top.x + px(3), bottom}}, palette::control_hovered, px(1));
    }

    // Its first key says what the others mean, so that one stands on the group's own line.
    void group(const std::vector<Field>& inner, const Place& place) {
        const Label name = label(place.path);
        const Field& head = place.is_summoned() ? field_at(inner, "card") : inner.front();
        if (place.is_summoned()) {
            name.above();
            named_card(inner, place, room_across());
        } else {
            choice(head, place, &name);
        }
        nested([&] { fields(inner, place, [&](const Field& field) { return &field != &head; }); });
    }

    void amount(const std::vector<Field>& inner, const Place& place) {
        std::vector<Option> options;
        options.reserve(amount_sources.size());
        std::string source = "plus";
        for (const std::string_view key : amount_sources) {
            options.push_back({std::string(key), inspector.words(choice_key("amount", key))});
            if (given.find_path(path_to(place.path, key))) source = key;
        }
        if (label(place.path).choose(id(place.path), options, source)) {
            read_fields(inner, write(amount_from(source)));
            changed = true;
        }
        nested([&] {
            fields(inner, place, [&](const Field& field) {
                if (std::holds_alternative<Field::Flag>(field.kind)) return false;
                return field.key == source || field.key == "plus" || !among(field.key, amount_sources);
            });
        });
    }

    // Returns where the item is to go: its own index to stay, the next to move down, or -1 to be removed.
    int item(const std::vector<Field>& inner, Place place, int index, bool is_last) {
        const Field& head = place.is_material() ? field_at(inner, "card") : inner.front();
        const bool moves = !is_last && head.key != "word" && !place.is_material();
        const float width = room_across() - px(moves ? 68 : 34);
        if (head.key == "mode") place.effect = index;
        if (head.key == "op") {
            place.is_delayed = place.op == duel::Op::later;
            place.op = named<duel::Op>(word_of(head));
        }
        const Vec2 start = vec(ImGui::GetCursorScreenPos());
        const bool headed = !std::holds_alternative<Field::Group>(head.kind);
        if (place.is_material()) {
            named_card(inner, place, width);
        } else if (const auto* text = std::get_if<Field::Text>(&head.kind)) {
            changed = text_field(id(place.path), *text->value, width, label(place.path + ".word").text) || changed;
        } else if (headed) {
            choice(head, place, nullptr, width);
            const auto op = head.key == "op" ? named<duel::Op>(word_of(head)) : std::nullopt;
            if (op && op != place.op) start_afresh(inner, *place.op, *op);
        } else {
            draw_text(reserve({width, px(control_height - 2)}), inspector.words("cards.condition", index + 1), note);
        }
        int destination = index;
        const auto offer = [&](const char* suffix, Icon icon, const char* tip, int to, bool enabled) {
            ImGui::SameLine(0, px(4));
            if (square_button(id(place.path) + suffix, icon, enabled)) destination = to;
            tooltip(inspector.words(tip));
        };
        const bool needed = place.is_material() && card.materials[index].count.value_or(1) > spare_materials(card);
        if (moves) offer(".down", Icon::down, "cards.move_down", index + 1, true);
        offer(".remove", Icon::close, needed ? "cards.two_materials" : "cards.remove_item", -1, !needed);
        inspector.mark(place.path, start, true);
        if (headed) inspector.mark(path_to(place.path, head.key), start, true);
        nested([&] { fields(inner, place, [&](const Field& field) { return !headed || &field != &head; }); });
        return destination;
    }

    void add_item(const Field::List& list) {
        list.resize(list.size() + 1);
        changed = reshaped = true;
    }

    void list(const Field& field, const Place& place) {
        const auto& list = std::get<Field::List>(field.kind);
        const Label name = label(place.path);
        const Rect row = reserve({room_across() - px(34), px(control_height - 2)});
        draw_text(row, name.text, {place.path == "effect" ? Font::strong : Font::body, palette::accent});
        tooltip(name.help);
        ImGui::SameLine(0, px(4));
        const bool adds = square_button(id(place.path) + ".add", Icon::plus, list.size() < list.count.most);
        tooltip(inspector.words("editor.add_one"));
        std::optional<std::pair<int, int>> move;
        for (int i = 0; i < list.size(); ++i) {
            Place inner = place;
            inner.path = path_to(place.path, std::to_string(i + 1));
            if (const int to = item(list.item(i), inner, i, i + 1 == list.size()); to != i) move = {i, to};
        }
        if (adds) add_item(list);
        if (move) move_item(field, move->first, move->second);
    }

    void move_item(const Field& list, int from, int to) {
        revealed.clear();
        changed = true;
        if (list.key == "effect") {
            reshaped = true;
            return to < 0 ? remove_effect(edited, from) : move_effect_down(edited, from);
        }
        Value written = write_field(list);
        Value::List& items = *written.as<Value::List>();
        if (to < 0) {
            items.erase(items.begin() + from);
        } else {
            std::swap(items[from], items[to]);
        }
        read_fields({list}, Value::Table{{std::string(list.key), written}});
    }

    void row(const Field& field, const std::vector<Field>& siblings, const Place& place) {
        const Place inner = inside(place, field.key);
        const Vec2 start = vec(ImGui::GetCursorScreenPos());
        const auto* members = std::get_if<Field::Group>(&field.kind);
        const auto* limit = std::get_if<Field::Limit>(&field.kind);
        const bool is_list = std::holds_alternative<Field::List>(field.kind);
        if (members) {
            if (has_key(members->fields, "plus")) {
                amount(members->fields, inner);
            } else {
                group(members->fields, inner);
            }
        } else if (is_list) {
            list(field, inner);
        } else if (std::holds_alternative<Field::Choice>(field.kind)) {
            const Label name = label(inner.path);
            choice(field, place, &name);
        } else if (const auto* integer = std::get_if<Field::Integer>(&field.kind)) {
            if (field.key == "plus" && among(place.owner, words<"amount", "add">) &&
                !field_at(siblings, "times").applies) {
                plain_amount(*integer, place);
            } else {
                number(*integer, inner.path);
            }
        } else if (std::holds_alternative<Field::Choices>(field.kind)) {
            chips(field, siblings, place);
        } else if (limit && *limit->value && field.key == "count" && (place.is_material() || place.owner == "target")) {
            count(*limit, place);
        } else if (field.key == "card") {
            named_card(siblings, place, label(inner.path).beside(std::floor(room_across() * 0.68F)));
        } else {
            const bool is_edited = inspector.show({field}, place.path);
            changed = changed || is_edited;
            reshaped = reshaped || (is_edited && limit);
            return;
        }
        inspector.mark(inner.path, start, members || is_list);
    }

    void offer_rare(const std::vector<const Field*>& rare, const Place& place, bool narrows) {
        const std::string menu = id(path_to(place.path, "others"));
        const std::string text = inspector.words(narrows ? "cards.narrow" : "cards.more_keys");
        const Pressable link = pressable(menu, {text_size(text, Font::small).x + px(26), px(20)});
        const Colour colour = link.hovered ? palette::text : palette::muted;
        draw_icon(Icon::plus, link.rect.min + px(8, 10), px(12), colour);
        draw_text({link.rect.min + px(20, 0), link.rect.max}, text, {Font::small, colour});
        if (link.pressed) open_menu(menu.c_str());
        if (!begin_menu(menu.c_str(), px(180))) return;
        for (const Field* field : rare) {
            const std::string path = path_to(place.path, field->key);
            if (!menu_item(menu + "=" + std::string(field->key), label(path).text)) continue;
            revealed.insert(path);
            if (const auto* list = std::get_if<Field::List>(&field->kind)) add_item(*list);
            if (const auto* flag = std::get_if<Field::Flag>(&field->kind)) *flag->value = changed = true;
        }
        end_menu();
    }

    void fields(const std::vector<Field>& all, const Place& place, const std::function<bool(const Field&)>& wanted) {
        const auto is_faulty = [&](const std::string& path) {
            return std::ranges::count(inspector.problems, path, &Problem::key) > 0;
        };
        std::vector<const Field*> rare;
        for (const Field& field : all) {
            const std::string path = path_to(place.path, field.key);
            const bool faulty = is_faulty(path);
            if (!wanted(field) || (!field.applies && !faulty)) continue;
            // A file may say more than the form would. What makes a difference has to show, so that it can be undone.
            const bool stands_out = given.find_path(path) && !among(field.key, words<"is", "side", "kind">);
            if (!belongs(place, field.key) && !stands_out && !is_faulty(place.path)) continue;
            // Once shown it stays, even while it passes through its default.
            if (faulty || given.find_path(path)) revealed.insert(path);
            if (is_rare(field.key, all) && !revealed.contains(path)) {
                rare.push_back(&field);
            } else {
                row(field, all, place);
            }
        }
        const bool is_named = place.is_material() && given.find_path(path_to(place.path, "card"));
        if (!rare.empty() && !is_named) offer_rare(rare, place, has_key(all, "not_self") || has_key(all, "event"));
    }
};

} // namespace

bool CardForm::show(duel::Card& card, const Inspector& inspector, int revision) {
    if (seen_.id != card.id) revealed_.clear();
    if (seen_ != card) {
        seen_ = card;
        given_ = duel::brief(card);
    }
    spell_out_summons(card);
    Walk walk{inspector, seen_, card, given_, revealed_, picker_, revision};
    // Decks name the card by its id, and its picture is chosen beside its face.
    walk.fields(Fields::of(card), {}, [](const Field& field) { return !among(field.key, words<"id", "art", "crop">); });
    abridge_summons(card);
    if (!walk.changed) return false;
    prune(card);
    if (!walk.reshaped) return true;
    complete(card, all_cards(inspector.catalog));
    prune(card);
    return true;
}

} // namespace baize::editor
