#pragma once

#include "app/games/duel/files/card_import.hpp"

namespace baize {

// Finds the pictures that a table names, each once, and notes them in the plan.
class ArtFinder {
public:
    ArtFinder(const Path& table, const ContentFolders& folders, CardImport& plan);

    // Its name in the cards folder, which is empty if there is no such picture.
    const Result<std::string, Message>& operator()(const std::string& cell);

private:
    // Windows forgives the wrong letter case, macOS splits Hangul syllables, and people leave out the ending.
    std::optional<Path> loosely(const Path& wanted);
    // The name of a folder ends in a slash.
    std::optional<Path> only_match(const Path& folder, const std::string& name);
    Result<std::string, Message> find(std::string name);

    const ContentFolders& folders_;
    CardImport& plan_;
    Path home_;
    std::map<std::string, Result<std::string, Message>> found_;
    std::map<Path, std::multimap<std::string, Path>> listings_;
};

} // namespace baize
