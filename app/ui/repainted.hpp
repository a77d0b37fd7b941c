#pragma once

#include "app/io/job.hpp"
#include "app/paint/atlas.hpp"
#include "app/paint/table_picture.hpp"

#include <imgui.h>

namespace baize::ui {

// A texture that follows what is asked of it. While a new picture is being painted in the
// background the old one stays, so nothing ever shows as an empty box.
template <class Order> class Repainted {
public:
    using Painter = std::function<PaintedCards(const Order&, const ShouldStop&)>;

    Repainted(Textures& textures, Painter painter) : textures_(textures), painter_(std::move(painter)) {}
    Repainted(const Repainted&) = delete;
    Repainted& operator=(const Repainted&) = delete;
    ~Repainted() { release(); }

    // With `at_once`, or with nothing to show meanwhile, it paints before it returns.
    void want(const Order& order, bool at_once) {
        wanted_on_ = ImGui::GetFrameCount();
        if (auto painted = job_.take()) show(wanted_, *std::move(painted));
        if (texture_ != 0 && order == wanted_) return;
        wanted_ = order;
        job_.cancel();
        if (texture_ != 0 && order == shown_) return;
        const auto paint = [painter = painter_, order, seen = textures_.are_seen()](const ShouldStop& stop) {
            return seen ? painter(order, stop) : painter(order, [] { return true; });
        };
        if (at_once || texture_ == 0) return show(order, paint([] { return false; }));
        job_.start(paint);
    }

    void release() {
        job_.cancel();
        if (texture_ != 0) textures_.release(std::exchange(texture_, 0));
    }

    TextureId texture() const { return texture_; }
    const Order& shown() const { return shown_; }
    const Problems& problems() const { return problems_; }
    // Only `want` takes a finished picture, so one that is no longer asked for must not keep frames coming.
    bool busy() const { return job_.busy() && ImGui::GetFrameCount() <= wanted_on_ + 1; }

private:
    void show(const Order& order, PaintedCards painted) {
        if (texture_ != 0) textures_.release(texture_);
        texture_ = textures_.upload(painted.image);
        shown_ = order;
        problems_ = std::move(painted.problems);
    }

    Textures& textures_;
    Painter painter_;
    TextureId texture_ = 0;
    Order shown_;
    Order wanted_;
    int wanted_on_ = 0; // the frame
    Problems problems_;
    Job<PaintedCards> job_;
};

} // namespace baize::ui
