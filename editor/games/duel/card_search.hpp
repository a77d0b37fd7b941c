#pragma once

#include "core/catalog/words.hpp"
#include "core/games/duel/card.hpp"

#include "widgets/kit.hpp"

#include <array>

namespace baize::editor {

// The box and the filters over a list of cards, and the cards that pass them.
class CardSearch {
public:
    enum class Order : std::uint8_t { kind, name, level, atk, def };

    enum class Tokens : std::uint8_t { listed, left_out };

    explicit CardSearch(Tokens tokens = Tokens::listed, Order order = Order::kind)
        : tokens_(tokens), blank_{.order = order}, query_(blank_), last_asked_(blank_) {}

    // The box alone, then the filters, which flow on after the last item. Ctrl+F goes to the box.
    // Returns whether Enter has ended the typing.
    bool box(const std::string& id, const Words& words, float width, bool takes_keys);
    void kinds(const std::string& id, const Words& words, widgets::Font font = widgets::Font::small);
    void filters(const std::string& id, const Words& words);

    // Ids, worked out again only when a filter or `revision` has changed.
    const std::vector<std::string>& found(const duel::Library& library, const Words& words, int revision);
    void clear() { query_ = blank_; }
    bool is_blank() const { return query_ == blank_; }

    // Whether the last answer was to a new question, so that its list should start from the top.
    bool take_changed() { return std::exchange(changed_, false); }

private:
    struct Query {
        std::string text;
        std::array<bool, 5> sorts{}; // the kinds, then fusion and ritual; none is all
        std::string level;
        std::string tag;
        Order order = Order::kind;
        bool operator==(const Query&) const = default;
    };

    struct Listed {
        const duel::Card* card; // good for one revision
        std::string name;
        std::string text; // made on the first search for words
    };

    void index(const duel::Library& library, const Words& words);
    bool passes(Listed& listed, std::string_view sought, const duel::Library& library, const Words& words) const;

    Tokens tokens_;
    Query blank_;
    Query query_;
    Query last_asked_;
    bool changed_ = false;
    std::optional<Query> answered_;
    int revision_ = -1;
    std::vector<Listed> listed_;
    std::vector<std::string> tags_;
    std::vector<std::string> found_;
};

} // namespace baize::editor
