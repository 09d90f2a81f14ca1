#include "shardmaze/render/camera_rig.hpp"

#include "shardmaze/core/overloaded.hpp"
#include "shardmaze/sim/movement.hpp"

namespace shardmaze {
namespace {

float ordinary_half_height(const Viewing& viewing) {
    return std::tan(static_cast<float>(viewing.field_of_view.value) * pi / 360) * 9 / 16;
}

/// `sway` scales the changes that the player does not ask for.
float wanted_zoom(const Scene& scene, float sway) {
    const float excess_speed = saturate(glm::length(horizontal(scene.viewer.velocity)) / run_speed - 1);
    const float aimed = scene.status.weapon == Weapon::lance ? 0.45f : 0.7f;
    return (scene.viewer.aiming ? aimed : 1 + 0.12f * sway * excess_speed) *
           (scene.in_focus ? 1 - 0.07f * sway : 1);
}

} // namespace

void CameraRig::notice(const Events& events, const Scene& scene) {
    const PlayerId me = scene.viewer.player;
    const auto jolt = [&](float amount, Vec3 source) {
        trauma_ = saturate(trauma_ + amount / (1 + length_squared(source - scene.viewer.eye) / 30));
    };
    dispatch(events,
             Overloaded{
                 [&](const PlayerLanded& landing) {
                     dip_.kick(landing.player == me ? std::min(landing.speed * 0.014f, 0.3f) : 0);
                 },
                 [&](const PlayerHurt& hurt) {
                     if (hurt.player == me) {
                         const float side =
                             glm::dot(hurt.source - hurt.position, scene.viewer.view.right()) > 0 ? -1 : 1;
                         punch_.kick(side * std::min(static_cast<float>(hurt.damage), 30.0f) * 0.002f);
                         jolt(0.3f, hurt.position);
                     }
                 },
                 [&](const PlayerActed& act) {
                     fall_ = act.player == me && act.deed == Deed::respawned ? 0 : fall_;
                 },
                 [&](const Exploded& blast) { jolt(blast.radius * 0.17f, blast.position); },
                 [&](const BlockBroken& broken) { jolt(0.04f, centre_of(broken.cell)); },
                 [&](const EnemyKilled& kill) { jolt(0.1f * enemy_specs[kill.kind].height, kill.position); },
                 [&](News news) {
                     if (news == News::round_started) {
                         *this = {};
                     }
                 }});
}

Camera CameraRig::update(const Scene& scene, float aspect, const Viewing& viewing, Seconds elapsed) {
    const float sway = viewing.bob.factor();
    const float jar = viewing.shake.factor();
    const Viewpoint& viewer = scene.viewer;
    const float dt = elapsed.count();
    const float world_dt = dt * scene.time_scale();
    seconds_ += world_dt;
    dip_.advance(world_dt);
    punch_.advance(dt);
    trauma_ = std::max(0.0f, trauma_ - 1.8f * dt);
    ease(zoom_, wanted_zoom(scene, sway), 13, dt);
    ease(fall_, viewer.alive ? 0.0f : 1.0f, 4, dt);
    ease(bob_, viewer.on_ground ? saturate(glm::length(viewer.velocity) / run_speed) : 0, 9, world_dt);
    ease(lean_, glm::dot(viewer.velocity, viewer.view.right()) * 0.0016f, 8, world_dt);

    // Flight is followed exactly; what is left, the jumps of steps and crouching, is eased.
    float height = smoothed_height_.value_or(viewer.eye.y) + viewer.velocity.y * world_dt;
    ease(height, viewer.eye.y, 18, world_dt);
    smoothed_height_ = height =
        std::clamp(height, viewer.eye.y - 0.6f, viewer.eye.y + (viewer.on_ground ? 0.5f : 0.05f));

    const float bob = bob_ * 0.03f * (std::abs(std::sin(viewer.metres_run / step_length * pi)) - 1);
    const auto shake = [&](float rate) {
        return jar * trauma_ * trauma_ * 0.022f * std::sin(seconds_ * rate);
    };
    const float pitch = viewer.view.pitch.radians() + viewer.recoil_degrees * pi / 180;
    return {.position = {viewer.eye.x, height + sway * (bob - dip_.value()) - 0.85f * fall_, viewer.eye.z},
            .orientation =
                orientation_of(viewer.view.yaw.radians() + shake(53), pitch + shake(67) + 0.2f * jar * fall_,
                               sway * lean_ + jar * (punch_.value() + 0.35f * fall_) + shake(41)),
            .half_height = ordinary_half_height(viewing) * zoom_,
            .aspect = aspect};
}

} // namespace shardmaze
