#pragma once

#include "app/paint/table_picture.hpp"

#include <string>

namespace baize::ui {

// Words and numbers that are larger than any font of the interface. Each is painted once, for as long as it shows.
class Headlines {
public:
    explicit Headlines(Textures& textures) : textures_(textures) {}
    Headlines(const Headlines&) = delete;
    Headlines& operator=(const Headlines&) = delete;
    ~Headlines();

    struct Headline {
        std::string text;
        Colour colour;
        Vec2 room; // it is this tall, and no wider
        float align = 0.5F;

        bool operator==(const Headline&) const = default;
    };

    void begin_frame();
    static float width_of(const Headline& headline);
    void draw(const Headline& headline, Vec2 centre, float scale = 1, float opacity = 1);

private:
    struct Painted {
        Headline headline;
        TextureId texture = 0;
        bool seen = true;
    };

    Textures& textures_;
    std::vector<Painted> painted_;
};

} // namespace baize::ui
