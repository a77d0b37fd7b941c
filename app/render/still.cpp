#include "app/render/still.hpp"

#include <utility>

namespace baize {

void Still::draw(std::string description, Vec2 size, const std::function<void()>& paint) {
    if (description != description_) {
        description_ = std::move(description);
        held_ = false;
        return paint();
    }
    if (!std::exchange(held_, true)) copy_.draw(size, paint);
    copy_.show();
}

} // namespace baize
