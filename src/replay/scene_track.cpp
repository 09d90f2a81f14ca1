#include "shardmaze/replay/event_tape.hpp"
#include "shardmaze/replay/stretch.hpp"

#include <unordered_map>

namespace shardmaze {
namespace {

constexpr float max_metres = 4e6f;
constexpr int max_small_list = 64;

void fields(Tape& tape, Viewpoint& viewer) {
    tape(viewer.player, viewer.on_ground, viewer.crouching, viewer.aiming, viewer.thrusting, viewer.alive);
    tape.place(viewer.eye, 1.0f / 256);
    for (int axis = 0; axis < 3; ++axis) {
        tape.real(viewer.velocity[axis], 0.125f, -100, 100);
    }
    tape.real(viewer.metres_run, 1.0f / 32, 0, max_metres);
    tape.real(viewer.recoil_degrees, 0.05f, 0, 90);
}

void fields(Tape& tape, Tally& tally) {
    for (int* count : {&tally.score, &tally.kills, &tally.head_kills, &tally.blocks_broken,
                       &tally.damage_taken, &tally.best_multiplier, &tally.coins}) {
        tape.number(*count, 0, Tape::max_int);
    }
}

void fields(Tape& tape, Status& status) {
    for (int* amount : {&status.health, &status.armour, &status.bricks, &status.enemies_left,
                        &status.coins_left, &status.multiplier}) {
        tape.number(*amount, 0, Tape::max_amount);
    }
    tape.share(status.streak_share);
    tape.share(status.focus_share);
    tape.share(status.capsule_share);
    tape.share(status.comeback_share);
    tape.maybe(status.fuel_share, [&](float& share) { tape.share(share); });
    tape.maybe(status.boss_share, [&](float& share) { tape.share(share); });
    tape.real(status.spread_degrees, 0.1f, 0, 45);
    tape(status.weapon);
    tape.table(status.guns, [&](Gun& gun) {
        tape(gun.owned);
        tape.number(gun.ammo, 0, 1000);
    });
    tape.table(status.power_ups, [&](WorldTime& left) { tape(left); });
    tape.table(status.upgrades, [&](bool& has) { tape(has); });
    fields(tape, status.tally);
    tape.list(status.offer, max_small_list, [&](Upgrade& upgrade) { tape(upgrade); });
}

void fields(Tape& tape, EnemyPose& pose) {
    constexpr int facing_unit = Angle::units_per_turn / 128;
    int facing = pose.facing.units / facing_unit;
    tape(pose.kind, pose.state, pose.chilled);
    tape.place(pose.position);
    tape.number(facing, -64, 64);
    pose.facing = Angle::from_units(facing * facing_unit);
    tape.real(pose.stride, 1.0f / 16, 0, max_metres);
    tape.real(pose.speed, 1, 0, 100);
    tape.real(pose.progress, 1.0f / 16, 0, 1);
    tape.real(pose.flinch, 0.25f, 0, 1);
}

void fields(Tape& tape, ShotPose& pose) {
    tape(pose.kind, pose.from_own_gun);
    tape.place(pose.position);
    tape.direction(pose.direction);
    tape.real(pose.metres_flown, 0.125f, 0, 1000);
}

void fields(Tape& tape, PickupPose& pose) {
    tape(pose.kind, pose.expiring);
    tape.place(pose.position);
}

void fields(Tape& tape, PlayerPose& pose) {
    tape(pose.player, pose.view, pose.weapon, pose.team, pose.crouching, pose.on_ground, pose.thrusting,
         pose.is_opponent, pose.is_down, pose.is_shielded);
    tape.place(pose.feet);
    tape.real(pose.metres_run, 1.0f / 16, 0, max_metres);
    tape.real(pose.speed, 1, 0, 100);
    tape.share(pose.revival);
}

void fields(Tape& tape, Contender& contender) {
    tape.narrow(contender.player, 0, GameSetup::max_seats - 1);
    tape.text(contender.name, max_name_bytes);
    tape(contender.team, contender.is_bot, contender.wants_rematch);
    for (int* count : {&contender.score, &contender.kills, &contender.deaths}) {
        tape.number(*count, 0, Tape::max_int);
    }
}

/// Writes or reads scenes, each body against what it was in the one before.
class SceneTape {
public:
    void operator()(Tape& tape, Scene& scene) {
        tape.start(scene_row_);
        tape(scene.tick, scene.round_time, scene.phase, scene.phase_time, scene.in_focus);
        tape.number(scene.round, 1, Tape::max_amount);
        tape.share(scene.fade);
        tape.table(scene.team_kills, [&](int& kills) { tape.number(kills, 0, Tape::max_amount); });
        fields(tape, scene.viewer);
        fields(tape, scene.status);

        bodies(tape, scene.enemies, Stretch::max_enemies);
        bodies(tape, scene.shots, Stretch::max_shots);
        bodies(tape, scene.pickups, Stretch::max_pickups);

        tape.start(player_row_);
        tape.list(scene.players, GameSetup::max_seats, [&](PlayerPose& pose) { fields(tape, pose); });
        tape.start(contender_row_);
        tape.list(scene.contenders, GameSetup::max_seats,
                  [&](Contender& contender) { fields(tape, contender); });
        tape.start(ghost_row_);
        tape.list(scene.ghosts, max_small_list, [&](GhostPose& ghost) {
            tape(ghost.kind, ghost.mood, ghost.facing);
            tape.place(ghost.position);
            tape.real(ghost.metres_moved, 0.125f, 0, max_metres);
            tape.share(ghost.recovery);
        });
        tape.start(flare_row_);
        tape.list(scene.flares, max_small_list, [&](FlarePose& flare) {
            tape.place(flare.position);
            tape.real(flare.radius, 0.1f, 0, 16);
            tape.share(flare.progress);
        });
        tape.start(preview_row_);
        tape.list(scene.brick_preview, max_small_list, [&](Cell& cell) { tape.cell(cell); });
    }

private:
    template <class Pose>
    void bodies(Tape& tape, std::vector<Pose>& poses, int most) {
        // Storing the gap from one id to the next is short, and what is read cannot be out of order.
        int last_id = 0;
        tape.list(poses, most, [&](Pose& pose) {
            int gap = static_cast<int>(pose.id) - last_id;
            tape.lone(gap, 0, Tape::max_int - last_id);
            pose.id = static_cast<EntityId>(last_id += gap);
            tape.start(body_rows_[pose.id]);
            fields(tape, pose);
        });
    }

    Tape::Row scene_row_;
    Tape::Row player_row_;
    Tape::Row contender_row_;
    Tape::Row ghost_row_;
    Tape::Row flare_row_;
    Tape::Row preview_row_;
    std::unordered_map<EntityId, Tape::Row> body_rows_;
};

} // namespace

void scene_track(Tape& tape, std::vector<Moment>& moments) {
    Tape::Row moment_row;
    EventTape event_tape;
    SceneTape scene_tape;
    for (Moment& moment : moments) {
        bool has_scene = moment.scene.has_value();
        tape.start(moment_row);
        tape(moment.view, has_scene);
        tape.list(moment.events, Stretch::max_events, [&](Event& event) { event_tape(tape, event); });
        if (has_scene) {
            scene_tape(tape, moment.scene ? *moment.scene : moment.scene.emplace());
        }
    }
}

} // namespace shardmaze
