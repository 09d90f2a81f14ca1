#pragma once

#include "shardmaze/world/sweep.hpp"

namespace shardmaze {

inline constexpr float gravity = 25;

/// Something upright that walks, jumps and falls.
struct Body {
    Vec3 feet{};
    Vec3 velocity{};
    bool on_ground = true;

    void serialize(auto& archive) { archive(feet, velocity, on_ground); }
};

struct BodyShape {
    float radius = 0;
    float height = 0;
    /// The highest ledge that the body walks up, and the deepest that it walks down without falling.
    float step_height = 0;
};

Capsule capsule_of(Vec3 feet, const BodyShape& shape);

/// Throws a body that stands on a jump pad high enough for the next floor, once it is clear of the deck
/// above. True if it did.
bool launch_from_pad(Body& body, const BodyShape& shape, const World& world);

/// Moves a body for `dt` seconds under gravity, sliding along what it meets. However fast it goes, it ends
/// outside every block and passes through none.
void move_body(Body& body, const BodyShape& shape, const World& world, Solidity solidity, float dt);

} // namespace shardmaze
