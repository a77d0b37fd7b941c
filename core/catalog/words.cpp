#include "core/catalog/words.hpp"

#include "core/base/text.hpp"
#include "core/data/read.hpp"
#include "core/data/toml.hpp"

#include <algorithm>
#include <array>
#include <fmt/core.h>

namespace baize {
namespace {

using Texts = std::map<std::string, std::string, std::less<>>;

void flatten(const Value& value, const std::string& path, Texts& texts, Problems& problems) {
    if (const auto* table = value.as<Value::Table>()) {
        for (const auto& [key, inner] : *table) flatten(inner, path_to(path, key), texts, problems);
    } else if (const auto* text = value.as<std::string>()) {
        texts[path] = *text;
    } else {
        problems.push_back({{}, value.span.line, path, message("problem.text", to_toml_value(value))});
    }
}

std::string lengthened(std::string_view text) {
    if (text.empty()) return {};
    constexpr std::string_view vowels = "aeiou";
    constexpr std::array accented{"á", "é", "î", "ö", "ü"};
    std::string longer = "[";
    bool in_slot = false;
    for (const char letter : text) {
        longer += letter;
        in_slot = letter == '{' || (in_slot && letter != '}');
        if (in_slot) continue;
        if (const std::size_t vowel = vowels.find(letter); vowel != std::string_view::npos) longer += accented[vowel];
    }
    return longer + "]";
}

} // namespace

Words::Words(const std::vector<Source>& files, std::string language) : language_(std::move(language)) {
    for (const Source& file : files) {
        if (file.id() == "en") load(file);
    }
    for (const Source& file : files) {
        if (file.id() == language_ && language_ != "en") load(file);
    }
    if (language_ != pseudo) return;
    for (auto& [key, text] : texts_) text = lengthened(text);
}

void Words::load(const Source& file) {
    auto tree = parse_toml(file.text);
    Problems problems;
    if (tree) {
        if (const Value* format = tree->find("format")) {
            problems =
                with_lines(read_fields({{"format", Field::Version{1}}}, Value::Table{{"format", *format}}), *tree);
        }
        tree->erase("format");
        if (problems.empty()) flatten(*tree, "", texts_, problems);
    } else {
        problems = {tree.error()};
    }
    std::ranges::copy(in_file(problems, file.path), std::back_inserter(problems_));
}

std::string Words::operator()(const Message& message) const {
    const auto found = texts_.find(message.key);
    if (found == texts_.end()) {
        return message.arguments.empty() ? message.key : message.key + " (" + joined(message.arguments, ", ") + ")";
    }
    // One pass, so that braces inside an argument stay as they are.
    const std::string& pattern = found->second;
    std::string text;
    for (std::size_t i = 0; i < pattern.size(); ++i) {
        const std::size_t end = pattern[i] == '{' ? pattern.find('}', i) : std::string::npos;
        if (end == std::string::npos) {
            text += pattern[i];
            continue;
        }
        const std::vector<std::string_view> slot = split(std::string_view(pattern).substr(i + 1, end - i - 1), ':');
        const std::size_t index = parse_number<std::size_t>(slot.front()).value_or(SIZE_MAX);
        if (index >= message.arguments.size()) {
            text += pattern[i];
            continue;
        }
        const std::string& argument = message.arguments[index];
        const auto worded = slot.size() == 2 ? texts_.find(path_to(slot.back(), argument)) : texts_.end();
        text += worded == texts_.end() ? on_one_line(argument) : worded->second;
        i = end;
    }
    return text;
}

std::string Words::operator()(const Problem& problem) const {
    const std::string key = problem.key.empty() ? "file" : problem.key;
    return on_one_line(fmt::format("{}:{}: {}: ", problem.file, problem.line, key)) + (*this)(problem.what);
}

std::string Words::text(const LocalText& text) const {
    return language_ == pseudo ? lengthened(in_language(text, "en")) : in_language(text, language_);
}

std::string Words::name(const LocalText& name) const { return on_one_line(text(name)); }

std::vector<std::string> language_ids(const std::vector<Source>& files) {
    std::vector<std::string> ids;
    for (const Source& file : files) {
        if (std::ranges::find(ids, file.id()) == ids.end()) ids.push_back(file.id());
    }
    return ids;
}

} // namespace baize
