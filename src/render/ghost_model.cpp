#include "shardmaze/render/camera.hpp"
#include "shardmaze/render/models.hpp"

namespace shardmaze {
namespace {

void crown(const Sculptor& body, GhostKind kind, const Material& material, float seconds) {
    switch (kind) {
    case GhostKind::direct:
        body.crystal({0, 2.7f, -0.2f}, {0, 4, -0.7f}, 0.24f, material);
        break;
    case GhostKind::ambush:
        for (const float side : both_sides) {
            body.crystal({side * 0.55f, 2.5f, 0}, {side * 1.3f, 3.7f, -0.3f}, 0.22f, material);
        }
        break;
    case GhostKind::pincer:
        for (const float side : both_sides) {
            const Vec3 elbow{side * 1.35f, 1.2f, -1};
            body.crystal({side * 0.9f, 1.5f, 0}, elbow, 0.16f, material);
            body.crystal(elbow, {side * (0.35f + 0.2f * std::sin(seconds * 7)), 0.9f, -1.7f}, 0.17f,
                         material);
        }
        break;
    default:
        body.at(up * 3.35f, orientation_of(seconds, pi / 2)).ring({}, 0.7f, 0.05f, material, 10);
    }
}

} // namespace

Colour ghost_colour(const GhostPose& pose) {
    const bool is_harmless = pose.mood == GhostMood::frightened || pose.mood == GhostMood::eaten;
    return is_harmless ? glm::mix(Colour{0.35f, 0.65f, 1}, colours::white * 0.9f, pose.recovery)
                       : ghost_colours[pose.kind];
}

void sculpt_ghost(Mesh& mesh, const GhostPose& pose, float seconds) {
    constexpr int fringes = 10;
    const bool cowers = pose.mood == GhostMood::frightened;
    const float life = pose.mood == GhostMood::waiting ? 0.2f : 1;
    const Colour hue = ghost_colour(pose);
    const float time = seconds + 1.7f * static_cast<float>(pose.kind);
    const float tremble = cowers ? 0.05f * std::sin(time * 30) : 0;
    const Sculptor body{mesh, pose.position + up * (0.1f * std::sin(time * 3)),
                        orientation_of(pose.facing.radians(), 0, tremble) * (cowers ? 0.72f : 1)};

    const Material eye = glowing(Colour{1, 0.95f, 0.85f} * (5 * life));
    for (const float side : both_sides) {
        // They slant inwards to glare, and outwards in fright.
        const float slant = cowers ? -0.2f : 0.22f;
        body.crystal({side * 0.14f, 2 - slant / 2, -1.22f}, {side * 0.72f, 2 + slant, -0.92f}, 0.13f, eye,
                     0.5f);
    }
    if (pose.mood == GhostMood::eaten) {
        return;
    }
    const Material shell{hue * 0.1f + 0.004f, hue * (0.16f * life), hue * (2.2f * life)};
    const Material blade{hue * 0.2f, hue * (0.8f * life), hue * (2.8f * life)};
    body.crystal(up * 1.0f, up * 3.1f, 1.25f, shell, 0.36f, 8);
    body.gem(up * 0.85f, 0.26f, glowing((hue + 0.25f) * (4 * life)), 6);
    for (int fringe = 0; fringe < fringes; ++fringe) {
        const float angle = (static_cast<float>(fringe) + 0.5f) / fringes * 2 * pi;
        const Vec3 outwards{std::sin(angle), 0, std::cos(angle)};
        const float wave = std::sin(time * 5 + 2 * angle);
        body.crystal(outwards * 1.05f + up * 1.75f,
                     outwards * (1.2f + 0.12f * wave) + Vec3{0, 0.25f + 0.14f * wave, 0.25f}, 0.2f,
                     fringe % 2 == 0 ? shell : blade, 0.25f);
    }
    crown(body, pose.kind, blade, time);
}

} // namespace shardmaze
