#pragma once

#include "app/io/files.hpp"
#include "app/paint/table_picture.hpp"

#include "app/render/still.hpp"
#include <memory>

namespace baize {

// Draws the felt, the cards and the flecks over them with OpenGL 3.3: one call each. Needs a current context
// throughout.
class Renderer final : public Textures {
public:
    using Loader = void* (*)(const char* name);

    static Result<std::unique_ptr<Renderer>, Message> open(Loader loader, const Path& shaders);
    Renderer(const Renderer&) = delete;
    Renderer& operator=(const Renderer&) = delete;
    ~Renderer() override;

    TextureId upload(const Image& image) override;
    void release(TextureId texture) override;

    void draw(const TablePicture& table, Vec2 window_size);
    void draw_within_clip(const TablePicture& table, Vec2 window_size);
    int draw_calls() const { return draw_calls_; }

    static void finish();

private:
    Renderer(unsigned felt_program, unsigned card_program, unsigned fleck_program, Path shaders);
    unsigned card_program(bool foil);
    void draw_afresh(const TablePicture& table, Vec2 window_size);
    void draw_cards(const TablePicture& table, Vec2 window_size);
    void draw_flecks(const std::vector<Fleck>& flecks, Vec2 window_size);

    unsigned felt_program_;
    unsigned card_program_;
    // Foil has a program of its own, made when first needed: software GL would run its code for every pixel.
    unsigned foil_program_ = 0;
    unsigned fleck_program_;
    Path shaders_;
    unsigned no_vertices_ = 0;
    unsigned card_layout_ = 0;
    unsigned fleck_layout_ = 0;
    unsigned instances_ = 0;
    int draw_calls_ = 0;
    Still still_;
};

} // namespace baize
