#include "core/base/text.hpp"
#include "core/data/encoding.hpp"
#include "core/data/toml.hpp"

#include "core/data/toml_comments.hpp"
#include "core/data/write.hpp"
#include <algorithm>
#include <cctype>
#include <fmt/core.h>

namespace baize {
namespace {

std::string quoted_text(std::string_view text) {
    std::string out = "\"";
    for (const char letter : text) {
        const auto byte = static_cast<unsigned char>(letter);
        if (letter == '"' || letter == '\\') out += '\\';
        out += byte < 0x20 || byte == 0x7F ? fmt::format("\\u{:04X}", byte) : std::string(1, letter);
    }
    return out + '"';
}

std::string key_text(std::string_view key) {
    const auto bare = [](unsigned char c) { return c < 0x80 && (std::isalnum(c) != 0 || c == '_' || c == '-'); };
    return !key.empty() && std::ranges::all_of(key, bare) ? std::string(key) : quoted_text(key);
}

// Like to_toml_value, but a list of tables takes a line an item.
std::string spread(const Value& value) {
    const auto* list = value.as<Value::List>();
    if (!list || list->empty() || !list->front().as<Value::Table>()) return to_toml_value(value);
    std::string text = "[\n";
    for (const Value& item : *list) text += "    " + to_toml_value(item) + ",\n";
    return text + "]";
}

std::string assignment(std::string_view key, const Value& value) { return key_text(key) + " = " + spread(value); }

bool is_section(const Member& member) { return member.value.as<Value::Table>() && member.key != "name"; }

std::string assignments(const Value& table) {
    std::string text;
    for (const auto& [key, value] : *table.as<Value::Table>()) text += assignment(key, value) + "\n";
    return text;
}

// The tables under a key that may hold one or several.
Value::List groups_in(const Value& value) {
    if (value.is_list_of_tables()) return *value.as<Value::List>();
    return value.as<Value::Table>() ? Value::List{value} : Value::List();
}

const Value* part(const Value* table, std::string_view key) { return table ? table->find(key) : nullptr; }

int last_line_of(const Value& value) {
    int last = value.span.end_line;
    if (const auto* table = value.as<Value::Table>()) {
        for (const Member& member : *table) last = std::max(last, last_line_of(member.value));
    }
    return last;
}

bool spells_defaults(const Value& tree, const Value& defaults) {
    return std::ranges::any_of(*tree.as<Value::Table>(), [&](const Member& section) {
        const Value* usual = defaults.find(section.key);
        return usual && std::ranges::any_of(groups_in(section.value), [&](const Value& group) {
                   return without_defaults(group, *usual) != group;
               });
    });
}

// A file being changed in place.
class TextPatch {
public:
    TextPatch(std::string text, const Value& defaults)
        : text_(std::move(text)), windows_(text_.find("\r\n") != std::string::npos) {
        const auto tree = defaults.as<Value::Table>() ? parse_toml(text_) : Problem{};
        brief_ = tree && !spells_defaults(*tree, defaults);
    }

    const std::string& text() const { return text_; }

    bool apply(const Value* before, const Value& after, const Value* usual, const std::string& path) {
        if (before && *before == after) return true;
        const auto tree = parse_toml(text_);
        if (!tree) return false;
        const Value* old = path.empty() ? &*tree : tree->find_path(path);
        const auto* table = after.as<Value::Table>();
        const auto* list = after.as<Value::List>();
        const bool whole = old && !path.empty() && is_inline(*old);
        const bool are_groups =
            (usual && usual->as<Value::Table>()) || after.in_sections || (before && before->in_sections);
        const bool listed = list || (old && old->as<Value::List>()) || (before && before->as<Value::List>());
        if (are_groups && listed && before && !whole) return apply_groups(*before, after, usual, old, path);
        if (table && !whole) {
            const bool done = std::ranges::all_of(*table, [&](const Member& member) {
                return apply(part(before, member.key), member.value, part(usual, member.key),
                             path_to(path, member.key));
            });
            if (done && brief_) drop_if_empty(path);
            return done;
        }
        if (usual && after == *usual && (!old || (brief_ && whole && drop_line(*old)))) return true;
        const Value wanted = usual && brief_ ? without_defaults(after, *usual) : after;
        const auto* old_list = old ? old->as<Value::List>() : nullptr;
        // Plain items on one line have no comments between them.
        if (list && old_list && old_list->size() == list->size() &&
            (after.is_list_of_tables() || old->span.end_line > old->span.line) && is_aligned(before, *old)) {
            // Item by item, for the sake of comments between them.
            for (std::size_t i = 0; i < list->size(); ++i) {
                const std::string number = std::to_string(i + 1);
                if (!apply(before ? before->find_path(number) : nullptr, (*list)[i], are_groups ? usual : nullptr,
                           path_to(path, number))) {
                    return false;
                }
            }
            return true;
        }
        if (old && !whole) return false;
        if (old) {
            replace(*old, wanted);
        } else {
            insert(*tree, path, wanted);
        }
        const auto changed = parse_toml(text_);
        const Value* written = changed ? changed->find_path(path) : nullptr;
        return written && *written == wanted;
    }

private:
    // A file may list words in another order than they are written in, and then an item says nothing of its twin.
    static bool is_aligned(const Value* before, const Value& old) {
        const auto* list = before ? before->as<Value::List>() : nullptr;
        if (!list) return !before;
        return list->empty() || !list->front().as<std::string>() || *before == old;
    }

    // Those that are alike at either end stay as they stand. Of the others, as many as can are changed in place.
    bool apply_groups(const Value& before, const Value& after, const Value* usual, const Value* old,
                      const std::string& path) {
        const Value::List was = groups_in(before);
        const Value::List now = groups_in(after);
        const int kept = std::min(count_of(was), count_of(now));
        if (kept == 0 || (old && groups_in(*old).size() != was.size()) || (!old && was.size() > 1)) return false;
        if (!old) append("\n[[" + path + "]]\n");
        if (old && old->as<Value::Table>() && !set_brackets(*old, path, 2)) return false;
        int head = 0;
        while (head < kept && was[head] == now[head]) ++head;
        int tail = 0;
        while (head + tail < kept && was[was.size() - 1 - tail] == now[now.size() - 1 - tail]) ++tail;
        const auto numbered = [&](int index) { return path_to(path, std::to_string(index + 1)); };
        const int at = kept - tail;
        for (int i = head; i < at; ++i) {
            if (!apply(&was[i], now[i], usual, numbered(i))) return false;
        }
        for (int i = kept; i < count_of(was); ++i) remove_section(found(numbered(at)));
        for (int i = at; i < count_of(now) - tail; ++i) {
            const std::string section =
                "[[" + path + "]]\n" + assignments(usual ? without_defaults(now[i], *usual) : now[i]);
            if (i == 0) {
                insert_at(found(numbered(0)).span.line, section + "\n");
            } else {
                insert_at(last_line_of(found(numbered(i - 1))) + 1, "\n" + section);
            }
        }
        if (now.size() == 1 && !set_brackets(found(numbered(0)), path, 1)) return false;
        if (brief_) drop_if_empty(path);
        return groups_in(found(path)).size() == now.size();
    }

    Value found(const std::string& path) const {
        const auto tree = parse_toml(text_);
        const Value* value = tree ? tree->find_path(path) : nullptr;
        return value ? *value : Value();
    }

    // Turns [path] into [[path]], or back. False for a table that has no heading.
    bool set_brackets(const Value& table, const std::string& path, std::size_t count) {
        const std::size_t from = offset(table.span.line, table.span.column);
        const std::size_t close = text_.find(']', from);
        const std::size_t name = text_.find_first_not_of('[', from);
        if (close == std::string::npos || name == from ||
            trimmed(std::string_view(text_).substr(name, close - name)) != path)
            return false;
        splice(from, close + name - from, std::string(count, '[') + path + std::string(count, ']'));
        return true;
    }

    std::string_view lines(int first, int last) const {
        const std::size_t from = offset(std::max(first, 1), 1);
        return std::string_view(text_).substr(from, offset(last + 1, 1) - from);
    }

    // With the empty line above it. Its comments stay.
    void remove_section(const Value& table) {
        const int heading = table.span.line;
        const int last = last_line_of(table);
        const std::string comments = toml_comments(lines(heading, last));
        const bool spaced = comments.empty() && trimmed(lines(heading - 1, heading - 1)).empty();
        splice(offset(spaced ? heading - 1 : heading, 1), offset(last + 1, 1), comments);
    }

    bool is_commented(const Value& value) const {
        const int first = value.span.line;
        return trimmed(lines(first - 1, first - 1)).starts_with('#') ||
               !toml_comments(lines(first, value.span.end_line)).empty();
    }

    // Takes out a key that has its lines to itself, unless a comment speaks of it.
    bool drop_line(const Value& value) {
        const std::size_t from = offset(value.span.line, 1);
        const std::string key = text_.substr(from, offset(value.span.line, value.span.column) - from);
        if (is_commented(value) || !trimmed(key).ends_with('=') || key.find_first_of("{,") != std::string::npos)
            return false;
        splice(from, offset(value.span.end_line + 1, 1), "");
        return true;
    }

    void drop_if_empty(const std::string& path) {
        if (path.empty() || path.find('.') != std::string::npos) return;
        const Value table = found(path);
        if (table == Value(Value::Table()) && !is_inline(table) && !is_commented(table)) remove_section(table);
    }

    void append(const std::string& text) {
        if (!text_.empty() && !text_.ends_with('\n')) splice(text_.size(), text_.size(), "\n");
        splice(text_.size(), text_.size(), text);
    }

    void insert_at(int line, const std::string& text) {
        append("");
        splice(offset(line, 1), offset(line, 1), text);
    }

    std::size_t offset(int line, int column) const {
        std::size_t at = text_.starts_with(byte_order_mark) ? byte_order_mark.size() : 0;
        for (; line > 1 && at < text_.size(); --line) at = std::min(text_.find('\n', at), text_.size() - 1) + 1;
        return at + first_letters(std::string_view(text_).substr(at), std::max(column - 1, 0)).size();
    }

    // False for [sections], [[lists of them]] and dotted keys, which have no one stretch of text.
    bool is_inline(const Value& value) const {
        if (value.as<Value::Table>()) return text_[offset(value.span.line, value.span.column)] == '{';
        const auto* list = value.as<Value::List>();
        return !list || list->empty() || is_inline(list->front());
    }

    void splice(std::size_t from, std::size_t to, const std::string& text) {
        text_.replace(from, to - from, joined(split(text, '\n'), windows_ ? "\r\n" : "\n"));
    }

    void replace(const Value& old, const Value& value) {
        const std::size_t from = offset(old.span.line, old.span.column);
        const std::size_t to = offset(old.span.end_line, old.span.end_column);
        const bool several_lines = old.span.end_line > old.span.line;
        const std::string comments =
            several_lines ? toml_comments(std::string_view(text_).substr(from, to - from)) : "";
        splice(from, to, spread(value));
        const std::size_t line_start = offset(old.span.line, 1);
        splice(line_start, line_start, comments);
    }

    void insert(const Value& tree, const std::string& path, const Value& value) {
        const std::size_t dot = path.rfind('.');
        const std::string line = assignment(path.substr(dot + 1), value) + "\n";
        const Value* parent = dot == std::string::npos ? &tree : tree.find_path(path.substr(0, dot));
        if (!parent) return append("\n[" + path.substr(0, dot) + "]\n" + line);
        int last_line = parent == &tree ? 0 : parent->span.line;
        if (const auto* members = parent->as<Value::Table>()) {
            for (const Member& member : *members) {
                if (is_inline(member.value)) last_line = std::max(last_line, member.value.span.end_line);
            }
        }
        insert_at(last_line + 1, line);
    }

    std::string text_;
    bool windows_;
    bool brief_ = false; // no section spells out a default
};

} // namespace

std::string to_toml_value(const Value& value) {
    return std::visit(Overloaded{
                          [](std::monostate) -> std::string { return "null"; },
                          [](bool flag) -> std::string { return flag ? "true" : "false"; },
                          [](std::int64_t number) { return std::to_string(number); },
                          [](double number) {
                              const std::string text = fmt::format("{}", number);
                              return text.find_first_of(".en") == std::string::npos ? text + ".0" : text;
                          },
                          [](const std::string& text) { return quoted_text(text); },
                          [](const Value::List& list) {
                              std::vector<std::string> items(list.size());
                              std::ranges::transform(list, items.begin(), to_toml_value);
                              return "[" + joined(items, ", ") + "]";
                          },
                          [](const Value::Table& table) {
                              std::vector<std::string> members(table.size());
                              std::ranges::transform(table, members.begin(), [](const Member& member) {
                                  return key_text(member.key) + " = " + to_toml_value(member.value);
                              });
                              return table.empty() ? std::string("{}") : "{ " + joined(members, ", ") + " }";
                          },
                      },
                      value.content());
}

std::string to_toml(const Value& tree) {
    std::string plain;
    std::string sections;
    for (const Member& member : *tree.as<Value::Table>()) {
        const std::string key = key_text(member.key);
        if (member.value.in_sections && member.value.is_list_of_tables()) {
            for (const Value& group : groups_in(member.value)) sections += "\n[[" + key + "]]\n" + assignments(group);
        } else if (is_section(member)) {
            sections += "\n[" + key + "]\n" + assignments(member.value);
        } else {
            plain += assignment(member.key, member.value) + "\n";
        }
    }
    return plain + sections;
}

std::string with_key(const std::string& text, std::string_view path, Value value) {
    const auto before = parse_toml(text);
    if (!before) return text;
    Value after = *before;
    after.set_path(path, std::move(value));
    return patch_toml(text, *before, after);
}

std::string patch_toml(const std::string& text, const Value& before, const Value& after, const Value& defaults) {
    TextPatch patch(text, defaults);
    if (patch.apply(&before, after, defaults.as<Value::Table>() ? &defaults : nullptr, "")) return patch.text();
    return toml_comments(text) + to_toml(without_defaults(after, defaults));
}

} // namespace baize
