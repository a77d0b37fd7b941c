#include "app/games/duel/paint/room_pictures.hpp"

#include "app/paint/back.hpp"
#include "app/paint/card_painter.hpp"
#include "core/base/rng.hpp"
#include "core/games/duel/room/picture.hpp"
#include "core/room/limits.hpp"

#include <fmt/core.h>
#include <png.h>

#include <cmath>
#include <tuple>

namespace baize {
namespace {

namespace fs = std::filesystem;

constexpr float widest_art = 480;
constexpr float widest_back = 360;

// Without a crop, as a back.
Image part_painted(const Art& art, const std::optional<Crop>& crop, Vec2 pixels) {
    Image image(std::max(to_int(pixels.x), 1), std::max(to_int(pixels.y), 1));
    if (crop) {
        art.draw_cropped(canvas_on(image).get(), {{}, image.size()}, *crop);
    } else {
        draw_back_picture(canvas_on(image).get(), art, {{}, image.size()});
    }
    return image;
}

// By name within the cards folder.
const std::map<std::string, Path>& shipped_pictures() {
    static const auto all = [] {
        const Path folder = find_installation().assets / name_of(Folder::cards);
        std::map<std::string, Path> found;
        std::error_code ignored;
        for (const auto& entry : fs::recursive_directory_iterator(folder, ignored)) {
            if (is_svg_name(entry.path().filename().string()))
                found[entry.path().lexically_relative(folder).generic_string()] = entry.path();
        }
        return found;
    }();
    return all;
}

// Empty unless it is one.
std::string as_shipped(const std::string& name) {
    const std::string normal = Path(name).lexically_normal().generic_string();
    return shipped_pictures().contains(normal) ? normal : "";
}

} // namespace

std::optional<Path> PicturePacker::users_file(const std::string& name) const {
    const auto file = find_card_art(folders_, name);
    if (name.empty() || !file || *file == folders_.shipped / in_cards(name)) return std::nullopt;
    return *file;
}

// As fine as its bytes allow.
std::string PicturePacker::paint(const Order& order) {
    const auto art = load_art(order.file);
    if (!art) return {};
    const Rect part = order.crop ? cropped(art->size, art_shape, *order.crop) : Rect{{}, art->size};
    const float height_a_width = order.crop ? 1 / art_aspect : card_aspect;
    float width = order.crop ? widest_art : widest_back;
    if (!is_svg_name(order.file.filename().string())) width = std::min(width, part.width());
    // In sixes, so that the height is whole too.
    const auto size_at = [&](float across) { return Vec2{1, height_a_width} * (6 * std::ceil(across / 6)); };
    const Image finest = part_painted(*art, order.crop, size_at(width));
    const PngExtras extras{.keeps_alpha = !is_opaque(finest)};
    std::string png = encode_png(finest, extras);
    while (png.size() > order.most_bytes) {
        width *= 0.95F * std::sqrt(static_cast<float>(order.most_bytes) / static_cast<float>(png.size()));
        png = encode_png(art_of(finest).image(size_at(width)), extras);
    }
    return png;
}

std::optional<Message> PicturePacker::pack(room::DuelContent& duel, const std::set<std::string>& own,
                                           const ShouldStop& should_stop) {
    std::set<std::tuple<std::string, float, float, float, int>> different;
    for (const auto& [id, card] : duel.cards) {
        if (own.contains(id) && users_file(card.art))
            different.emplace(card.art, card.crop.across, card.crop.down, card.crop.zoom, card.crop.turn);
    }
    const std::size_t offered = different.size();
    if (offered > room::most_offered_pictures)
        return message("room.refusal.offer_pictures", offered, room::most_offered_pictures);

    std::vector<Painted> painted;
    const auto repaint = [&](std::string& name, std::optional<duel::Crop> crop, std::size_t most_bytes) {
        const std::optional<Path> file = users_file(name);
        name = file ? "" : as_shipped(name);
        if (!file || says_stop(should_stop)) return;
        std::error_code ignored;
        const Order order{*file, fs::last_write_time(*file, ignored), crop, most_bytes};
        auto known = std::ranges::find(painted_, order, &Painted::first);
        if (known == painted_.end()) known = painted_.emplace(painted_.end(), order, paint(order));
        if (std::ranges::count(painted, order, &Painted::first) == 0) painted.push_back(*known);
        if (known->second.empty()) return;
        name = fmt::format("{:016x}", hash_text(known->second));
        duel.pictures[name] = known->second;
    };
    const auto repaint_all = [&](duel::Library& cards, std::size_t most_bytes) {
        for (auto& [id, card] : cards) {
            if (!own.contains(id)) continue;
            repaint(card.art, card.crop, most_bytes);
            if (!shipped_pictures().contains(card.art)) card.crop = {};
        }
    };
    // How fine a picture is depends only on what is offered, or it would tell how much is kept.
    repaint(duel.frame.back, std::nullopt, room::largest_picture);
    repaint_all(duel.cards,
                std::min(room::largest_picture, room::offered_picture_bytes / std::max<std::size_t>(offered, 1)));
    repaint_all(duel.kept.cards, room::largest_picture);
    if (!should_stop || !should_stop()) painted_ = std::move(painted);
    return std::nullopt;
}

Result<Image, Message> decode_bounded_png(std::string_view bytes) {
    if (!room::is_bounded_png(bytes)) return message("problem.bad_image", "not a bounded PNG");
    png_image png{};
    png.version = PNG_IMAGE_VERSION;
    // Each of these two frees what libpng holds if it fails, and the second also if it succeeds.
    if (png_image_begin_read_from_memory(&png, bytes.data(), bytes.size()) == 0)
        return message("problem.bad_image", std::string(png.message));
    png.format = PNG_FORMAT_RGBA;
    std::vector<unsigned char> rgba(std::size_t{4} * png.width * png.height);
    if (png_image_finish_read(&png, nullptr, rgba.data(), 0, nullptr) == 0)
        return message("problem.bad_image", std::string(png.message));
    return image_of_rgba(rgba.data(), {static_cast<int>(png.width), static_cast<int>(png.height)});
}

ArtSource room_art(std::map<std::string, room::SharedText> sent) {
    return [sent = std::move(sent)](const std::string& name) -> Result<Art, Message> {
        if (const auto png = sent.find(name); png != sent.end()) {
            auto image = decode_bounded_png(*png->second);
            if (!image) return image.error();
            return art_of(*std::move(image));
        }
        const auto shipped = shipped_pictures().find(name);
        if (shipped == shipped_pictures().end()) return message("problem.no_such_picture", name);
        return load_art(shipped->second);
    };
}

} // namespace baize
