#pragma once

#include "shardmaze/render/camera.hpp"
#include "shardmaze/render/light_grid.hpp"
#include "shardmaze/render/mesh.hpp"

namespace shardmaze {

/// Matches the inputs of shaders/sprite.vert.
struct SpriteVertex {
    Vec3 position{};
    /// xy runs from -1 to 1 across the sprite. z is the radius at which it is brightest: 0 for a glow, more
    /// for a ring.
    Vec3 shape{};
    /// Light that it adds, and how much of what is behind it hides.
    glm::vec4 colour{};
};
using Sprite = std::array<SpriteVertex, 4>;

/// What one frame shows besides blocks and sky. It holds no OpenGL objects, so tests can read it.
struct DrawList {
    Camera camera;
    /// Closed shapes, and triangles that show both sides.
    Mesh solids;
    Mesh flakes;
    std::vector<Sprite> sprites;
    std::vector<Light> lights;

    /// Keeps its memory.
    void reset(const Camera& view);
    void correct_colours(ColourVision vision);

    void glow(Vec3 centre, float radius, Colour colour, float ring = 0);
    /// A glow drawn out from one point to another.
    void streak(Vec3 from, Vec3 to, float radius, Colour colour);
    /// A glow, ring or shadow lying on a surface.
    void decal(Vec3 centre, Vec3 normal, float radius, glm::vec4 colour, float ring = 0);
    /// An even ribbon with soft edges.
    void beam(Vec3 from, Vec3 to, float radius, Colour colour);

private:
    void add_sprite(Vec3 centre, Vec3 across, Vec3 along, glm::vec4 colour, float ring, float taper = 1);

    /// How many times over glows would cover a square screen.
    float glare_ = 0;
};

} // namespace shardmaze
