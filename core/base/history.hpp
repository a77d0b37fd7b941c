#pragma once

#include <cassert>
#include <span>
#include <utility>
#include <vector>

namespace baize {

template <class Items> constexpr int count_of(const Items& items) { return static_cast<int>(items.size()); }

// A line of values with a cursor on one of them: undo and redo only move the cursor.
template <class T> class History {
public:
    explicit History(T first) { values_.push_back(std::move(first)); }

    const T& now() const { return values_[cursor_]; }
    int cursor() const { return cursor_; }
    int last() const { return count_of(values_) - 1; }
    std::span<const T> all() const { return values_; }
    bool can_step(int by) const { return cursor_ + by >= 0 && cursor_ + by <= last(); }

    // Forgets whatever could have been redone.
    void push(T value) {
        values_.erase(values_.begin() + cursor_ + 1, values_.end());
        values_.push_back(std::move(value));
        ++cursor_;
    }

    void seek(int cursor) {
        assert(cursor >= 0 && cursor <= last());
        cursor_ = cursor;
    }

private:
    std::vector<T> values_;
    int cursor_ = 0;
};

} // namespace baize
