#pragma once

#include "shardmaze/world/world.hpp"

#include <optional>

namespace shardmaze {

/// Where a sweep or a ray first touches something.
struct Contact {
    /// How much of the move was made, from 0 to 1.
    float fraction = 0;
    Vec3 normal{};
    /// The block, if it was one.
    Cell cell{};
};

/// The one collision primitive: a sphere that moves by `move`, against a box.
/// A sphere that starts in touch meets the box only if it moves inwards.
std::optional<Contact> sweep_sphere(Vec3 centre, float radius, Vec3 move, const Box& box);

/// A sphere drawn upwards by `stretch`. To test it is to test its lowest sphere against boxes stretched
/// downwards.
struct Capsule {
    Vec3 centre{};
    float radius = 0;
    float stretch = 0;
};

/// What stops a capsule. The floor and the outer shell, which goes on upwards unseen, always do.
enum class Solidity : std::uint8_t { all_blocks, shell_only };

/// The block that a capsule meets in `cell`.
Block obstacle_at(const World& world, Cell cell, Solidity solidity);

std::optional<Contact> sweep(const World& world, const Capsule& capsule, Vec3 move, Solidity solidity);

/// Touching is not overlapping.
bool overlaps(const World& world, const Capsule& capsule, Solidity solidity);

} // namespace shardmaze
