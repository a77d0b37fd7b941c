// The package carries each shipped drawing rendered to a PNG, which is named by the drawing's SHA-256.
// So a copy of one shows too, whatever it is called and wherever it comes from.
#include "app/paint/svg.hpp"

#include <windows.h>

#include <bcrypt.h>
#include <fmt/format.h>

namespace baize {
namespace {

constexpr float zoom = BAIZE_RENDERING_ZOOM;

std::string sha256_of(std::string_view bytes) {
    std::array<UCHAR, 32> digest{};
    BCRYPT_ALG_HANDLE algorithm = nullptr;
    if (BCryptOpenAlgorithmProvider(&algorithm, BCRYPT_SHA256_ALGORITHM, nullptr, 0) != 0) return {};
    BCryptHash(algorithm, nullptr, 0, reinterpret_cast<PUCHAR>(const_cast<char*>(bytes.data())),
               static_cast<ULONG>(bytes.size()), digest.data(), digest.size());
    BCryptCloseAlgorithmProvider(algorithm, 0);
    return fmt::format("{:02x}", fmt::join(digest, ""));
}

// Cairo is slow to shrink a picture by much, so it gets one that is about twice as fine as it shows. Paper gets all.
Showing showing_on(cairo_t* cr, float width) {
    if (cairo_surface_get_type(cairo_get_target(cr)) != CAIRO_SURFACE_TYPE_IMAGE) return {};
    double across = width;
    double down = 0;
    cairo_user_to_device_distance(cr, &across, &down);
    return {static_cast<int>(std::min<double>(2 * std::hypot(across, down), largest_image_side))};
}

} // namespace

Result<Svg, Message> Svg::open(std::string_view bytes, const std::vector<std::string>& /*lifted*/) {
    static const Path renderings = find_installation().assets.parent_path() / "renderings";
    const auto png = read_file(renderings / (sha256_of(bytes) + ".png"), largest_image_file);
    if (!png) return message("problem.no_svg_here");
    auto image = decode_bitmap(*png);
    if (!image) return image.error();
    const Vec2 size{to_float(image->width) / zoom, to_float(image->height) / zoom};
    return Svg(std::make_shared<Image>(*std::move(image)), size);
}

bool Svg::has(const std::string& /*id*/) const { return false; }

std::optional<Rect> Svg::bounds(const std::string& /*id*/) const { return std::nullopt; }

Art Svg::part(const std::string& /*id*/, Rect box) const {
    return {box.size(), [image = std::static_pointer_cast<const Image>(handle_), size = size_, box](cairo_t* cr) {
                const Saved saved(cr);
                cairo_rectangle(cr, 0, 0, box.width(), box.height());
                cairo_clip(cr);
                art_of(*image, showing_on(cr, size.x)).draw_stretched(cr, Rect::at(Vec2{} - box.min, size));
            }};
}

} // namespace baize
