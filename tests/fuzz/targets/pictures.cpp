// An input is a picture that a user brings: a PNG, a JPEG with or without EXIF, or a WebP.
#include "app/paint/bitmap.hpp"
#include "app/paint/photo.hpp"
#include "app/paint/png.hpp"
#include "tests/fuzz/targets/promises.hpp"
#include "tests/fuzz/targets/target.hpp"
#include "tests/support/made_pictures.hpp"

namespace baize::fuzz {
namespace {

// Larger ones take the same paths, slowly.
constexpr PixelLimits small_pictures{256, 1, 32};

bool run_picture(std::string_view input) {
    png_note(input);
    exif_of(input);
    const auto fault = check_bitmap(input, small_pictures);
    if (fault) require_cause(*fault);
    const auto image = decode_bitmap(input, small_pictures);
    if (!image) {
        require_cause(image.error());
        return false;
    }
    require(image->width > 0 && image->height > 0, "a picture has pixels");
    require(std::max(image->width, image->height) <= small_pictures.kept_side, "a large picture is scaled down");
    return true;
}

Inputs picture_seeds() {
    const Image image = test::quartered(40, 24);
    return {encode_png(image),       encode_png(image, {true, 300, "note"}),
            encode_jpeg(image),      test::with_exif(encode_jpeg(image), 6, true),
            test::grey_jpeg(16, 16), test::encode_webp(image)};
}

} // namespace

const Target pictures_target{"pictures", run_picture, picture_seeds, 4000};

} // namespace baize::fuzz
