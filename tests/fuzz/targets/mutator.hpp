#pragma once

#include "core/base/rng.hpp"
#include "core/data/fields.hpp"
#include "core/data/value.hpp"
#include "tests/fuzz/targets/target.hpp"

#include <set>

namespace baize::fuzz {

// Changes an input a line or a key at a time. Changing bytes at random mostly breaks the syntax, and so tries
// only the first reader. It learns which keys and values there are from the seeds and from the types' descriptions.
class Mutator {
public:
    explicit Mutator(const Inputs& seeds);

    std::string changed(std::string_view input, Rng& rng) const;
    // In libFuzzer's format.
    std::string dictionary() const;

private:
    void learn(const std::string& key, const Value& value);
    void learn(const std::string& parent, const std::vector<Field>& fields);
    Value value_for(const std::string& key, Rng& rng) const;
    void change(const std::string& key, Value& value, Rng& rng) const;
    void change_lines(std::vector<std::string>& lines, Rng& rng) const;

    std::map<std::string, std::vector<Value>> values_;       // by key
    std::map<std::string, std::vector<std::string>> inside_; // the keys of a table, by its own key
    std::vector<std::string> lines_;
    std::vector<std::string> words_;
};

} // namespace baize::fuzz
