#include "app/render/offscreen.hpp"

#include <glad/gl.h>

namespace baize {

Offscreen::~Offscreen() {
    glDeleteFramebuffers(1, &frame_);
    glDeleteRenderbuffers(1, &pixels_);
}

void Offscreen::draw(Vec2 size, const std::function<void()>& paint) {
    if (frame_ == 0) {
        glGenFramebuffers(1, &frame_);
        glGenRenderbuffers(1, &pixels_);
    }
    GLint before = 0;
    glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &before);
    glBindFramebuffer(GL_FRAMEBUFFER, frame_);
    if (size != size_) {
        size_ = size;
        glBindRenderbuffer(GL_RENDERBUFFER, pixels_);
        glRenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, to_int(size.x), to_int(size.y));
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, pixels_);
    }
    paint();
    glBindFramebuffer(GL_FRAMEBUFFER, before);
}

void Offscreen::show() const {
    const int width = to_int(size_.x);
    const int height = to_int(size_.y);
    glBindFramebuffer(GL_READ_FRAMEBUFFER, frame_);
    glBlitFramebuffer(0, 0, width, height, 0, 0, width, height, GL_COLOR_BUFFER_BIT, GL_NEAREST);
}

Image Offscreen::image() const {
    Image image(to_int(size_.x), to_int(size_.y));
    glBindFramebuffer(GL_READ_FRAMEBUFFER, frame_);
    glReadPixels(0, 0, image.width, image.height, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV, image.pixels.data());
    const auto row = [&](int y) { return image.pixels.begin() + std::ptrdiff_t{y} * image.width; };
    for (int y = 0; y < image.height / 2; ++y) std::swap_ranges(row(y), row(y + 1), row(image.height - 1 - y));
    return image;
}

} // namespace baize
