#include "app/games/solitaire/ui/review_sheet.hpp"

#include "app/games/solitaire/ui/solitaire_screen.hpp"
#include "app/ui/pictures.hpp"
#include "core/games/solitaire/coach/review_text.hpp"

namespace baize::ui {
namespace {

using namespace widgets;

Colour colour_of(Verdict verdict) {
    if (verdict == Verdict::unknown) return rgb(0x59636e);
    return verdict == Verdict::winnable ? palette::good : palette::danger;
}

// A replay is reviewed to its end, wherever it has got to.
Solitaire reviewed_game(const SolitairePlay& play) {
    Solitaire game = play.game();
    if (play.watching()) game.seek(game.moves_made() + game.moves_to_redo());
    return game;
}

class ReviewSheet {
public:
    ReviewSheet(SolitaireFrontend& frontend, const SolitairePlay& play)
        : frontend_(frontend), words_(frontend.around.words), game_(reviewed_game(play)), review_(game_),
          findings_(findings_of(review_, words_)) {}

    bool frame() {
        auto* screen = frontend_.around.midend.screen_as<SolitaireScreen>();
        if (!screen) return false;
        think();
        const Sheet sheet("review", words_("review.title"), 860, Sheet::usual_dimming, Sheet::Height::full);
        const float foot = ImGui::GetCursorScreenPos().y + ImGui::GetContentRegionAvail().y;
        for (const std::string& sentence : findings_)
            paragraph(sentence, {&sentence == &findings_.front() ? Font::strong : Font::body});
        const float top = ImGui::GetCursorScreenPos().y;
        const float below = px(118) + text_size(words_("review.how"), Font::small, room_across()).y;
        const Rect table = reserve({0, std::max(foot - top - below, px(120))});
        const Rect caption = reserve({0, px(20)});

        const Pressable strip = pressable("review.strip", {room_across(), px(30)}, px(4));
        const int shown = strip.hovered ? position_at(strip.rect, ImGui::GetMousePos().x) : chosen();
        game_.seek(shown);
        draw_table(table);
        draw_text(caption, caption_text(), {Font::body, palette::text, 0.5F});
        draw_strip(strip.rect);
        paragraph(words_("review.how"), note);
        const bool goes_on = controls() || strip.pressed;
        if (!goes_on) return !sheet.dismissed();
        if (screen->play().watching()) {
            frontend_.play_on(game_);
        } else {
            screen->play().play_on_from(shown);
        }
        return false;
    }

private:
    void think() {
        if (auto further = job_.take()) {
            review_ = *std::move(further);
            findings_ = findings_of(review_, words_);
        }
        if (review_.done()) return;
        kit().wake_in(0.02F);
        if (job_.busy()) return;
        job_.start([review = review_](const ShouldStop& stop) mutable {
            // Quick searches are not worth a frame each.
            const auto until = std::chrono::steady_clock::now() + std::chrono::milliseconds(100);
            while (!review.done() && !stop() && std::chrono::steady_clock::now() < until) review.think(stop);
            return review;
        });
    }

    int chosen() const { return chosen_.value_or(review_.last_winnable().value_or(0)); }

    int position_at(Rect strip, float x) const {
        const int positions = review_.moves() + 1;
        return std::clamp(static_cast<int>((x - strip.min.x) / strip.width() * to_float(positions)), 0, positions - 1);
    }

    bool is_before_the_loss() const { return review_.lesson() && review_.lost_at() == game_.moves_made() + 1; }

    std::string caption_text() {
        const int made = game_.moves_made();
        if (is_before_the_loss()) return words_("review.before_loss", made + 1);
        if (made == 0) return words_("review.deal");
        game_.seek(made - 1);
        const Message move = move_in_words(game_, review_.move(made));
        game_.seek(made);
        return words_("review.after", made, review_.moves(), words_(move));
    }

    void draw_table(Rect rect) {
        fill(rect, palette::well, px(10));
        const Rect area = rect.grown(-px(4));
        const TableView view = game_.view();
        const Arrangement table = arrange(game_.rules(), view, frontend_.layout_for(game_.variant()), area);
        frontend_.around.pictures.draw_scene(scene_of(table, view), {}, table.card_size.x);
        if (!is_before_the_loss()) return;
        draw_move(table, review_.move(game_.moves_made() + 1), palette::danger, px(4));
        draw_move(table, review_.lesson().value().better, palette::good, px(1));
    }

    static void draw_move(const Arrangement& table, Gesture move, Colour colour, float margin) {
        if (!table.find(move.from)) return;
        const Rect from = united(table.rect_of({move.from, move.count}), table.rect_of({move.from, 1}));
        outline(from.grown(margin), colour, px(6), px(3));
        if (move == draw_gesture || move.to == move.from || !table.find(move.to)) return;
        const Vec2 start = from.centre();
        const Vec2 end = table.rect_of({move.to, 1}).centre();
        const Vec2 way = (end - start) * (px(14) / std::max(std::hypot(end.x - start.x, end.y - start.y), 1.0F));
        const Vec2 side{-way.y * 0.6F, way.x * 0.6F};
        ImDrawList& list = *ImGui::GetWindowDrawList();
        list.AddLine(im(start), im(end - way), ink(palette::veil, 0.7F), px(6));
        list.AddLine(im(start), im(end - way), ink(colour), px(3));
        list.AddTriangleFilled(im(end), im(end - way + side), im(end - way - side), ink(colour));
    }

    // A lost position is also lower, for those who cannot tell red from green.
    void draw_strip(Rect strip) const {
        const float each = strip.width() / to_float(review_.moves() + 1);
        const auto cell = [&](int moves) {
            return Rect{
                {std::round(strip.min.x + each * to_float(moves)), strip.min.y},
                {std::round(strip.min.x + each * to_float(moves + 1)) - (each >= px(4) ? 1.0F : 0.0F), strip.max.y}};
        };
        for (int moves = 0; moves <= review_.moves(); ++moves) {
            const Verdict verdict = review_.verdict(moves);
            Rect bar = cell(moves);
            if (verdict != Verdict::winnable) bar.min.y += px(verdict == Verdict::unknown ? 8 : 16);
            fill(bar, colour_of(verdict));
        }
        outline(cell(game_.moves_made()).grown(px(2)), palette::text, px(2), px(2));
    }

    // Returns whether to play on.
    bool controls() {
        const Rect row = reserve({0, px(control_height)});
        float x = row.min.x;
        const Button play{words_("review.play_on"), Icon::play, Emphasis::primary};
        const Button earlier{"", Icon::back, Emphasis::normal, true, words_("review.earlier")};
        const Button later{"", Icon::forward, Emphasis::normal, true, words_("review.later")};
        const float buttons = row.max.x - width_of(play) - 2 * (width_of(later) + px(8));
        for (const Verdict verdict : {Verdict::winnable, Verdict::unwinnable, Verdict::unknown}) {
            const std::string name = words_(path_to("review.verdict", name_of(verdict)));
            const float width = text_size(name, Font::small).x + px(4);
            if (x + width + px(16) > buttons) break;
            fill(Rect::at({x, row.centre().y - px(5)}, px(10, 10)), colour_of(verdict), px(2));
            draw_text(Rect::at({x + px(16), row.min.y}, {width, row.height()}), name, note);
            x += width + px(28);
        }
        move_to({buttons, row.min.y});
        if (button("review.earlier", earlier) || pressed(Key::left, true)) chosen_ = std::max(chosen() - 1, 0);
        ImGui::SameLine(0, px(8));
        if (button("review.later", later) || pressed(Key::right, true))
            chosen_ = std::min(chosen() + 1, review_.moves());
        ImGui::SameLine(0, px(8));
        const bool goes_on = button("review.play_on", play);
        focus_at_first();
        return goes_on;
    }

    SolitaireFrontend& frontend_;
    const Words& words_;
    Solitaire game_; // at the position shown
    Review review_;
    std::vector<std::string> findings_;
    std::optional<int> chosen_;
    Job<Review> job_;
};

} // namespace

Overlay review_sheet(SolitaireFrontend& frontend) {
    SolitairePlay& play = frontend.around.midend.screen_as<SolitaireScreen>()->play();
    play.stop();
    play.note_review();
    return [sheet = std::make_shared<ReviewSheet>(frontend, play)] { return sheet->frame(); };
}

} // namespace baize::ui
