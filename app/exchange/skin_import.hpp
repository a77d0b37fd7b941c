#pragma once

#include "app/exchange/cutting.hpp"
#include "app/exchange/proceed.hpp"
#include "app/io/content_folders.hpp"
#include "core/scene/skin.hpp"

namespace baize {

// One of the 53 places of a skin being imported. Without a cut, the default skin's card fills it.
struct SkinPlace {
    std::shared_ptr<const Cut> cut;
    std::string piece; // its name
    std::optional<Problem> fault;
    bool ambiguous = false;
};
using SkinDraft = std::array<SkinPlace, deck_pictures>;

// A face is trimmed as those `beside` it are, where they agree and its own pixels tell otherwise.
SkinPlace place_of(const FoundDeck& deck, const DeckPiece& piece, const SkinDraft& beside = {});
// The likeliest piece for each place.
SkinDraft cut_deck(const FoundDeck& deck, const Proceed& proceed);
// What is wrong with the deck's files, as far as their sizes and headers tell.
Problems check_pieces(const FoundDeck& deck);

// Why a skin or a card set cannot have this id.
std::optional<Message> check_file_id(const std::string& id);
// All or nothing. A skin of the user's with that id goes to the trash.
std::optional<Message> install_skin(const SkinDraft& draft, const std::string& id, const std::string& name,
                                    const Catalog& catalog, const ContentFolders& folders);

} // namespace baize
