#include "app/render/renderer.hpp"

#include "app/paint/atlas.hpp"
#include "core/base/text.hpp"

#include <glad/gl.h>

namespace baize {
namespace {

// As card.vert reads it.
struct Instance {
    Vec2 centre;
    Vec2 scale;
    Rect part;
    Vec2 cell;
    float angle;
    float solid;
    float lift;
    float glow;
    float shade;
    float opacity;
};

constexpr int instance_attributes = 4;
static_assert(sizeof(Instance) == std::size_t{instance_attributes} * 4 * sizeof(float));

std::optional<Message> attach(GLuint program, GLenum stage, const Path& path, const char* defines) {
    auto source = read_file(path, megabyte);
    if (!source) return message("start.shader", path.string(), joined(source.error().arguments, " "));
    source->insert(source->find('\n') + 1, defines);
    const GLuint shader = glCreateShader(stage);
    const char* text = source->c_str();
    glShaderSource(shader, 1, &text, nullptr);
    glCompileShader(shader);
    GLint compiled = 0;
    std::array<char, 1024> log{};
    glGetShaderiv(shader, GL_COMPILE_STATUS, &compiled);
    glGetShaderInfoLog(shader, log.size(), nullptr, log.data());
    glAttachShader(program, shader);
    glDeleteShader(shader);
    if (compiled == GL_TRUE) return std::nullopt;
    return message("start.shader", path.string(), trimmed(log.data()));
}

Result<GLuint, Message> load_program(const Path& stem, const char* defines = "") {
    const GLuint program = glCreateProgram();
    if (auto failure = attach(program, GL_VERTEX_SHADER, stem.string() + ".vert", defines)) return *failure;
    if (auto failure = attach(program, GL_FRAGMENT_SHADER, stem.string() + ".frag", defines)) return *failure;
    glLinkProgram(program);
    GLint linked = 0;
    std::array<char, 1024> log{};
    glGetProgramiv(program, GL_LINK_STATUS, &linked);
    if (linked == GL_TRUE) return program;
    glGetProgramInfoLog(program, log.size(), nullptr, log.data());
    return message("start.shader", stem.string(), trimmed(log.data()));
}

void clip_to(Rect clip, Vec2 window_size) {
    glEnable(GL_SCISSOR_TEST);
    glScissor(to_int(clip.min.x), to_int(window_size.y - clip.max.y), to_int(clip.width()), to_int(clip.height()));
}

// What an atlas holds is not in it: a changed texture is a new upload.
std::string description_of(const TablePicture& table, Vec2 window_size) {
    std::string bytes;
    const auto add = [&](const auto&... parts) {
        (bytes.append(reinterpret_cast<const char*>(&parts), sizeof(parts)), ...);
    };
    add(window_size, table.felt, table.atlas, table.card_size, table.clip, table.look, table.glow);
    for (const Quad& quad : table.quads) add(quad);
    for (const Fleck& fleck : table.flecks) add(fleck);
    return bytes;
}

float unit(std::uint8_t channel) { return to_float(channel) / 255; }

} // namespace

Result<std::unique_ptr<Renderer>, Message> Renderer::open(Loader loader, const Path& shaders) {
    const auto load = [](void* user, const char* name) {
        return reinterpret_cast<GLADapiproc>((*static_cast<Loader*>(user))(name));
    };
    if (gladLoadGLUserPtr(load, static_cast<void*>(&loader)) == 0 || GLAD_GL_VERSION_3_3 == 0)
        return message("start.no_opengl");
    const auto felt = load_program(shaders / "felt");
    if (!felt) return felt.error();
    const auto card = load_program(shaders / "card");
    if (!card) return card.error();
    const auto fleck = load_program(shaders / "fleck");
    if (!fleck) return fleck.error();
    return std::unique_ptr<Renderer>(new Renderer(*felt, *card, *fleck, shaders));
}

Renderer::Renderer(unsigned felt_program, unsigned card_program, unsigned fleck_program, Path shaders)
    : felt_program_(felt_program), card_program_(card_program), fleck_program_(fleck_program),
      shaders_(std::move(shaders)) {
    glGenVertexArrays(1, &no_vertices_);
    glGenVertexArrays(1, &card_layout_);
    glGenBuffers(1, &instances_);
    glBindVertexArray(card_layout_);
    glBindBuffer(GL_ARRAY_BUFFER, instances_);
    for (GLuint i = 0; i < instance_attributes; ++i) {
        glEnableVertexAttribArray(i);
        // NOLINTNEXTLINE(performance-no-int-to-ptr): GL takes the offset as a pointer.
        const void* offset = reinterpret_cast<void*>(sizeof(float) * 4 * i);
        glVertexAttribPointer(i, 4, GL_FLOAT, GL_FALSE, sizeof(Instance), offset);
        glVertexAttribDivisor(i, 1);
    }
    glGenVertexArrays(1, &fleck_layout_);
    glBindVertexArray(fleck_layout_);
    glEnableVertexAttribArray(0);
    glEnableVertexAttribArray(1);
    glVertexAttribPointer(0, 4, GL_FLOAT, GL_FALSE, sizeof(Fleck), nullptr);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): likewise.
    const void* tint_offset = reinterpret_cast<void*>(offsetof(Fleck, tint));
    glVertexAttribPointer(1, 4, GL_UNSIGNED_BYTE, GL_TRUE, sizeof(Fleck), tint_offset);
}

Renderer::~Renderer() {
    glDeleteBuffers(1, &instances_);
    glDeleteVertexArrays(1, &fleck_layout_);
    glDeleteVertexArrays(1, &card_layout_);
    glDeleteVertexArrays(1, &no_vertices_);
    glDeleteProgram(card_program_);
    if (foil_program_ != card_program_) glDeleteProgram(foil_program_);
    glDeleteProgram(fleck_program_);
    glDeleteProgram(felt_program_);
}

TextureId Renderer::upload(const Image& image) {
    still_.forget();
    GLuint texture = 0;
    glGenTextures(1, &texture);
    glBindTexture(GL_TEXTURE_2D, texture);
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, filter, GL_LINEAR);
    for (const GLenum wrap : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        glTexParameteri(GL_TEXTURE_2D, wrap, GL_CLAMP_TO_EDGE);
    glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, image.width, image.height, 0, GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                 image.pixels.data());
    return texture;
}

void Renderer::release(TextureId texture) {
    const auto name = static_cast<GLuint>(texture);
    glDeleteTextures(1, &name);
}

void Renderer::draw(const TablePicture& table, Vec2 window_size) {
    // The felt alone is already one plain copy.
    if (table.quads.empty()) return draw_afresh(table, window_size);
    still_.draw(description_of(table, window_size), window_size, [&] { draw_afresh(table, window_size); });
}

void Renderer::draw_afresh(const TablePicture& table, Vec2 window_size) {
    glViewport(0, 0, to_int(window_size.x), to_int(window_size.y));
    glDisable(GL_BLEND);
    glUseProgram(felt_program_);
    glBindVertexArray(no_vertices_);
    glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(table.felt));
    // The felt is as large as the window, and an unfiltered copy is far cheaper in software.
    for (const GLenum filter : {GL_TEXTURE_MIN_FILTER, GL_TEXTURE_MAG_FILTER})
        glTexParameteri(GL_TEXTURE_2D, filter, GL_NEAREST);
    glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
    draw_calls_ = 1;
    if (!table.quads.empty()) draw_cards(table, window_size);
}

void Renderer::draw_within_clip(const TablePicture& table, Vec2 window_size) {
    const int before = draw_calls_;
    clip_to(table.clip, window_size);
    draw_afresh(table, window_size);
    glDisable(GL_SCISSOR_TEST);
    draw_calls_ += before;
}

unsigned Renderer::card_program(bool foil) {
    if (foil && foil_program_ == 0) {
        const auto program = load_program(shaders_ / "card", "#define FOIL\n");
        foil_program_ = program ? *program : card_program_;
    }
    return foil ? foil_program_ : card_program_;
}

void Renderer::draw_cards(const TablePicture& table, Vec2 window_size) {
    const Vec2 size = table.card_size;
    const auto cell_of = [&](Picture picture) {
        if (!table.cells.empty()) return table.cells[picture];
        return table.atlas_is_one_card ? Rect{{0, 0}, {1, 1}} : AtlasGrid::cell(picture);
    };
    std::vector<Instance> instances;
    for (const auto& [quad, part] : visible_patches(table.quads, size, table.look.corner)) {
        instances.push_back({quad.at + size * 0.5F, quad.scale, part, cell_of(quad.picture).centre(), quad.angle,
                             quad.is_card() ? 1.0F : 0.0F, quad.lift, quad.glow, quad.shade, quad.opacity});
    }
    const GLuint program = card_program(table.look.foil > 0);
    glUseProgram(program);
    const auto uniform = [&](const char* name) { return glGetUniformLocation(program, name); };
    const float radius = table.look.corner * size.x;
    const Vec2 cell = cell_of(0).size();
    const Colour edge = table.look.edge;
    glUniform2f(uniform("window_size"), window_size.x, window_size.y);
    glUniform2f(uniform("blurs"), resting_blur * size.x, lifted_blur * size.x);
    glUniform1f(uniform("shadow_strength"), table.look.shadow);
    glUniform2f(uniform("straight"), size.x / 2 - radius, size.y / 2 - radius);
    glUniform1f(uniform("radius"), radius);
    glUniform2f(uniform("foil"), table.look.foil, 1 / size.x);
    glUniform2f(uniform("pixel_to_uv"), cell.x / size.x, cell.y / size.y);
    glUniform2f(uniform("cell_reach"), cell.x / 2 * (1 - 1 / table.atlas_card_size.x),
                cell.y / 2 * (1 - 1 / table.atlas_card_size.y));
    glUniform4f(uniform("edge_colour"), unit(edge.red), unit(edge.green), unit(edge.blue), unit(edge.alpha));
    glUniform4f(uniform("glow"), unit(table.glow.red), unit(table.glow.green), unit(table.glow.blue),
                1 / (glow_reach * size.x));

    glEnable(GL_BLEND);
    glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
    clip_to(table.clip, window_size);
    glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(table.atlas));
    glBindVertexArray(card_layout_);
    glBindBuffer(GL_ARRAY_BUFFER, instances_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(instances.size() * sizeof(Instance)), instances.data(),
                 GL_STREAM_DRAW);
    glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, count_of(instances));
    ++draw_calls_;
    if (!table.flecks.empty()) draw_flecks(table.flecks, window_size);
    glDisable(GL_SCISSOR_TEST);
}

// With the cards' atlas, buffer, blending and clip.
void Renderer::draw_flecks(const std::vector<Fleck>& flecks, Vec2 window_size) {
    glUseProgram(fleck_program_);
    glUniform2f(glGetUniformLocation(fleck_program_, "window_size"), window_size.x, window_size.y);
    glBindVertexArray(fleck_layout_);
    glBufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(flecks.size() * sizeof(Fleck)), flecks.data(),
                 GL_STREAM_DRAW);
    glDrawArrays(GL_TRIANGLES, 0, count_of(flecks));
    ++draw_calls_;
}

void Renderer::finish() { glFinish(); }

} // namespace baize
