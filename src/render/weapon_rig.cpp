#include "shardmaze/render/weapon_rig.hpp"

#include "shardmaze/core/overloaded.hpp"
#include "shardmaze/render/models.hpp"
#include "shardmaze/sim/movement.hpp"

namespace shardmaze {
namespace {

constexpr float lens_half_height = 0.5f;
constexpr Vec3 at_hip{0.29f, -0.25f, -0.74f};
constexpr Vec3 at_eye{0, -0.15f, -0.6f};
constexpr float flash_seconds = 0.06f;

Colour energy_of(const Scene& scene, Weapon weapon) {
    for (const PowerUp power_up : {PowerUp::fast_shooting, PowerUp::free_ammo}) {
        if (scene.status.has(power_up)) {
            return pickup_colours[pickup_for(power_up)];
        }
    }
    return weapon_colours[weapon];
}

/// The point seen through `camera` where `point`, relative to the eye, is seen through the weapon's lens.
Vec3 through_lens(const Camera& camera, Vec3 point) {
    const Vec3 local = point * camera.orientation;
    const float widening = camera.half_height / lens_half_height;
    return camera.position + camera.orientation * (local * Vec3{widening, widening, 1});
}

} // namespace

void WeaponRig::notice(const Events& events, const Scene& scene) {
    const PlayerId me = scene.viewer.player;
    dispatch(events,
             Overloaded{[&](const WeaponFired& shot) {
                            if (shot.player == me) {
                                recoil_.kick(0.4f + 0.22f * weapon_specs[shot.weapon].recoil_degrees);
                                since_shot_ = 0;
                                ++shots_;
                            }
                        },
                        [&](const PlayerLanded& landing) {
                            dip_.kick(landing.player == me ? std::min(landing.speed * 0.003f, 0.05f) : 0);
                        },
                        [&](const PlayerActed& act) {
                            if (act.player == me &&
                                (act.deed == Deed::dry_fired || act.deed == Deed::built)) {
                                dip_.kick(act.deed == Deed::built ? 0.04f : 0.006f);
                            }
                        }});
}

void WeaponRig::animate(const Scene& scene, Seconds elapsed) {
    const Viewpoint& viewer = scene.viewer;
    const float dt = elapsed.count();
    const float world_dt = dt * scene.time_scale();
    seconds_ += world_dt;
    recoil_.advance(world_dt);
    dip_.advance(world_dt);
    ease(aim_, viewer.aiming ? 1.0f : 0.0f, 16, dt);
    ease(bob_, viewer.on_ground ? saturate(glm::length(viewer.velocity) / run_speed) : 0, 8, world_dt);
    ease(lift_, std::clamp(viewer.velocity.y * -0.0025f, -0.025f, 0.03f), 10, world_dt);

    const bool is_put_away = shown_ != scene.status.weapon || !viewer.alive;
    lowered_ = saturate(lowered_ + (is_put_away ? 12.0f : -8.0f) * dt);
    shown_ = lowered_ == 1 ? scene.status.weapon : shown_;

    // The weapon lags behind a turn, and catches up.
    const View last = std::exchange(last_view_, viewer.view).value_or(viewer.view);
    sway_ -= Vec2{(viewer.view.yaw - last.yaw).radians(), (viewer.view.pitch - last.pitch).radians()} * 0.22f;
    sway_ = glm::clamp(sway_, -0.09f, 0.09f);
    ease(sway_, {}, 11, dt);
}

void WeaponRig::update(const Scene& scene, const Camera& camera, const Viewing& viewing, Seconds elapsed,
                       DrawList& hands) {
    animate(scene, elapsed);
    hands.reset(
        {.orientation = camera.orientation, .half_height = lens_half_height, .aspect = camera.aspect});

    if (scene.viewer.player == Viewpoint::nobody || !scene.is_armed()) {
        return;
    }

    const float freedom = 1 - 0.85f * aim_;
    const Vec2 sway = sway_ * viewing.bob.factor();
    const float step = scene.viewer.metres_run / step_length * pi;
    const Vec3 bob = Vec3{std::cos(step) * 0.012f, std::abs(std::sin(step)) * 0.011f, 0} * bob_ +
                     up * (0.002f * std::sin(seconds_ * 1.7f));
    // In a narrow window the weapon moves inwards to stay in view.
    const Vec3 hip = at_hip * Vec3{std::min(camera.aspect / 1.6f, 1.0f), 1, 1};
    const Vec3 offset =
        glm::mix(hip, at_eye, aim_) +
        ((bob + up * (lift_ - dip_.value())) * viewing.bob.factor() + Vec3{sway * 0.12f, 0}) * freedom +
        Vec3{0, -0.3f * lowered_, 0.05f * recoil_.value()};
    const glm::mat3 tilt =
        orientation_of((sway.x - 0.04f * (1 - aim_)) * freedom,
                       (sway.y + 0.035f * (1 - aim_) + 0.07f * recoil_.value()) * freedom - 0.6f * lowered_,
                       (sway.x * 1.5f + 0.1f * (1 - aim_)) * freedom);
    const Sculptor gun = Sculptor{hands.solids, {}, camera.orientation}.at(offset, tilt);

    const Colour energy = energy_of(scene, shown_);
    const float ammo_share = static_cast<float>(scene.status.guns[shown_].ammo) /
                             static_cast<float>(weapon_specs[shown_].capacity);
    const float kick = saturate(1 - since_shot_ / in_seconds(weapon_specs[shown_].cooldown));
    const Vec3 muzzle =
        sculpt_weapon(gun, shown_, energy, ammo_share, kick * kick * viewing.flashes.factor());
    sculpt_arm(gun, energy);
    muzzle_ = through_lens(camera, muzzle);
    breech_ = through_lens(camera, gun.place({0.04f, 0.04f, -0.12f}));
    if (since_shot_ < flash_seconds && viewing.flashes.value > 0) {
        draw_flash(hands, muzzle, gun.axes, energy, viewing.flashes.factor());
    }
    // Last, so that even the slowest frame rate shows each flash once.
    since_shot_ += elapsed.count() * scene.time_scale();
}

void WeaponRig::draw_flash(DrawList& hands, Vec3 muzzle, const glm::mat3& axes, Colour colour,
                           float strength) const {
    const float life = 1 - since_shot_ / flash_seconds;
    const float size = strength * (0.13f + 0.012f * weapon_specs[shown_].recoil_degrees) *
                       (0.55f + 0.45f * life) * (1 - 0.5f * aim_);
    const Sculptor flash{hands.solids, muzzle, axes};
    const Material flame{.glow = colour * 3.0f + 1.4f * life};
    Random random(shots_);
    flash.crystal({}, {0, 0, -3 * size}, size * 0.2f, flame);
    const float turn = random.fraction();
    for (int petal = 0; petal < 5; ++petal) {
        const float angle = (static_cast<float>(petal) / 5 + turn) * 2 * pi;
        flash.crystal({}, Vec3{std::cos(angle), std::sin(angle), -0.9f} * (size * random.between(0.5f, 1.1f)),
                      size * 0.075f, flame, 0.35f, 3);
    }
    hands.glow(muzzle, size * 1.3f, (colour + 0.12f) * (0.65f * life));
}

} // namespace shardmaze
