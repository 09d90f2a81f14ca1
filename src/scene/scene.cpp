#include "shardmaze/scene/scene.hpp"

#include "shardmaze/sim/building.hpp"
#include "shardmaze/sim/enemies.hpp"
#include "shardmaze/sim/forts.hpp"
#include "shardmaze/sim/gunplay.hpp"
#include "shardmaze/world/maze_world.hpp"

namespace shardmaze {
namespace {

constexpr WorldTime expiry_warning = 3.0_s;

float share_of(Seconds part, Seconds whole) {
    return saturate(part / whole);
}

float progress_of(const Enemy& enemy) {
    const AttackSpec& attack = enemy.spec().attack;
    switch (enemy.state) {
    case EnemyState::emerging:
        return share_of(enemy.time_in_state, emerge_time);
    case EnemyState::winding_up:
        return share_of(enemy.time_in_state, attack.wind_up);
    case EnemyState::striking:
        return share_of(enemy.time_in_state, attack.strike);
    case EnemyState::recovering:
        return share_of(enemy.time_in_state, attack.recovery);
    default:
        return 0;
    }
}

EnemyPose pose_of(const Enemy& enemy) {
    return {.id = enemy.id,
            .kind = enemy.kind,
            .position = enemy.body.feet,
            .facing = enemy.facing,
            .stride = enemy.stride,
            .speed = glm::length(horizontal(enemy.body.velocity)),
            .state = enemy.state,
            .progress = progress_of(enemy),
            .flinch = share_of(enemy.flinch, Enemy::flinch_time),
            .chilled = enemy.chill > 0.0_s};
}

Viewpoint viewpoint_of(const Player& player) {
    return {.player = player.id,
            .eye = player.eye(),
            .view = player.view,
            .velocity = player.body.velocity,
            .metres_run = player.tally.metres_run,
            .recoil_degrees = player.recoil_degrees,
            .on_ground = player.body.on_ground,
            .crouching = player.crouching,
            .aiming = player.aiming && player.is_alive(),
            .thrusting = player.thrusting,
            .alive = player.is_alive()};
}

PlayerPose pose_of(const Viewpoint& viewpoint, Weapon weapon) {
    const Player upright{.crouching = viewpoint.crouching};
    return {.player = viewpoint.player,
            .feet = viewpoint.eye - upright.eye(),
            .view = viewpoint.view,
            .metres_run = viewpoint.metres_run,
            .speed = glm::length(horizontal(viewpoint.velocity)),
            .weapon = weapon,
            .crouching = viewpoint.crouching,
            .on_ground = viewpoint.on_ground,
            .thrusting = viewpoint.thrusting};
}

std::optional<float> boss_share_of(const Game& game) {
    const auto boss =
        std::ranges::find_if(game.enemies, [](const Enemy& enemy) { return enemy.spec().is_boss; });
    if (boss == game.enemies.end()) {
        return std::nullopt;
    }
    return static_cast<float>(boss->health) / static_cast<float>(boss->full_health);
}

Status status_of(const Game& game, const Player& player) {
    return {.health = player.health,
            .armour = player.armour,
            .bricks = player.bricks,
            .enemies_left = enemies_left(game),
            .coins_left = game.chase.coins_left,
            .capsule_share = share_of(game.chase.fright, fright_time(game.round)),
            .multiplier = player.streak.multiplier(),
            .streak_share = share_of(player.streak.time_left, Streak::window),
            .focus_share = share_of(game.focus.meter, Focus::full),
            .fuel_share =
                player.has_jetpack ? std::optional(share_of(player.fuel, Player::full_tank)) : std::nullopt,
            .boss_share = boss_share_of(game),
            .spread_degrees = spread_degrees(player),
            .weapon = player.weapon,
            .guns = player.guns,
            .power_ups = player.power_ups,
            .upgrades = player.upgrades,
            .offer = player.offer,
            .tally = player.tally};
}

void add_chase(const Chase& chase, Scene& scene) {
    // It covers any generated maze, and in a huge one all that can be made out.
    constexpr int reach_in_tiles = 24;
    constexpr WorldTime warning = 2.0_s;
    const Point size = chase.treats.size();
    const Point here = tile_at(scene.viewer.eye, chase.level.spacing);
    for_each_point(
        glm::max(here - reach_in_tiles, 0), glm::min(here + reach_in_tiles, size - 1), [&](Point tile) {
            if (const Treat treat = chase.treats[tile]; treat != Treat::none) {
                scene.pickups.push_back({static_cast<EntityId>(tile.y * size.x + tile.x),
                                         treat == Treat::coin ? PickupKind::coin : PickupKind::capsule,
                                         tile_centre(tile, chase.level.spacing)});
            }
        });
    for (const Ghost& ghost : chase.ghosts) {
        const float recovery = ghost.mood == GhostMood::frightened ? 1 - share_of(chase.fright, warning) : 0;
        scene.ghosts.push_back(
            {ghost.kind, ghost.mood, ghost.position, ghost.facing, ghost.metres_moved, recovery});
    }
}

void add_match(const Game& game, const Player& viewer, Scene& scene) {
    const bool is_versus = mode_rules[game.setup.mode].is_versus;
    scene.team_kills = game.team_kills;
    scene.status.comeback_share =
        is_versus ? share_of(viewer.time_down, respawn_time) : share_of(viewer.revival, revival_time);
    for (const Player& player : game.players) {
        if (player.is_present()) {
            scene.contenders.push_back({player.id, player.name, player.team, player.presence == Presence::bot,
                                        player.wants_rematch, player.tally.score, player.tally.kills,
                                        player.tally.deaths});
        }
        if (player.id != viewer.id && (is_versus ? player.is_alive() : player.is_present())) {
            PlayerPose& pose = scene.players.emplace_back(pose_of(viewpoint_of(player), player.weapon));
            pose.team = player.team;
            pose.is_opponent = are_opponents(game.setup, viewer, player);
            pose.is_shielded = player.has(PowerUp::shield);
            pose.is_down = !player.is_alive();
            pose.revival = share_of(player.revival, revival_time);
        }
    }
}

float fade_of(const Game& game) {
    const float share = share_of(game.phase_time, fade_time);
    if (game.phase == Phase::leaving) {
        return share;
    }
    // A run starts at once; only a new round fades in.
    return game.phase == Phase::fighting && game.tick > game.phase_time ? 1 - share : 0;
}

} // namespace

Scene make_scene(const Game& game, const Player& player) {
    const PlayerId viewer = player.id;
    Scene scene{.setup = game.setup,
                .tick = game.tick,
                .round = game.round,
                .round_time = game.round_time,
                .phase = game.phase,
                .phase_time = game.phase_time,
                .in_focus = game.focus.active,
                .fade = fade_of(game),
                .world = &game.world,
                .viewer = viewpoint_of(player),
                .status = status_of(game, player)};

    scene.enemies.reserve(game.enemies.size());
    for (const Enemy& enemy : game.enemies) {
        scene.enemies.push_back(pose_of(enemy));
    }
    for (const Shot& shot : game.shots) {
        const bool from_own_gun = shot.attacker && shot.attacker->player == viewer && shot.attacker->weapon;
        scene.shots.push_back(
            {shot.id, shot.kind, shot.position, shot.direction, shot.metres_flown, from_own_gun});
    }
    for (const Pickup& pickup : game.pickups) {
        const bool expiring = pickup.time_left > 0.0_s && pickup.time_left < expiry_warning;
        scene.pickups.push_back({pickup.id, pickup.kind, pickup.position, expiring});
    }
    for (const Blast& blast : game.blasts) {
        if (blast.kind == BlastKind::flare) {
            const BlastSpec& spec = blast_specs[blast.kind];
            scene.flares.push_back({blast.position, spec.radius, 1 - share_of(blast.fuse, spec.fuse)});
        }
    }
    add_chase(game.chase, scene);
    if (game.is_match()) {
        add_match(game, player, scene);
    }
    if (player.plans_build && player.bricks > 0 && player.is_alive()) {
        scene.brick_preview = brick_site(game, player);
    }
    return scene;
}

Scene seen_from(Scene scene, Vec3 eye, View view) {
    if (scene.viewer.alive) {
        const auto own = std::ranges::find(scene.contenders, scene.viewer.player, &Contender::player);
        scene.players.emplace_back(pose_of(scene.viewer, scene.status.weapon)).team =
            own == scene.contenders.end() ? Team::south : own->team;
    }
    scene.viewer = {.player = Viewpoint::nobody, .eye = eye, .view = view};
    for (ShotPose& shot : scene.shots) {
        shot.from_own_gun = false;
    }
    return scene;
}

} // namespace shardmaze
