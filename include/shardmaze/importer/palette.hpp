#pragma once

#include "shardmaze/core/image.hpp"

#include <algorithm>
#include <cstdint>
#include <vector>

namespace shardmaze::importer {

/// Red, green and blue, from 0 to 255.
using Rgb = glm::vec3;

/// The colours that a maze is drawn in.
struct Palette {
    Rgb wall{0};
    Rgb floor{255};
    /// The grey that shows through transparent pixels.
    float backdrop = 255;

    friend bool operator==(const Palette&, const Palette&) = default;
};

inline float lightness_of(Rgb colour) {
    return (colour.r + colour.g + colour.b) / 3;
}

inline bool has_light_walls(const Palette& palette) {
    return lightness_of(palette.wall) > lightness_of(palette.floor);
}

inline Rgb flatten(glm::u8vec4 pixel, float backdrop) {
    return (Rgb(pixel) - backdrop) * (static_cast<float>(pixel.a) * (1.0f / 255)) + backdrop;
}

/// How unlike a wall a colour is, from 0 at the wall's colour to 255 at the floor's.
using Tone = std::uint8_t;

/// Gives colours their tones. A colour that is no blend of the palette's two, such as a solution's or a
/// marker's, counts as floor however dark it is.
class ToneScale {
public:
    explicit ToneScale(const Palette& palette);

    Tone operator()(Rgb colour) const {
        const Rgb offset = colour - wall_;
        const float blend = glm::dot(offset, blend_per_offset_);
        const Rgb stray = glm::abs(offset - blend * span_);
        const float tint = std::max({stray.r, stray.g, stray.b});
        const int tone = std::max(static_cast<int>(255 * blend), 0) + static_cast<int>(tone_per_tint_ * tint);
        return static_cast<Tone>(std::min(tone, 255));
    }

private:
    Rgb wall_;
    Rgb span_;
    Rgb blend_per_offset_{};
    float tone_per_tint_ = 0;
};

/// Each of the picture's few main colours as the wall's, darkest first. A blank picture has none.
std::vector<Palette> likely_palettes(const Image& image);

} // namespace shardmaze::importer
