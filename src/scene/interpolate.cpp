#include "shardmaze/scene/scene.hpp"

namespace shardmaze {
namespace {

Angle mix(Angle from, Angle to, float share) {
    return from + Angle::from_degrees((to - from).degrees() * share);
}

/// Nobody moves this far between two scenes except by respawning.
constexpr float leap = 4;

void blend(const PlayerPose& from, PlayerPose& to, float share) {
    if (glm::distance(from.feet, to.feet) < leap) {
        to.feet = glm::mix(from.feet, to.feet, share);
        to.view = {mix(from.view.yaw, to.view.yaw, share), mix(from.view.pitch, to.view.pitch, share)};
        to.metres_run = glm::mix(from.metres_run, to.metres_run, share);
    }
}

void blend(const Viewpoint& from, Viewpoint& to, float share) {
    if (glm::distance(from.eye, to.eye) > leap) {
        return;
    }
    to.eye = glm::mix(from.eye, to.eye, share);
    to.view = {mix(from.view.yaw, to.view.yaw, share), mix(from.view.pitch, to.view.pitch, share)};
    to.metres_run = glm::mix(from.metres_run, to.metres_run, share);
    to.recoil_degrees = glm::mix(from.recoil_degrees, to.recoil_degrees, share);
}

void blend(const EnemyPose& from, EnemyPose& to, float share) {
    to.position = glm::mix(from.position, to.position, share);
    to.facing = mix(from.facing, to.facing, share);
    to.stride = glm::mix(from.stride, to.stride, share);
    to.progress = from.state == to.state ? glm::mix(from.progress, to.progress, share) : to.progress;
}

void blend(const GhostPose& from, GhostPose& to, float share) {
    to.position = glm::mix(from.position, to.position, share);
    to.facing = mix(from.facing, to.facing, share);
    to.metres_moved = glm::mix(from.metres_moved, to.metres_moved, share);
}

void blend(const ShotPose& from, ShotPose& to, float share) {
    to.position = glm::mix(from.position, to.position, share);
    to.metres_flown = glm::mix(from.metres_flown, to.metres_flown, share);
}

template <class Pose>
void blend(const std::vector<Pose>& from, std::vector<Pose>& to, float share) {
    for (Pose& pose : to) {
        if (const Pose* before = find_pose(from, pose.id)) {
            blend(*before, pose, share);
        }
    }
}

} // namespace

Scene interpolate(const Scene& previous, const Scene& next, float share) {
    Scene scene = next;
    // Each round of Rounds is another maze, and nobody travels there.
    if (std::chrono::abs(next.round_time - previous.round_time) < 0.25_s) {
        scene.fade = glm::mix(previous.fade, next.fade, share);
        blend(previous.viewer, scene.viewer, share);
        for (PlayerPose& pose : scene.players) {
            if (const auto before = std::ranges::find(previous.players, pose.player, &PlayerPose::player);
                before != previous.players.end()) {
                blend(*before, pose, share);
            }
        }
        blend(previous.enemies, scene.enemies, share);
        blend(previous.shots, scene.shots, share);
        for (std::size_t index = 0; index < std::min(previous.ghosts.size(), scene.ghosts.size()); ++index) {
            blend(previous.ghosts[index], scene.ghosts[index], share);
        }
    }
    return scene;
}

} // namespace shardmaze
