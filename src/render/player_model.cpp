#include "shardmaze/render/camera.hpp"
#include "shardmaze/render/models.hpp"
#include "shardmaze/sim/movement.hpp"

namespace shardmaze {
namespace {

constexpr Material plate{{0.17f, 0.19f, 0.25f}, {}, {0.02f, 0.03f, 0.05f}};
constexpr Material suit{{0.045f, 0.05f, 0.065f}};

/// A tapering, bevelled limb.
void limb(const Sculptor& body, Vec3 from, Vec3 to, float width, const Material& material) {
    const View along = View::along(to - from);
    const float length = glm::distance(from, to);
    body.at(from, orientation_of(along.yaw.radians(), along.pitch.radians()))
        .loft(0,
              {{0.02f, 0, width * 0.8f, width * 0.8f},
               {-0.3f * length, 0, width, width},
               {-length, 0, width * 0.65f, width * 0.65f}},
              material, 0.5f);
}

void legs(const Sculptor& body, const PlayerPose& pose, float hip_height, const Material& livery,
          const Material& seam) {
    const float pace = pose.on_ground ? saturate(pose.speed / 4) : 0;
    for (const float side : both_sides) {
        const float phase = (pose.metres_run / step_length + side / 2) * pi;
        const Vec3 tucked = pose.on_ground ? Vec3{} : Vec3{0, 0.2f + 0.07f * side, 0.2f};
        const Vec3 hip{side * 0.11f, hip_height, 0};
        const Vec3 foot = tucked + Vec3{side * 0.14f, 0.06f + 0.28f * pace * std::max(std::cos(phase), 0.0f),
                                        -0.48f * pace * std::sin(phase)};
        // The knee goes forwards by as much as the leg is short of straight.
        const float bend = std::sqrt(std::max(0.2f - length_squared(hip - foot) / 4, 0.002f));
        const Vec3 knee = (hip + foot) / 2.0f + Vec3{0, 0, -bend};
        limb(body, hip, knee, 0.09f, livery);
        limb(body, knee, foot, 0.08f, plate);
        body.gem(knee + Vec3{0, 0, -0.06f}, 0.04f, seam);
        body.box(foot + Vec3{0, -0.02f, -0.05f}, {0.055f, 0.04f, 0.12f}, suit);
    }
}

void jetpack(const Sculptor& trunk, bool thrusting, float seconds, const Material& seam) {
    for (const float side : both_sides) {
        const Vec3 nozzle{side * 0.1f, 0.12f, 0.2f};
        limb(trunk, nozzle + up * 0.42f, nozzle, 0.075f, plate);
        trunk.box(nozzle + Vec3{0, 0.26f, 0.075f}, {0.015f, 0.1f, 0.008f}, seam);
        if (thrusting) {
            const float flicker = 0.12f * std::sin(seconds * 60 + side);
            trunk.crystal(nozzle, nozzle - up * (0.7f + flicker), 0.06f, glowing(colours::ember * 6.0f),
                          0.15f);
        }
    }
}

} // namespace

void sculpt_player(Mesh& mesh, const PlayerPose& pose, Colour colour, float seconds) {
    const Material seam = glowing(colour * 2.6f);
    const Material livery{colour * 0.5f + 0.02f, colour * 0.5f, colour * 1.6f};
    const float hip_height = pose.crouching ? 0.46f : 0.9f;
    const float pitch = pose.view.pitch.radians();
    const Sculptor body{mesh, pose.feet + up * (pose.is_down ? 0.25f : 0),
                        orientation_of(pose.view.yaw.radians(), pose.is_down ? 1.45f : 0)};
    legs(body, pose, hip_height, livery, seam);

    const Sculptor trunk = body.at(
        up * hip_height, orientation_of(0, 0.2f * pitch - (pose.crouching ? 0.3f : 0.012f * pose.speed)));
    trunk.at({}, orientation_of(0, pi / 2))
        .loft(0, {{0.08f, 0, 0.17f, 0.11f}, {-0.14f, 0, 0.14f, 0.1f}, {-0.24f, 0, 0.17f, 0.11f}}, suit, 0.5f);
    trunk.at({}, orientation_of(0, pi / 2))
        .loft(0, {{-0.2f, 0, 0.17f, 0.12f}, {-0.46f, 0, 0.23f, 0.16f}, {-0.58f, 0, 0.13f, 0.1f}}, livery,
              0.5f);
    trunk.gem({0, 0.42f, -0.16f}, 0.05f, seam);
    jetpack(trunk, pose.thrusting, seconds, seam);

    const Sculptor head = trunk.at(up * 0.71f, orientation_of(0, 0.6f * pitch));
    head.loft(0,
              {{0.13f, 0.01f, 0.08f, 0.08f},
               {0.04f, 0.01f, 0.12f, 0.13f},
               {-0.08f, 0, 0.115f, 0.125f},
               {-0.14f, -0.03f, 0.07f, 0.07f}},
              plate, 0.5f);
    head.box({0, 0.025f, -0.105f}, {0.1f, 0.022f, 0.035f}, seam);

    const Sculptor arms = trunk.at(up * 0.48f, orientation_of(0, 0.8f * pitch));
    const Vec3 grip{0.12f, -0.12f, -0.36f};
    for (const float side : both_sides) {
        const Vec3 shoulder{side * 0.25f, 0, 0};
        const Vec3 hand = grip + (side < 0 ? Vec3{-0.02f, -0.07f, -0.22f} : Vec3{0, -0.1f, 0.02f});
        const Vec3 elbow = (shoulder + hand) / 2.0f + Vec3{side * 0.07f, -0.13f, 0.04f};
        arms.gem(shoulder, 0.115f, plate, 6);
        limb(arms, shoulder, elbow, 0.06f, suit);
        limb(arms, elbow, hand, 0.058f, plate);
    }
    sculpt_weapon(arms.at(grip, glm::mat3(1.15f)), pose.weapon, weapon_colours[pose.weapon], 1, 0);
}

} // namespace shardmaze
