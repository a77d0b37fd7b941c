#pragma once

#include "tests/driver/driver.hpp"

namespace baize::test {

// Clicks, drags, types and resizes at random. It writes no file outside `home`, and types no network address.
class Monkey {
public:
    Monkey(Driver& driver, const Path& home, std::uint64_t seed);

    void act();
    // What it has done, the latest last.
    const std::vector<std::string>& deeds() const { return deeds_; }

private:
    template <class Items> auto any_of(const Items& items) { return *std::next(items.begin(), below(count_of(items))); }
    int below(int limit) { return rng_.below(limit); }
    Vec2 anywhere();
    Vec2 somewhere_lively();

    void click_a_control();
    void click(Vec2 at, int button, int times);
    void drag();
    void press_a_key();
    void type();
    void resize();
    void play_a_move();
    void answer_file_sheet();

    Driver& driver_;
    Path home_;
    Rng rng_;
    std::vector<std::string> deeds_;
};

} // namespace baize::test
