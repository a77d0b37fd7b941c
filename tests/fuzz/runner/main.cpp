// baize-fuzz TARGET FOLDER [LIBFUZZER OPTIONS] [INPUT...]
// FOLDER keeps the corpus from one run to the next, and any input that finds a fault.
#include "app/io/files.hpp"
#include "tests/fuzz/targets/mutator.hpp"

#include <cstdio>
#include <fstream>

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t room);

namespace {

using namespace baize;

fuzz::Target chosen;
std::optional<fuzz::Mutator> mutator;
long long inputs_tried = 0;
long long inputs_accepted = 0;

std::string_view as_text(const std::uint8_t* data, std::size_t size) {
    return {reinterpret_cast<const char*>(data), size};
}

void write_seeds(const fuzz::Inputs& seeds, const Path& corpus) {
    std::filesystem::create_directories(corpus);
    for (const std::string& seed : seeds)
        std::ofstream(corpus / ("seed-" + std::to_string(hash_text(seed))), std::ios::binary) << seed;
}

} // namespace

extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments) {
    static std::vector<std::string> given(*arguments, *arguments + *count);
    const std::vector<fuzz::Target> targets = fuzz::targets();
    const auto target = given.size() < 3 ? targets.end() : std::ranges::find(targets, given[1], &fuzz::Target::name);
    if (target == targets.end()) {
        // `./run fuzz` reads this list.
        for (const fuzz::Target& each : targets) std::puts(std::string(each.name).c_str());
        if (given.size() > 1)
            std::fputs("usage: baize-fuzz TARGET FOLDER [OPTIONS] [INPUT...], with one of those\n", stderr);
        std::exit(given.size() > 1 ? 2 : 0);
    }
    chosen = *target;
    const Path folder = given[2];
    const bool replays = given.size() > 3 && !given.back().starts_with('-');
    given[1] = "-max_len=" + std::to_string(replays ? 0 : chosen.longest);
    given[2] = "-artifact_prefix=" + (folder / "").string();
    if (!replays) {
        const fuzz::Inputs seeds = chosen.seeds();
        write_seeds(seeds, given.emplace_back(folder / "corpus"));
        std::ofstream(folder / "dictionary") << mutator.emplace(seeds).dictionary();
        given.push_back("-dict=" + (folder / "dictionary").string());
    }
    static std::vector<char*> pointers;
    pointers.reserve(given.size() + 1);
    for (std::string& argument : given) pointers.push_back(argument.data());
    *count = count_of(pointers);
    pointers.push_back(nullptr);
    *arguments = pointers.data();
    // A target that accepts hardly anything is not getting past the syntax.
    return std::atexit([] { std::fprintf(stderr, "accepted %lld of %lld inputs\n", inputs_accepted, inputs_tried); });
}

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    ++inputs_tried;
    if (chosen.run(as_text(data, size))) ++inputs_accepted;
    return 0;
}

extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t room, unsigned seed) {
    Rng rng(seed);
    if (!mutator || rng.below(3) == 0) return LLVMFuzzerMutate(data, size, room);
    return mutator->changed(as_text(data, size), rng).copy(reinterpret_cast<char*>(data), room);
}
