#pragma once

#include "app/io/export.hpp"
#include "core/games/duel/card.hpp"

namespace baize {

// Columns that no card needs are left out. A deck gives the `copies` of each card.
std::string to_csv(const std::vector<duel::Card>& cards, const std::vector<int>& copies = {});

// Puts the user's own pictures beside the file, so that it can be imported elsewhere.
std::optional<Message> export_table(const std::vector<duel::Card>& cards, const std::vector<int>& copies,
                                    const Path& file, const ContentFolders& folders, Export& out);

} // namespace baize
