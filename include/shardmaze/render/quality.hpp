#pragma once

#include "shardmaze/core/enum_array.hpp"
#include "shardmaze/core/geometry.hpp"

#include <cstdint>
#include <string_view>

namespace shardmaze {

enum class Quality : std::uint8_t { low, medium, high, count };
inline constexpr auto quality_names = table_of<Quality, std::string_view>({"low", "medium", "high"});

struct QualitySpec {
    /// The 3D view's resolution against the window's, before the player's render scale.
    int resolution_percent = 100;
    bool textured = false;
    bool bloom = false;
    /// Light for every pixel, cast shadows, the reflecting floor and anti-aliasing.
    bool lavish = false;
    int max_lights = 0;
    /// Enemies lose detail beyond this many metres, and again beyond twice as many.
    float detail_distance = 0;
};

inline constexpr auto quality_specs = table_of<Quality, QualitySpec>({
    {55, false, false, false, 10, 13},
    {100, true, true, false, 20, 20},
    {100, true, true, true, 40, 32},
});

struct Graphics {
    static constexpr int min_scale_percent = 25;
    static constexpr int max_scale_percent = 200;

    Quality quality = Quality::medium;
    /// Scales the 3D view's resolution. The interface is always drawn at the window's.
    int scale_percent = 100;

    Point view_size(Point window_size) const {
        return glm::max(window_size * (quality_specs[quality].resolution_percent * scale_percent) / 10'000,
                        1);
    }
    friend bool operator==(Graphics, Graphics) = default;
};

} // namespace shardmaze
