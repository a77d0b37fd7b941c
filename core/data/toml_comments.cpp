#include "core/data/toml_comments.hpp"

#include "core/base/text.hpp"

#include <algorithm>

namespace baize {
namespace {

// Of the string with which the text begins, its quotes included.
std::size_t string_length(std::string_view text) {
    const char quote = text.front();
    const std::string triple(3, quote);
    const bool several_lines = text.starts_with(triple);
    for (std::size_t at = several_lines ? 3 : 1; at < text.size(); ++at) {
        if (quote == '"' && text[at] == '\\') {
            ++at;
        } else if (!several_lines && (text[at] == quote || text[at] == '\n')) {
            return at + 1;
        } else if (text.substr(at).starts_with(triple)) {
            // It may end in quotes of its own.
            return std::min(text.find_first_not_of(quote, at), text.size());
        }
    }
    return text.size();
}

} // namespace

std::string toml_punctuation(std::string_view text) {
    std::string bare(text);
    const auto blank = [&](std::size_t from, std::size_t to) {
        for (std::size_t at = from; at < to; ++at) bare[at] = text[at] == '\n' ? '\n' : ' ';
    };
    for (std::size_t at = 0; at < bare.size(); ++at) {
        if (bare[at] == '"' || bare[at] == '\'') blank(at, at + string_length(text.substr(at)));
        if (bare[at] == '#') blank(at + 1, std::min(text.find('\n', at), text.size()));
    }
    return bare;
}

std::string toml_comments(std::string_view text) {
    const std::string bare = toml_punctuation(text);
    std::string comments;
    for (std::size_t at = bare.find('#'); at != std::string::npos; at = bare.find('#', at + 1))
        comments += std::string(trimmed(text.substr(at, text.find('\n', at) - at))) + "\n";
    return comments;
}

} // namespace baize
