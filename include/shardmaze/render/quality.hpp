#pragma once

#include "shardmaze/core/enum_array.hpp"
#include "shardmaze/core/geometry.hpp"

#include <cstdint>
#include <string_view>

namespace shardmaze {

enum class Quality : std::uint8_t { low, medium, high, count };
inline constexpr auto quality_names = table_of<Quality, std::string_view>({"low", "medium", "high"});

struct QualitySpec {
    bool textured = false;
    bool bloom = false;
    /// Light for every pixel, cast shadows, the reflecting floor and anti-aliasing.
    bool lavish = false;
    int max_lights = 0;
    /// Enemies lose detail beyond this many metres, and again beyond twice as many.
    float detail_distance = 0;
};

inline constexpr auto quality_specs = table_of<Quality, QualitySpec>({
    {false, false, false, 10, 13},
    {true, true, false, 20, 20},
    {true, true, true, 40, 32},
});

struct Graphics {
    static constexpr int min_scale_percent = 25;
    static constexpr int max_scale_percent = 200;

    Quality quality = Quality::medium;
    /// The 3D view's resolution, against the window's. The interface is always drawn at the window's.
    int scale_percent = 100;

    Point view_size(Point window_size) const { return glm::max(window_size * scale_percent / 100, 1); }
    friend bool operator==(Graphics, Graphics) = default;
};

} // namespace shardmaze
