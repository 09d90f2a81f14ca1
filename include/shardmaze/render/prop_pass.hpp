#pragma once

#include "shardmaze/render/gl.hpp"
#include "shardmaze/render/stage.hpp"

namespace shardmaze {

/// Draws a DrawList's meshes and sprites.
class PropPass {
public:
    /// Only shadows and reflections need the facets that are turned away from the camera.
    explicit PropPass(bool keeps_backs = false);

    /// Lights each facet once, on the processor: it is flat, so its three vertices would only repeat the
    /// work. `light_at` is where the light is taken from, if not from each facet's own place.
    void prepare(const Frame& frame, const DrawList& list, std::optional<Vec3> light_at = {});
    /// With whatever program is in use.
    void draw_solids() const;
    void draw_flakes() const;
    void draw_sprites();

private:
    /// Matches the inputs of shaders/facet.vert.
    struct Vertex {
        Vec3 position;
        Colour fill;
        Colour edge;
    };

    bool keeps_backs_;
    std::vector<Vertex> vertices_;
    std::size_t solid_count_ = 0;
    std::size_t flake_count_ = 0;
    std::size_t sprite_count_ = 0;
    VertexStream facets_;
    VertexStream sprites_;
};

} // namespace shardmaze
