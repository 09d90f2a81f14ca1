#pragma once

#include "shardmaze/render/gl.hpp"
#include "shardmaze/render/palette.hpp"
#include "shardmaze/scene/preferences.hpp"

namespace shardmaze {

/// Where the map goes, in pixels from the window's top left.
struct MapFrame {
    Point corner{};
    int side = 0;
    /// The whole world, and not only what is round the player.
    bool full = false;
    /// Interface pixels for each at 720 rows.
    float scale = 1;
};

/// The world from above, through an orthographic camera, with north at the top.
class Minimap {
public:
    Minimap();
    void draw(const Scene& scene, const MapFrame& frame, const Viewing& viewing, Point window_size);

    /// Matches the inputs of shaders/map.vert.
    struct Vertex {
        Vec2 position;
        /// xy runs from -1 to 1 across an icon, and z picks its shape.
        Vec3 shape;
        glm::vec4 colour;
    };

private:
    std::vector<Vertex> vertices_;
    VertexStream stream_;
    Program tiles_;
    Program icons_;
};

} // namespace shardmaze
