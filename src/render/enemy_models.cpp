#include "shardmaze/render/camera.hpp"
#include "shardmaze/render/models.hpp"

namespace shardmaze {
namespace {

/// A pose, as the amounts that the models need.
struct Motion {
    float seconds = 0;
    float stride = 0;
    /// 0 standing, 1 running.
    float pace = 0;
    /// Each from 0 to 1: drawn back to strike, thrown forwards, and spent.
    float wind = 0;
    float thrust = 0;
    float slump = 0;
    float flinch = 0;

    /// A limb's place in its cycle: x forwards and back, y lifted.
    Vec2 gait(float cycle_metres, float offset) const {
        const float phase = (stride / cycle_metres + offset) * 2 * pi;
        return Vec2{std::sin(phase), std::max(std::cos(phase), 0.0f)} * pace;
    }
    Vec3 blend(Vec3 rest, Vec3 wound, Vec3 thrown) const {
        return glm::mix(glm::mix(rest, wound, wind), thrown, thrust);
    }
};

struct Skin {
    Material shell;
    Material blade;
    Material core;
    Material eye;
};

Motion motion_of(const EnemyPose& pose, float seconds) {
    Motion motion{.seconds = seconds + static_cast<float>(static_cast<std::uint32_t>(pose.id) % 64) * 0.7f,
                  .stride = pose.stride,
                  .pace = saturate(pose.speed / 4),
                  .flinch = pose.flinch};
    if (pose.state == EnemyState::winding_up) {
        motion.wind = glm::smoothstep(0.0f, 0.7f, pose.progress);
    } else if (pose.state == EnemyState::striking) {
        motion.wind = 1;
        motion.thrust = saturate(pose.progress * 3);
    } else if (pose.state == EnemyState::recovering) {
        motion.thrust = 1 - saturate(pose.progress * 3);
        motion.slump = saturate(pose.progress * 8) * saturate((1 - pose.progress) * 6);
    }
    return motion;
}

Skin skin_of(Colour hue, const EnemyPose& pose, const Motion& motion) {
    const Colour tone = pose.chilled ? glm::mix(hue, Colour{0.3f, 0.6f, 1}, 0.6f) : hue;
    const float alertness = pose.state == EnemyState::lurking ? 0.55f : 1;
    const float heat = motion.wind * (1 - motion.thrust);
    const Colour flash = colours::white * (motion.flinch * motion.flinch * 0.55f);
    const Colour hot = glm::mix(tone, Colour{1, 0.3f, 0.05f}, heat * 0.8f);
    return {.shell = {tone * 0.07f + 0.004f, tone * (0.008f + 0.05f * heat) + flash,
                      hot * ((2.0f + heat) * alertness)},
            .blade = {tone * 0.2f + 0.008f, hot * (0.025f + 0.5f * heat) + flash,
                      hot * ((2.4f + 2 * heat) * alertness)},
            .core = {colours::white * 0.5f,
                     (tone + Colour{0.1f, 0.04f, 0.12f}) * ((3.0f + 4 * heat) * alertness),
                     colours::white * 0.8f},
            .eye = glowing(Colour{1, 0.85f, 0.75f} * (5 * alertness))};
}

/// A leg whose knee bends along `bend`.
void leg(const Sculptor& body, Vec3 hip, Vec3 foot, Vec3 bend, float radius, const Material& material) {
    if (!body.shows(Detail::middle)) {
        body.crystal(hip, foot, radius * 1.4f, material);
        return;
    }
    const Vec3 knee = (hip + foot) / 2.0f + bend;
    body.crystal(hip, knee, radius, material, 0.4f);
    body.crystal(knee + (knee - foot) * 0.12f, foot, radius * 0.8f, material, 0.25f);
}

void eyes(const Sculptor& head, Vec3 inner, float size, const Skin& skin) {
    if (head.shows(Detail::full)) {
        for (const float side : both_sides) {
            const Vec3 mirror{side, 1, 1};
            head.crystal(inner * mirror, (inner + Vec3{1, 0.5f, 0.45f} * size) * mirror, size * 0.24f,
                         skin.eye, 0.5f, 3);
        }
    }
}

/// The frame of the upper body, which leans into a run or a strike and reels from a hit.
Sculptor trunk_of(const Sculptor& body, const Motion& motion, float hip_height, float cycle_metres) {
    const Vec2 gait = motion.gait(cycle_metres, 0);
    const float lean = 0.2f * motion.pace - 0.45f * motion.wind + 0.85f * motion.thrust +
                       0.3f * motion.slump - 0.5f * motion.flinch;
    const float height =
        hip_height * (1 - 0.14f * motion.wind - 0.2f * motion.slump - 0.06f * std::abs(gait.x)) +
        0.02f * std::sin(motion.seconds * 2.5f);
    return body.at(up * height, orientation_of(gait.x * 0.16f, -lean));
}

/// Tall and thin, with scythes for arms.
Vec3 stalker(const Sculptor& body, const Motion& motion, const Skin& skin) {
    constexpr float cycle = 3.4f;
    const Sculptor trunk = trunk_of(body, motion, 0.95f, cycle);
    const Vec3 heart{0, 0.46f, -0.23f};
    trunk.crystal({0, -0.2f, 0}, {0, 0.86f, 0}, 0.31f, skin.shell, 0.68f, 6);
    trunk.crystal({0, 0.78f, -0.13f}, {0, 1.24f, 0.03f}, 0.14f, skin.blade, 0.35f);
    trunk.gem(heart, 0.125f, skin.core);
    eyes(trunk, {0.02f, 0.92f, -0.215f}, 0.12f, skin);
    for (const float side : both_sides) {
        const Vec3 mirror{side, 1, 1};
        const Vec2 gait = motion.gait(cycle, side * 0.25f);
        leg(body, {side * 0.14f, 0.92f - 0.15f * (motion.wind + motion.slump), 0},
            {side * 0.27f, gait.y * 0.32f, -gait.x * 0.62f}, {side * 0.09f, 0.06f, -0.24f}, 0.085f,
            skin.shell);

        const Vec3 elbow = motion.blend({0.58f, 0.34f, -0.05f + gait.x * 0.16f}, {0.66f, 0.85f, 0.1f},
                                        {0.42f, 0.62f, -0.4f}) *
                           mirror;
        const Vec3 point = motion.blend({0.5f, -0.5f, -0.5f + gait.x * 0.4f}, {0.42f, 1.65f, -0.35f},
                                        {-0.1f, 0.75f, -1.3f}) *
                           mirror;
        trunk.crystal(elbow + (elbow - point) * 0.12f, point, 0.085f, skin.blade, 0.25f);
        if (body.shows(Detail::middle)) {
            trunk.crystal(Vec3{0.26f, 0.58f, 0} * mirror, elbow, 0.07f, skin.shell, 0.45f);
            trunk.crystal(Vec3{0.2f, 0.6f, 0.02f} * mirror, Vec3{0.56f, 1.1f, 0.16f} * mirror, 0.1f,
                          skin.blade, 0.35f);
        }
    }
    return trunk.place(heart);
}

/// Low and wide, on six legs.
Vec3 mite(const Sculptor& body, const Motion& motion, const Skin& skin) {
    const Sculptor trunk =
        body.at({0, 0.3f, 0}, orientation_of(0, 0.7f * motion.wind - 0.8f * motion.thrust));
    const Vec3 heart{0, 0.17f, 0};
    trunk.crystal({0, -0.02f, -0.34f}, {0, 0.16f, 0.42f}, 0.21f,
                  body.shows(Detail::middle) ? skin.shell : skin.blade, 0.4f);
    if (!body.shows(Detail::middle)) {
        return trunk.place(heart);
    }
    trunk.gem(heart, 0.085f, skin.core, 3);
    for (const float side : both_sides) {
        for (const float row : {-1.0f, 0.0f, 1.0f}) {
            const Vec2 gait = motion.gait(1.3f, side * 0.25f + row * 0.5f);
            const Vec3 foot{side * 0.48f, gait.y * 0.12f, row * 0.3f - gait.x * 0.16f};
            body.crystal({side * 0.16f, 0.46f, row * 0.12f}, foot, 0.04f, skin.blade, 0.3f, 3);
        }
        if (body.shows(Detail::full)) {
            trunk.crystal({side * 0.1f, 0, -0.2f}, {side * (0.05f + 0.2f * motion.wind), -0.05f, -0.55f},
                          0.04f, skin.core, 0.3f, 3);
        }
    }
    return trunk.place(heart);
}

/// A flower on stilts, which opens to spit.
Vec3 spitter(const Sculptor& body, const Motion& motion, const Skin& skin) {
    const Sculptor trunk = trunk_of(body, motion, 1.05f, 2.4f);
    const Vec3 heart{0, 0.72f, -0.16f};
    trunk.crystal({0, -0.25f, 0}, {0, 0.75f, 0.08f}, 0.2f, skin.shell, 0.3f, 5);
    trunk.gem(heart, 0.13f + 0.09f * motion.wind, skin.core, 5);
    const int petals = body.shows(Detail::middle) ? 7 : 4;
    for (int petal = 0; petal < petals; ++petal) {
        const float angle =
            2 * pi * static_cast<float>(petal) / static_cast<float>(petals) + motion.seconds * 0.6f;
        const Vec3 outwards{std::sin(angle), std::cos(angle), 0};
        const Vec3 tip =
            motion.blend(outwards * 0.55f + Vec3{0, 0, -0.2f}, outwards * 0.75f + Vec3{0, 0, 0.2f},
                         outwards * 0.25f + Vec3{0, 0, -0.6f});
        trunk.crystal(heart + outwards * 0.1f + Vec3{0, 0, 0.14f}, heart + tip, 0.095f, skin.blade, 0.45f);
    }
    for (const float third : {-1.0f, 0.0f, 1.0f}) {
        const Vec2 gait = motion.gait(2.4f, third / 3);
        const Vec3 outwards{third * 0.87f, 0, third == 0 ? 1 : -0.5f};
        leg(body, up * 0.95f, outwards * 0.5f + Vec3{0, gait.y * 0.25f, -gait.x * 0.35f},
            outwards * 0.25f + up * 0.3f, 0.055f, skin.shell);
    }
    return trunk.place(heart);
}

/// A spiked ball on stumps, which swells until it bursts.
Vec3 bomber(const Sculptor& body, const Motion& motion, const Skin& skin) {
    const float swell = 1 + 0.4f * motion.wind + 0.05f * std::sin(motion.seconds * (9 + 30 * motion.wind));
    const Sculptor ball =
        body.at(up * 0.85f, orientation_of(0, -motion.stride * 0.9f, motion.gait(1.8f, 0).x * 0.2f) * swell);
    ball.crystal({-0.4f, 0, 0}, {0.4f, 0, 0}, 0.38f,
                 {.glow = skin.core.glow * 0.5f, .edge = colours::ember * 3.0f}, 0.5f, 6);
    const int spikes = body.shows(Detail::middle) ? 14 : 6;
    for (int spike = 0; spike < spikes; ++spike) {
        // A golden-angle spiral spreads them evenly.
        const float y = 1 - (2 * static_cast<float>(spike) + 1) / static_cast<float>(spikes);
        const float angle = 2.4f * static_cast<float>(spike);
        const Vec3 outwards = Vec3{std::cos(angle), 0, std::sin(angle)} * std::sqrt(1 - y * y) + up * y;
        ball.crystal(outwards * 0.2f, outwards * 0.66f, 0.19f, skin.shell, 0.35f);
    }
    for (const float side : both_sides) {
        const Vec2 gait = motion.gait(1.8f, side * 0.25f);
        body.crystal({side * 0.2f, 0.55f, 0}, {side * 0.3f, gait.y * 0.2f, -gait.x * 0.35f}, 0.1f,
                     skin.blade);
    }
    return ball.origin;
}

/// The build that the Brute and the Minotaur share: all shoulders and fists.
Sculptor giant(const Sculptor& body, const Motion& motion, const Skin& skin, Vec3 wound_fist,
               Vec3 thrown_fist) {
    constexpr float cycle = 3.8f;
    const Sculptor trunk = trunk_of(body, motion, 1, cycle);
    trunk.crystal({0, -0.25f, 0}, {0, 1.45f, 0.05f}, 0.62f, skin.shell, 0.7f, 7);
    trunk.crystal({0, 1.1f, -0.42f}, {0, 1.62f, -0.25f}, 0.21f, skin.blade, 0.45f, 5);
    eyes(trunk, {0.03f, 1.33f, -0.555f}, 0.15f, skin);
    for (const float side : both_sides) {
        const Vec3 mirror{side, 1, 1};
        const Vec2 gait = motion.gait(cycle, side * 0.25f);
        leg(body, {side * 0.25f, 1 - 0.2f * motion.slump, 0},
            {side * 0.42f, gait.y * 0.25f - 0.08f, -gait.x * 0.55f}, {side * 0.1f, 0, -0.2f}, 0.2f,
            skin.shell);

        const Vec3 shoulder = Vec3{0.68f, 1.08f, 0} * mirror;
        const Vec3 fist = motion.blend({0.88f, -0.2f - 0.2f * motion.slump, -0.3f + gait.x * 0.45f},
                                       wound_fist, thrown_fist) *
                          mirror;
        trunk.crystal(shoulder - Vec3{0.3f, 0.3f, 0} * mirror, shoulder + Vec3{0.3f, 0.5f, 0.1f} * mirror,
                      0.34f, skin.blade, 0.42f, 5);
        trunk.crystal(glm::mix(shoulder, fist, 0.4f), glm::mix(shoulder, fist, 1.2f), 0.31f, skin.blade,
                      0.68f, 5);
        if (body.shows(Detail::middle)) {
            trunk.crystal(shoulder, glm::mix(shoulder, fist, 0.62f), 0.19f, skin.shell, 0.4f);
        }
    }
    return trunk;
}

Vec3 brute(const Sculptor& body, const Motion& motion, const Skin& skin) {
    const Vec3 heart{0, 0.72f, -0.46f};
    const Sculptor trunk = giant(body, motion, skin, {0.35f, 2.3f, 0}, {0.3f, 0.7f, -1.35f});
    trunk.gem(heart, 0.17f, skin.core);
    return trunk.place(heart);
}

/// Horned, with plates over its heart that fall open when it is stunned.
Vec3 minotaur(const Sculptor& body, const Motion& motion, const Skin& skin) {
    Motion charging = motion;
    charging.wind *= -0.8f * (1 - motion.thrust);
    charging.thrust *= 0.7f;
    Skin armoured = skin;
    armoured.shell.albedo *= 0.4f;
    const Sculptor trunk =
        giant(body.at({}, glm::mat3(1.25f)), charging, armoured, {0.9f, -0.1f, -0.9f}, {0.95f, 0.4f, 0.8f});

    const Vec3 heart{0, 0.7f, -0.45f};
    const Material ivory{
        {0.8f, 0.6f, 0.45f}, colours::ember * (0.25f + 2 * motion.wind), colours::ember * 2.0f};
    trunk.gem(heart, 0.17f + 0.12f * motion.slump,
              motion.slump > 0 ? glowing(colours::reward * 7.0f) : skin.core, 6);
    trunk.crystal({0, 1.3f, -0.3f}, {0, 1.08f, -0.85f}, 0.17f, skin.shell, 0.55f);
    for (const float side : both_sides) {
        const Vec3 mirror{side, 1, 1};
        const Vec3 bend = Vec3{0.72f, 1.62f, -0.42f} * mirror;
        trunk.crystal(Vec3{0.05f, 1.42f, -0.33f} * mirror, bend + Vec3{0.08f, 0, 0} * mirror, 0.12f, ivory,
                      0.4f, 5);
        trunk.crystal(bend - up * 0.1f, Vec3{0.55f, 2.15f, -0.85f} * mirror, 0.1f, ivory, 0.2f, 5);
        const float open = 0.13f + 0.38f * motion.slump;
        trunk.crystal(Vec3{open, 0.25f, -0.4f} * mirror, Vec3{open + 0.06f, 1.08f, -0.58f} * mirror, 0.17f,
                      armoured.shell, 0.6f);
    }
    return trunk.place(heart);
}

/// One of the many at the back of a crowd, where only its height, colour and bobbing show.
Vec3 speck(const Sculptor& body, const Motion& motion, const Skin& skin, const EnemySpec& spec) {
    const Vec3 top{0, spec.height * (1 - 0.06f * std::abs(motion.gait(3.4f, 0).x)), -0.3f * motion.pace};
    body.crystal({}, top, spec.radius * 1.1f, skin.blade, 0.68f);
    return body.place(top * 0.68f);
}

struct EnemyModel {
    /// Returns where the core is.
    Vec3 (*sculpt)(const Sculptor&, const Motion&, const Skin&);
    Colour hue;
};

constexpr auto enemy_models = table_of<EnemyKind, EnemyModel>({
    {stalker, colours::danger},
    {mite, {1, 0.04f, 0.025f}},
    {spitter, {1, 0.015f, 0.3f}},
    {bomber, {1, 0.075f, 0.005f}},
    {brute, {0.9f, 0.008f, 0.03f}},
    {minotaur, {1, 0.02f, 0.01f}},
});

} // namespace

Core sculpt_enemy(Mesh& mesh, const EnemyPose& pose, float seconds, Detail detail) {
    const EnemyModel& model = enemy_models[pose.kind];
    const Motion motion = motion_of(pose, seconds);
    const float growth =
        pose.state == EnemyState::emerging ? 0.05f + 0.95f * glm::smoothstep(0.0f, 1.0f, pose.progress) : 1;
    const Sculptor body{mesh, pose.position, orientation_of(pose.facing.radians(), 0) * growth, detail};
    const Skin skin = skin_of(model.hue, pose, motion);
    const Vec3 core = body.shows(Detail::coarse) ? model.sculpt(body, motion, skin)
                                                 : speck(body, motion, skin, enemy_specs[pose.kind]);
    return {core, model.hue * (growth * (1 + 1.2f * motion.wind + motion.flinch))};
}

} // namespace shardmaze
