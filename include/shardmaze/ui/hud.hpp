#pragma once

#include "shardmaze/render/camera.hpp"
#include "shardmaze/render/minimap.hpp"
#include "shardmaze/ui/canvas.hpp"

namespace shardmaze {

/// Green, then yellow at 60 and red at 30.
Ink health_ink(int health);
Ink ink_of(Colour colour);

MapFrame map_frame(const Canvas& canvas, bool full);

/// The readings round the edges of the screen, the map's border and the crosshair.
void draw_hud(const Canvas& canvas, const Scene& scene, const Camera& camera, const MapFrame& map, int fps);

} // namespace shardmaze
