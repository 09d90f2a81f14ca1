#pragma once

#include "shardmaze/render/mesh.hpp"

#include <deque>

namespace shardmaze {

/// How a mesh comes apart.
struct Burst {
    /// Shards fly away from here, at up to `speed`, and are all carried along by `push`.
    Vec3 centre{};
    float speed = 0;
    Vec3 push{};
    /// What each glows with at first, on top of its own material.
    Colour heat{};
    float lifetime = 2.5f;
    /// How quickly pieces wear down. Large ones must, so as not to hide the fight.
    float crumbling = 1.2f;
};

/// One triangle in flight.
struct Shard {
    Vec3 position{};
    Vec3 velocity{};
    /// Relative to `position`.
    std::array<Vec3, 3> corners{};
    Vec3 spin_axis{};
    float spin_rate = 0;
    float spin = 0;
    float age = 0;
    float lifetime = 0;
    float crumbling = 0;
    Material material;
    Colour heat{};
    bool has_landed = false;
    bool at_rest = false;

    /// As it looks now: turned, cooled and worn down.
    Facet facet(float scale = 1) const;
};

/// Debris. It is only for show: nothing in the simulation knows of it.
class Shards {
public:
    static constexpr std::size_t capacity = 12'000;

    /// Turns each of a mesh's triangles into a shard. When there are too many, the oldest go.
    void shatter(const Mesh& mesh, const Burst& burst);
    /// Those that have landed age `litter_haste` times as fast.
    void update(const World& world, float dt, float litter_haste = 1);
    void clear() { shards_.clear(); }

    auto begin() const { return shards_.begin(); }
    auto end() const { return shards_.end(); }

private:
    std::deque<Shard> shards_;
    Random random_;
};

/// Moves a point for `dt` seconds under gravity, bouncing off blocks. True if it bounced on something level.
bool bounce_along(const World& world, Vec3& position, Vec3& velocity, float dt);

} // namespace shardmaze
