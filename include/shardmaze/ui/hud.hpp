#pragma once

#include "shardmaze/render/camera.hpp"
#include "shardmaze/render/minimap.hpp"
#include "shardmaze/ui/canvas.hpp"

namespace shardmaze {

/// Green, then yellow at 60 and red at 30.
Ink health_ink(int health);
Ink ink_of(Colour colour);

/// Of how long something took, lately.
struct Timing {
    Seconds mean{};
    Seconds longest{};
};

void draw_timings(const Canvas& canvas, Timing frame, Timing tick);

MapFrame map_frame(const Canvas& canvas, const Scene& scene, bool full);

/// The readings round the edges of the screen, the map's border and the crosshair.
void draw_hud(const Canvas& canvas, const Scene& scene, const Camera& camera, const MapFrame& map,
              const HudStyle& style, int fps);

/// `gap` is the radius of the cone that the next shot can fall in.
void draw_crosshair(const Canvas& canvas, Vec2 centre, float gap, const HudStyle& style);

} // namespace shardmaze
