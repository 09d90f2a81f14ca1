#pragma once

#include "shardmaze/render/chunk_mesh.hpp"
#include "shardmaze/render/gl.hpp"
#include "shardmaze/render/stage.hpp"

namespace shardmaze {

/// Draws blocks and floor. Each frame it gathers just the faces that can be seen, nearest first, into one
/// buffer: a few thousand faces cost less to copy than a draw call for each chunk.
class TerrainPass {
public:
    explicit TerrainPass(const QualitySpec& quality);

    void prepare(const Frame& frame);
    void draw();
    /// These two are for the lavish quality only.
    void draw_reflected();
    void draw_shadow_casters(const Frame& frame, Vec3 centre, float radius);

private:
    ChunkCache cache_;
    std::vector<Face> faces_;
    std::vector<Face> cracked_;
    /// Faces are in the order: ground, the rest, cracked.
    std::size_t ground_count_ = 0;
    std::size_t whole_count_ = 0;
    VertexStream stream_;
    VertexStream caster_stream_;
    Program ground_;
    Program walls_;
    Program cracks_;
    std::optional<Program> reflected_;
};

} // namespace shardmaze
