#include "app/exchange/skin_import.hpp"
#include "app/io/job.hpp"
#include "app/ui/exchange/sheets.hpp"
#include "app/ui/sheets/file_sheet.hpp"
#include "core/base/text.hpp"
#include "widgets/entry.hpp"
#include <numeric>

namespace baize::ui {
namespace {

using namespace widgets;

constexpr int most_pieces_offered = 300;
constexpr int most_cards_named = 13;

// All that has been worked out so far. Each job takes a copy, and hands back a later one.
struct ImportSoFar {
    std::shared_ptr<const FoundDeck> deck;
    std::optional<Problem> refusal;
    SharedImage sheet;
    std::optional<SkinDraft> draft;
};

// Numbered files in their order, to be told apart as a sprite sheet's cells are.
SharedImage contact_sheet(const FoundDeck& deck, const Headway& headway, const ShouldStop& stop) {
    Image sheet(king * 90, 4 * 126);
    for (int cell = 0; cell < count_of(deck.numbered) && !stop(); ++cell) {
        *headway = to_float(cell) / to_float(pack_size);
        auto cut = cut_piece(deck, deck.pieces[deck.numbered[cell]]);
        if (cut)
            art_of(std::move(cut->preview))
                .draw_within(canvas_on(sheet).get(), SheetGrid{}.box(cell, sheet.size()).grown(-2));
    }
    return std::make_shared<const Image>(std::move(sheet));
}

class SkinImport {
public:
    SkinImport(SheetContext& context, const Path& path)
        : context_(context), words_(context.words), name_(deck_name_of(path)) {
        job_.start([path, headway = headway_](const ShouldStop& stop) -> ImportSoFar {
            auto found = find_deck(path);
            if (!found) return {nullptr, found.error()};
            const auto deck = std::make_shared<const FoundDeck>(*std::move(found));
            if (deck->sheet) return {deck, std::nullopt, deck->sheet_picture()};
            if (!deck->numbered.empty()) return {deck, std::nullopt, contact_sheet(*deck, headway, stop)};
            return {deck, std::nullopt, nullptr, cut_all(*deck, headway, stop)};
        });
    }

    bool frame() {
        if (auto next = job_.take()) take(*std::move(next));
        if (now_.refusal) {
            context_.overlays.push(
                question(words_("import.refused"), context_.briefly(*now_.refusal), {{words_("dialog.close")}}));
            return false;
        }
        if (now_.draft) return review();
        if (!job_.busy()) return lay_grid();
        const Sheet sheet("importing", words_("import.title"), 480);
        return !context_.show_headway(words_("import.reading", name_), *headway_) && !sheet.dismissed();
    }

private:
    static SkinDraft cut_all(const FoundDeck& deck, const Headway& headway, const ShouldStop& stop) {
        return cut_deck(deck, [&](int done, int total) {
            *headway = to_float(done) / to_float(total);
            return !stop();
        });
    }

    static bool needs_a_look(const SkinPlace& place) { return !place.cut || place.ambiguous; }

    void take(ImportSoFar next) {
        if (!now_.deck && next.deck) name_ = next.deck->name;
        if (!now_.deck && next.sheet) grid_ = next.deck->likely.grid;
        if (!now_.draft && next.draft)
            chosen_ =
                static_cast<int>(std::ranges::find_if(*next.draft, needs_a_look) - next.draft->begin()) % deck_pictures;
        now_ = std::move(next);
    }

    bool lay_grid() {
        const Sheet sheet("grid", words_(now_.deck->sheet ? "import.grid.title" : "import.grid.numbered"), 820);
        grid_form(context_, grid_, now_.sheet, *now_.deck);
        const bool fits = !now_.deck->sheet || grid_.fits(now_.deck->sheet_size);
        const std::string_view pressed = button_row(
            {{"import.cancel", {words_("dialog.cancel")}},
             {"import.cut",
              {words_(now_.deck->sheet ? "import.grid.cut" : "import.review"), Icon::none, Emphasis::primary, fits}}});
        if (pressed != "import.cut") return pressed.empty() && !sheet.dismissed();
        *headway_ = 0;
        job_.start([now = now_, grid = grid_, headway = headway_](const ShouldStop& stop) -> ImportSoFar {
            const auto deck = std::make_shared<FoundDeck>(*now.deck);
            deck->lay_grid(grid);
            return {deck, std::nullopt, now.sheet, cut_all(*deck, headway, stop)};
        });
        context_.await();
        return true;
    }

    std::string card_name(Picture picture) const {
        return picture == back_picture ? words_("import.back") : label(card_at(picture));
    }

    bool review() {
        const Sheet sheet("review", words_("import.review"), 860);
        board();
        chooser();
        const int filled = findings();
        if (text_field("import.name", name_, labelled(words_("field.rules.name"), std::floor(room_across() * 0.8F))))
            complaint_.clear();
        if (!complaint_.empty()) paragraph(complaint_, {Font::small, palette::danger});
        const bool ready = !job_.busy() && filled < deck_pictures && !trimmed(name_).empty();
        std::vector<NamedButton> buttons{{"import.cancel", {words_("dialog.cancel")}}};
        if (now_.sheet) buttons.push_back({"import.regrid", {words_("import.grid.again"), Icon::back}});
        buttons.push_back(
            {"import.confirm",
             {words_(filled > 0 ? "import.confirm_filled" : "import.confirm"), Icon::check, Emphasis::primary, ready}});
        const std::string_view pressed = button_row(buttons);
        if (pressed == "import.regrid") {
            job_.cancel();
            now_.draft.reset();
            kit().wake_in(0);
        }
        if (job_.busy()) context_.await();
        return pressed == "import.confirm" ? !install() : pressed != "import.cancel" && !sheet.dismissed();
    }

    // A suit a row; the back ends the first.
    void board() {
        const float pitch = std::floor((room_across() - px(12)) / (king + 1));
        const float tallest = std::max((window_rect().height() - px(330)) / 4, px(44));
        const Vec2 cell{pitch, std::floor(std::min(pitch * card_aspect, tallest))};
        const Rect well = reserve({0, 4 * cell.y + px(12)});
        draw_well(well);
        for (Picture picture = 0; picture < deck_pictures; ++picture) {
            const SkinPlace& place = (*now_.draft)[picture];
            const int column = picture == back_picture ? king : picture % king;
            const int row = picture == back_picture ? 0 : picture / king;
            move_to(well.min + Vec2{std::floor((well.width() - pitch * (king + 1)) / 2) + cell.x * to_float(column),
                                    px(6) + cell.y * to_float(row)});
            const Pressable item = pressable("import.card=" + picture_text(picture), cell, px(5));
            Rect card = item.rect.grown(-px(2));
            if (place.cut) {
                card = context_.previews.draw({place.cut, &place.cut->preview}, card);
            } else {
                outline(card, palette::danger, px(4), 1, 0.7F);
                draw_text(card, picture == back_picture ? "?" : card_name(picture),
                          {Font::body, palette::danger, 0.5F});
            }
            if (place.ambiguous) {
                fill(Rect{card.centre(), card.centre()}.grown(px(11)), palette::accent, px(11));
                draw_text(card, "?", {Font::strong, palette::on_accent, 0.5F});
            }
            if (picture == chosen_ || item.hovered)
                outline(card.grown(px(1)), picture == chosen_ ? palette::accent : palette::muted, px(5), px(2));
            if (item.pressed) chosen_ = picture;
        }
        move_to(well.min);
        reserve(well.size());
    }

    // The chosen card's likely pictures come first, then those that no card has.
    std::vector<Option> pieces_offered() const {
        const FoundDeck& deck = *now_.deck;
        std::vector<int> order(deck.pieces.size());
        std::iota(order.begin(), order.end(), 0);
        std::set<std::string_view> used;
        for (const SkinPlace& place : *now_.draft) used.insert(place.piece);
        std::ranges::stable_sort(order, {}, [&](int piece) {
            return std::ranges::count(deck.cards[chosen_].pieces, piece) > 0 ? 0
                   : used.contains(deck.pieces[piece].name)                  ? 2
                                                                             : 1;
        });
        order.resize(std::min(count_of(order), most_pieces_offered));
        std::vector<Option> options{{"", words_("import.use_default")}};
        options.reserve(order.size() + 1);
        for (const int piece : order) options.push_back({deck.pieces[piece].name, deck.pieces[piece].name});
        return options;
    }

    void chooser() {
        SkinPlace& place = (*now_.draft)[chosen_];
        const Button browse{words_("import.other_file"), Icon::folder, Emphasis::normal, !job_.busy()};
        const float width =
            labelled(words_("import.picture_for", card_name(chosen_)), std::floor(room_across() * 0.8F));
        std::string piece = place.piece;
        if (dropdown("import.piece", pieces_offered(), piece, width - width_of(browse) - px(8)) && !job_.busy()) {
            const auto found = std::ranges::find(now_.deck->pieces, piece, &DeckPiece::name);
            if (found == now_.deck->pieces.end()) {
                place = {};
            } else {
                assign(*found);
            }
        }
        ImGui::SameLine(0, px(8));
        if (!button("import.other_file", browse)) return;
        const auto take = [this](const Path& path) {
            assign({path.filename().string(), lone_file(path)});
            return std::nullopt;
        };
        context_.overlays.push(
            file_sheet(words_, context_.player, {words_("import.picture_for", card_name(chosen_)), "", "", take}));
    }

    void assign(const DeckPiece& piece) {
        job_.start([now = now_, piece, picture = chosen_](const ShouldStop& /*stop*/) {
            ImportSoFar next = now;
            (*next.draft)[picture] = place_of(*now.deck, piece, picture == back_picture ? SkinDraft() : *now.draft);
            return next;
        });
    }

    // Returns how many cards the default skin would give.
    int findings() const {
        std::vector<std::string> missing;
        std::vector<std::string> doubtful;
        const Problem* fault = nullptr;
        for (Picture picture = 0; picture < deck_pictures; ++picture) {
            const SkinPlace& place = (*now_.draft)[picture];
            if (needs_a_look(place)) {
                auto& names = place.cut ? doubtful : missing;
                names.push_back(card_name(picture));
            }
            if (place.fault && (!fault || picture == chosen_)) fault = &*place.fault;
        }
        const auto listed = [&](std::vector<std::string> names) {
            const int more = count_of(names) - most_cards_named;
            if (more > 1) {
                names.resize(most_cards_named);
                names.push_back(words_("table.more", more));
            }
            return joined(names, "  ");
        };
        if (fault) paragraph(context_.briefly(*fault), {Font::small, palette::danger});
        if (!missing.empty()) paragraph(words_("import.missing", listed(missing)), {Font::small, palette::danger});
        if (!doubtful.empty()) paragraph(words_("import.doubtful", listed(doubtful)), {Font::small, palette::accent});
        if (!missing.empty() || !doubtful.empty()) return count_of(missing);
        paragraph(words_("import.complete"), {Font::small, palette::good});
        if (!now_.deck->guesses.empty()) paragraph(words_(now_.deck->guesses.front()), {Font::small, palette::accent});
        return 0;
    }

    bool install() {
        Content& content = context_.content;
        const std::string name(trimmed(name_));
        const FileId skin{Folder::skins, id_for(name, content.ids_taken(Folder::skins))};
        if (const auto failure = install_skin(*now_.draft, skin.id, name, content.catalog(), content.folders())) {
            complaint_ = words_(*failure);
            return false;
        }
        content.reload();
        Settings settings = context_.player.settings();
        settings.use_whole_skin(skin.id);
        context_.player.change(settings);
        // The open game has a skin of its own.
        if (context_.documents.skin_in_use() != skin.id) context_.documents.use(skin);
        context_.overlays.clear();
        context_.open_editor(editor::Tab::skin);
        context_.toasts.tell(words_("import.done", name));
        return true;
    }

    SheetContext& context_;
    const Words& words_;
    std::string name_;
    std::string complaint_;
    ImportSoFar now_;
    SheetGrid grid_;
    Picture chosen_ = 0;
    Headway headway_ = std::make_shared<std::atomic<float>>(0);
    Job<ImportSoFar> job_;
};

} // namespace

Overlay skin_import_sheet(SheetContext& context, const Path& path) {
    return [sheet = std::make_shared<SkinImport>(context, path)] { return sheet->frame(); };
}

} // namespace baize::ui
