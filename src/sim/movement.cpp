#include "shardmaze/sim/movement.hpp"

#include <algorithm>

namespace shardmaze {
namespace {

constexpr float ground_acceleration = 10;
constexpr float air_acceleration = 1;
constexpr float jetpack_acceleration = 2.5f;
constexpr float friction = 6;
constexpr float stop_speed = 3.1f;
constexpr float jump_speed = 8.4f;
constexpr float crouch_pace = 0.45f;
constexpr float aim_pace = 0.6f;
constexpr float backward_pace = 0.75f;
constexpr float thrust = gravity + 22;
constexpr float max_climb_speed = 8.5f;
constexpr float way_out_speed = 5;

Vec3 wished_velocity(const Player& player, const Command& command) {
    const Vec3 ahead = player.view.level_forward();
    Vec3 wish = (ahead * static_cast<float>(command.forward) +
                 player.view.right() * static_cast<float>(command.right)) /
                float{Command::full_stick};
    wish /= std::max(glm::length(wish), 1.0f);
    if (player.body.on_ground) {
        wish *= 1 + (1 - backward_pace) * std::min(glm::dot(wish, ahead), 0.0f);
        wish *= std::min(player.crouching ? crouch_pace : 1, player.aiming ? aim_pace : 1);
    }
    return wish * run_speed;
}

void apply_friction(Vec3& velocity, float dt) {
    velocity = move_towards(velocity, {}, std::max(glm::length(velocity), stop_speed) * friction * dt);
}

/// Only the speed along the wished direction is capped, which is why strafe-jumping gains speed.
void accelerate(Vec3& velocity, Vec3 wish, float acceleration, float dt) {
    const float wished_speed = glm::length(wish);
    const Vec3 direction = direction_of(wish);
    const float room = wished_speed - glm::dot(velocity, direction);
    velocity += direction * std::clamp(room, 0.0f, acceleration * wished_speed * dt);
}

void operate_jetpack(Player& player, const Command& command, WorldTime dt) {
    Body& body = player.body;
    const bool wanted = command.jump && (player.thrusting || !player.held_jump);
    player.thrusting = player.has_jetpack && wanted && !body.on_ground && player.fuel > 0.0_s;
    if (player.thrusting) {
        count_down(player.fuel, dt);
        body.velocity.y += std::clamp(max_climb_speed - body.velocity.y, 0.0f, thrust * in_seconds(dt));
    } else if (body.on_ground) {
        player.fuel = std::min(player.fuel + dt, Player::full_tank);
    }
}

void take_off(Player& player, const Command& command, const World& world, Events& events) {
    Body& body = player.body;
    if (launch_from_pad(body, player.shape(), world)) {
        events.emplace_back(PlayerActed{player.id, Deed::launched, body.feet});
    } else if (command.jump && body.on_ground) {
        body.velocity.y = jump_speed;
        body.on_ground = false;
        events.emplace_back(PlayerActed{player.id, Deed::jumped, body.feet});
    }
}

bool fits(const World& world, Vec3 feet, const BodyShape& shape, Solidity solidity) {
    return !overlaps(world, capsule_of(feet, shape), solidity);
}

/// Draws a player whose Walk Through Walls ended in a wall to the nearest open floor. True while it does.
bool ease_out_of_wall(Player& player, const World& world, const WalkGraph& graph, float dt) {
    if (player.has(PowerUp::phase) || fits(world, player.body.feet, player.shape(), Solidity::all_blocks)) {
        player.way_out.reset();
        return false;
    }
    if (!player.way_out || !fits(world, *player.way_out, player.shape(), Solidity::all_blocks)) {
        const auto node = graph.nearest_node(player.body.feet);
        player.way_out = node ? graph.position_of(*node) : player.body.feet + up;
    }
    player.body = {.feet = move_towards(player.body.feet, *player.way_out, way_out_speed * dt),
                   .on_ground = false};
    return true;
}

void report_footfalls(Player& player, const Body& before, Events& events) {
    const Body& body = player.body;
    if (!body.on_ground) {
        return;
    }
    if (before.on_ground) {
        count_steps(player, before.feet, events);
    } else {
        events.emplace_back(PlayerLanded{player.id, body.feet, -before.velocity.y});
    }
}

} // namespace

void count_steps(Player& player, Vec3 feet_before, Events& events) {
    const int steps_before = floor_to_int(player.tally.metres_run / step_length);
    player.tally.metres_run += glm::length(horizontal(player.body.feet - feet_before));
    if (floor_to_int(player.tally.metres_run / step_length) > steps_before) {
        events.emplace_back(PlayerActed{player.id, Deed::stepped, player.body.feet});
    }
}

void move_player(Player& player, const Command& command, const World& world, const WalkGraph& graph,
                 WorldTime dt, Events& events) {
    const float seconds = in_seconds(dt);
    player.view = {command.view.yaw,
                   std::clamp(command.view.pitch, Angle{} - View::max_pitch, View::max_pitch)};
    player.aiming = command.aim;
    if (ease_out_of_wall(player, world, graph, seconds)) {
        return;
    }

    Body& body = player.body;
    const Solidity solidity = player.has(PowerUp::phase) ? Solidity::shell_only : Solidity::all_blocks;
    player.crouching =
        command.crouch || (player.crouching && !fits(world, body.feet, Player::standing_shape, solidity));

    operate_jetpack(player, command, dt);
    player.held_jump = command.jump;
    // Leaving the ground before friction is applied is what lets hops keep their speed.
    take_off(player, command, world, events);
    if (body.on_ground) {
        apply_friction(body.velocity, seconds);
    }
    const float steering = player.thrusting ? jetpack_acceleration : air_acceleration;
    accelerate(body.velocity, wished_velocity(player, command),
               body.on_ground ? ground_acceleration : steering, seconds);

    const Body before = body;
    move_body(body, player.shape(), world, solidity, seconds);
    report_footfalls(player, before, events);
}

} // namespace shardmaze
