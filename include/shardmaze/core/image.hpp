#pragma once

#include "shardmaze/core/geometry.hpp"

#include <glm/ext/vector_uint4_sized.hpp>

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

namespace shardmaze {

inline constexpr int max_pixels_a_side = 8192;
inline constexpr std::size_t max_image_bytes = std::size_t{64} << 20U;

/// Red, green, blue and alpha, top row first.
struct Image {
    Point size{};
    std::vector<glm::u8vec4> pixels;

    glm::u8vec4& operator[](Point pixel) { return pixels[index_of(pixel)]; }
    glm::u8vec4 operator[](Point pixel) const { return pixels[index_of(pixel)]; }
    std::size_t index_of(Point pixel) const { return static_cast<std::size_t>(pixel.y) * size.x + pixel.x; }

    friend bool operator==(const Image&, const Image&) = default;
};

/// Whether the bytes begin as a picture's do, even one in a format that `decode_image` refuses by name.
bool is_image(std::string_view bytes);

/// Reads PNG, JPEG, BMP or GIF. Throws std::runtime_error with a clause that names the cause.
Image decode_image(std::string_view bytes);

std::string encode_png(const Image& image);

} // namespace shardmaze
