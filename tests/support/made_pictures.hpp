#pragma once

// Pictures as phones and the web give them.

#include "app/paint/image.hpp"

#include <array>
#include <string>
#include <webp/encode.h>

namespace baize::test {

// Its quarters, in reading order, are "rgby".
inline Image quartered(int width, int height) {
    Image image(width, height);
    auto pixel = image.pixels.begin();
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            constexpr std::array<std::uint32_t, 4> colours{0xFFFF0000, 0xFF00FF00, 0xFF0000FF, 0xFFFFFF00};
            *pixel++ = colours[(2 * y >= height ? 2 : 0) + (2 * x >= width ? 1 : 0)];
        }
    }
    return image;
}

inline std::string two_bytes(std::size_t number) { return {static_cast<char>(number >> 8), static_cast<char>(number)}; }

inline std::string jpeg_segment(char marker, const std::string& data) {
    return std::string{'\xFF', marker} + two_bytes(data.size() + 2) + data;
}

inline std::string with_exif(std::string jpeg, int orientation, bool with_place = false) {
    // Each value is the first two of its four bytes, which for the place is where its table begins.
    const auto entry = [](int tag, int type, int high, int low) {
        return two_bytes(tag) + two_bytes(type) + two_bytes(0) + two_bytes(1) + two_bytes(high) + two_bytes(low);
    };
    const std::string no_more(4, '\0');
    std::string exif = std::string("Exif\0\0MM\0*\0\0\0\x08", 14) + two_bytes(with_place ? 2 : 1);
    exif += entry(0x112, 3, orientation, 0);
    if (with_place) exif += entry(0x8825, 4, 0, 38) + no_more + two_bytes(1) + entry(1, 2, 'N' << 8, 0);
    return jpeg.insert(2, jpeg_segment('\xE1', exif + no_more));
}

// All grey, so that one of any size takes no time to make: each block of it is two zero bits.
inline std::string grey_jpeg(int width, int height) {
    const std::string one_code = '\1' + std::string(16, '\0');
    const std::size_t blocks = static_cast<std::size_t>((width + 7) / 8) * ((height + 7) / 8);
    return "\xFF\xD8" + jpeg_segment('\xDB', '\0' + std::string(64, '\1')) +
           jpeg_segment('\xC0', '\x08' + two_bytes(height) + two_bytes(width) + std::string{1, 1, 0x11, 0}) +
           jpeg_segment('\xC4', '\0' + one_code) + jpeg_segment('\xC4', '\x10' + one_code) +
           jpeg_segment('\xDA', {1, 1, 0, 0, 63, 0}) + std::string(blocks / 4 + 1, '\0') + "\xFF\xD9";
}

inline std::string encode_webp(const Image& image) {
    std::uint8_t* bytes = nullptr;
    const std::size_t size = WebPEncodeLosslessBGRA(reinterpret_cast<const std::uint8_t*>(image.pixels.data()),
                                                    image.width, image.height, image.width * 4, &bytes);
    std::string webp(reinterpret_cast<const char*>(bytes), size);
    WebPFree(bytes);
    return webp;
}

} // namespace baize::test
