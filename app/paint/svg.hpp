#pragma once

// The only door to librsvg. Windows has none, and opens only the shipped drawings, as wholes.
#include "app/paint/art.hpp"

#include <memory>

namespace baize {

inline constexpr std::uintmax_t largest_unpacked_svg = 48 * megabyte;

// A drawing, plain or gzipped. It has no address, so it can pull in no other file. Use each from one thread.
class Svg {
public:
    // An element under <defs> cannot be drawn by itself. Each of `lifted` gets a copy that can, named `lifted_id`.
    static Result<Svg, Message> open(std::string_view bytes, const std::vector<std::string>& lifted = {});
    static std::string lifted_id(const std::string& id) { return "baize-lifted-" + id; }

    Vec2 size() const { return size_; }
    bool has(const std::string& id) const;
    // Without strokes and shadows. Nothing if the element does not show.
    std::optional<Rect> bounds(const std::string& id) const;
    // What lies within `box`: of that element, or with no id of the whole drawing.
    Art part(const std::string& id, Rect box) const;
    // Set once painting a part has run into librsvg's limits.
    const std::optional<Message>& failure() const { return *failure_; }

private:
    Svg(std::shared_ptr<void> handle, Vec2 size) : handle_(std::move(handle)), size_(size) {}

    std::shared_ptr<void> handle_;
    Vec2 size_;
    std::shared_ptr<std::optional<Message>> failure_ = std::make_shared<std::optional<Message>>();
};

} // namespace baize
