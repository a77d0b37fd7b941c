#include "tests/fuzz/targets/mutator.hpp"
#include "tests/support/catch.hpp"
#include "tests/support/shipped.hpp"

using namespace baize;
using namespace baize::fuzz;

TEST_CASE("every fuzz target accepts its seeds, and bears changes to them") {
    for (const Target& target : targets()) {
        const Inputs seeds = target.seeds();
        CAPTURE(target.name);
        REQUIRE(seeds.size() >= 4);
        for (const std::string& seed : seeds) {
            CAPTURE(seed);
            CHECK(target.run(seed));
            CHECK(count_of(seed) <= target.longest);
        }
        const Mutator mutator(seeds);
        Rng rng(1);
        for (int i = 0; i < 50; ++i) {
            const std::string input = mutator.changed(rng.pick(seeds), rng);
            CAPTURE(input);
            CHECK_NOTHROW(target.run(input));
        }
        CHECK_FALSE(target.run("\xFF\xFE\xFD"));
    }
}

TEST_CASE("no input that once found a fault finds it again") {
    const std::vector<Target> all = targets();
    int tried = 0;
    for (const auto& file : std::filesystem::directory_iterator(test::source_folder() / "tests/data/fuzz")) {
        const std::string name = file.path().filename().string();
        CAPTURE(name);
        const auto target = std::ranges::find(all, name.substr(0, name.find('-')), &Target::name);
        REQUIRE(target != all.end());
        CHECK_NOTHROW(target->run(test::text_of(file.path())));
        ++tried;
    }
    CHECK(tried > 0);
}
