#pragma once

#include "core/base/rng.hpp"
#include "core/data/fields.hpp"
#include "core/data/read.hpp"
#include "core/data/toml.hpp"
#include "core/data/write.hpp"
#include "tests/fuzz/targets/promises.hpp"

namespace baize::fuzz {

// Gives one key another value that it may have, as the inspector would.
void change_a_key(const std::vector<Field>& fields, Rng& rng);

void require_comments_kept(const std::string& before, const std::string& after);

// What `text` says, read over `blank`, is the same once written anew; and an edit of it in place says
// what was meant and keeps its comments.
template <class T> void require_rewritable(const std::string& text, const Value& tree, const T& blank, Rng& rng) {
    const auto read_over_blank = [&](const Value& given) {
        T value = blank;
        const Problems problems = read_fields(Fields::of(value), given);
        if (!problems.empty()) require(false, "what is written can be read", test::english()(problems.front()));
        return value;
    };
    T value = read_over_blank(tree);
    const Value before = write(value);
    require(write(read_over_blank(require_toml(to_toml(before)))) == before, "a file written anew says the same");
    require(patch_toml(text, before, before) == text, "saving no change changes nothing");

    change_a_key(Fields::of(value), rng);
    const Value after = write(value);
    const std::string patched = patch_toml(text, before, after);
    require(write(read_over_blank(require_toml(patched))) == after, "an edited file says what was meant", patched);
    require_comments_kept(text, patched);
}

} // namespace baize::fuzz
