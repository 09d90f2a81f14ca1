#pragma once

#include "shardmaze/core/geometry.hpp"
#include "shardmaze/render/mesh.hpp"
#include "shardmaze/scene/preferences.hpp"

namespace shardmaze {

struct QualitySpec {
    /// The 3D view's resolution against the window's, before the player's render scale.
    int resolution_percent = 100;
    bool textured = false;
    bool bloom = false;
    /// Light for every pixel, cast shadows, the reflecting floor and anti-aliasing.
    bool lavish = false;
    int max_lights = 0;
    int max_sparks = 0;
    /// Of the model that a nearby enemy or a block shatters into.
    Detail debris = Detail::full;
    /// How many times faster shards dwindle once they have landed.
    float litter_haste = 1;
    /// Enemies and small shots lose detail beyond this many metres, and enemies again beyond twice as many.
    float detail_distance = 0;
    /// In a crowd, this many of the nearest keep full detail. It falls a step each time the count trebles.
    int detailed_enemies = 0;
};

inline constexpr auto quality_specs = table_of<Quality, QualitySpec>({
    {50, false, false, false, 10, 120, Detail::middle, 5, 10, 8},
    {100, true, true, false, 20, 400, Detail::full, 1, 20, 16},
    {100, true, true, true, 40, 1500, Detail::full, 1, 32, 60},
});

struct Graphics {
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
