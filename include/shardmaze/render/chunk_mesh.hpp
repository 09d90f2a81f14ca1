#pragma once

#include "shardmaze/sim/setup.hpp"
#include "shardmaze/world/world.hpp"

#include <glm/gtc/type_precision.hpp>

#include <optional>

namespace shardmaze {

/// Matches the inputs of shaders/terrain.vert.
struct TerrainVertex {
    static constexpr std::uint8_t no_border = 40;

    Vec3 position{};
    /// xyz, and how many of the three blocks round the corner shade it.
    glm::i8vec4 normal{};
    /// Half metres to the face's bottom, top, left and right edges, where the surface ends there.
    glm::u8vec4 borders{};
    /// Zone, block kind and damage.
    glm::u8vec4 style{};
};

/// One exposed side of a block, or a square of floor.
struct Face {
    std::array<TerrainVertex, 4> corners;

    Vec3 normal() const { return corners[0].normal; }
    Vec3 centre() const { return (corners[0].position + corners[2].position) / 2.0f; }
    float top() const { return corners[2].position.y; }
    bool is_cracked() const { return corners[0].style.z > 0; }
};

std::vector<Face> mesh_chunk(const World& world, Point chunk, Mode mode);

/// The faces of a world's chunks. Each is meshed when it is first wanted, and again when its stamp has
/// changed.
class ChunkCache {
public:
    const std::vector<Face>& faces_of(const World& world, Point chunk, Mode mode);

private:
    /// Wider than the view. In a larger world, chunks this far apart take each other's place.
    static constexpr int kept_side = 64;

    struct Entry {
        std::optional<Point> chunk;
        ChunkStamp stamp = 0;
        std::vector<Face> faces;
    };
    Grid<Entry> entries_;
    Cell world_size_{};
};

} // namespace shardmaze
