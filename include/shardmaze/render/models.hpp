#pragma once

#include "shardmaze/render/mesh.hpp"

namespace shardmaze {

/// Left and right, for parts that come in mirrored pairs.
inline constexpr std::array<float, 2> both_sides{-1, 1};

/// What a model adds to the light round it.
struct Core {
    Vec3 position{};
    Colour colour{};
};

/// `seconds` drives what moves even when the enemy does not.
Core sculpt_enemy(Mesh& mesh, const EnemyPose& pose, float seconds, Detail detail);

Colour ghost_colour(const GhostPose& pose);
/// It fills a corridor. Each kind has its own crown, and an eaten one is only eyes.
void sculpt_ghost(Mesh& mesh, const GhostPose& pose, float seconds);

/// An armoured runner with a jetpack, holding its weapon. `colour` lights its visor and seams.
void sculpt_player(Mesh& mesh, const PlayerPose& pose, Colour colour, float seconds);

/// A weapon about 0.8 m long, with its grip below the origin. It shows how much ammunition it holds, and its
/// parts move with `kick`, which is 1 just after a shot. Returns the muzzle.
Vec3 sculpt_weapon(const Sculptor& sculptor, Weapon weapon, Colour energy, float ammo_share, float kick);
void sculpt_arm(const Sculptor& sculptor, Colour energy);

Core sculpt_pickup(Mesh& mesh, const PickupPose& pose, float seconds, Detail detail = Detail::full);
/// These come by the handful, so each gets less light and fewer sparks.
bool is_small_shot(ShotKind kind);
Colour shot_colour(ShotKind kind);
void sculpt_shot(Mesh& mesh, ShotKind kind, Vec3 position, Vec3 direction, float metres_flown);
/// A block's faces, already split into the uneven pieces that it breaks into. Below full detail, a third of
/// them.
void sculpt_block(Mesh& mesh, const Box& box, const Material& material, Detail detail, Random& random);

} // namespace shardmaze
