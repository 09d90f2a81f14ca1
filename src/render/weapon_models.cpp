#include "shardmaze/render/camera.hpp"
#include "shardmaze/render/models.hpp"

namespace shardmaze {
namespace {

constexpr Material gunmetal{.albedo = {0.042f, 0.05f, 0.072f}};
constexpr Material carbon{.albedo = {0.012f, 0.014f, 0.02f}};
constexpr Material ceramic{.albedo = {0.3f, 0.35f, 0.44f}};
constexpr Material brass{.albedo = {0.42f, 0.22f, 0.06f}};

struct Kit {
    const Sculptor& gun;
    Material bright;
    Material dim;
    float ammo_share;
    float kick;

    /// A row of cells on each flank, from `back` forwards, that go dark as the ammunition runs down.
    void gauge(Vec3 back, int cells, float pitch) const {
        for (int cell = 0; cell < cells; ++cell) {
            const bool is_lit = ammo_share * static_cast<float>(cells) > static_cast<float>(cell);
            for (const float side : both_sides) {
                gun.box({back.x * side, back.y, back.z - pitch * static_cast<float>(cell)},
                        {0.002f, 0.007f, pitch * 0.28f}, is_lit ? bright : dim);
            }
        }
    }

    /// What every weapon is built on: a grip, a receiver and a rear sight.
    void frame() const {
        gun.at({0, -0.05f, 0.05f}, orientation_of(0, -1.25f))
            .loft(0, {{0, 0, 0.02f, 0.03f}, {-0.13f, 0, 0.022f, 0.034f}}, carbon, 0.5f);
        gun.loft(0,
                 {{0.2f, -0.018f, 0.022f, 0.028f},
                  {0.13f, -0.005f, 0.038f, 0.045f},
                  {-0.16f, -0.005f, 0.04f, 0.047f},
                  {-0.2f, -0.005f, 0.032f, 0.036f}},
                 gunmetal);
        gun.loft(0,
                 {{0.125f, 0.04f, 0.014f, 0.006f},
                  {0.09f, 0.045f, 0.022f, 0.011f},
                  {-0.1f, 0.045f, 0.022f, 0.011f},
                  {-0.15f, 0.04f, 0.016f, 0.006f}},
                 carbon, 0.6f);
        gun.box({0, 0.056f, -0.06f}, {0.003f, 0.001f, 0.045f}, bright);
        for (const float z : {0.145f, 0.165f, 0.185f}) {
            gun.loft(0,
                     {{z + 0.005f, -0.012f, 0.064f - 0.19f * z, 0.072f - 0.2f * z},
                      {z - 0.005f, -0.012f, 0.066f - 0.19f * z, 0.074f - 0.2f * z}},
                     carbon);
        }
        for (const float side : both_sides) {
            gun.box({side * 0.038f, -0.03f, -0.02f}, {0.004f, 0.004f, 0.12f}, brass);
            gun.box({side * 0.015f, 0.066f, 0.04f}, {0.0035f, 0.012f, 0.01f}, gunmetal);
            gun.box({side * 0.015f, 0.072f, 0.051f}, {0.002f, 0.002f, 0.001f}, bright);
        }
    }
};

/// Twin prongs round a charged rail.
Vec3 pulse(const Kit& kit) {
    const Sculptor& gun = kit.gun;
    gun.loft(0, {{-0.18f, 0, 0.011f, 0.011f}, {-0.56f, 0, 0.008f, 0.008f}}, kit.bright, 0.6f);
    gun.loft(
        0,
        {{-0.16f, -0.04f, 0.026f, 0.02f}, {-0.4f, -0.034f, 0.02f, 0.014f}, {-0.46f, -0.026f, 0.01f, 0.006f}},
        carbon);
    for (const float z : {-0.24f, -0.3f, -0.36f, -0.42f}) {
        gun.ring({0, 0, z + 0.015f * kit.kick}, 0.019f, 0.007f, gunmetal, 6);
    }
    for (const float side : both_sides) {
        const float x = side * (0.04f + 0.008f * kit.kick);
        gun.loft(x,
                 {{-0.08f, 0.018f, 0.005f, 0.012f},
                  {-0.14f, 0.008f, 0.012f, 0.032f},
                  {-0.4f, 0.004f, 0.011f, 0.026f},
                  {-0.62f, -0.006f, 0.004f, 0.006f}},
                 ceramic, 0.7f);
        gun.box({x + side * 0.0105f, 0.004f, -0.28f}, {0.002f, 0.003f, 0.11f}, kit.bright);
        gun.loft(side * 0.038f,
                 {{0.14f, 0.022f, 0.003f, 0.006f},
                  {0.11f, 0.024f, 0.007f, 0.013f},
                  {-0.05f, 0.026f, 0.007f, 0.013f},
                  {-0.07f, 0.03f, 0.004f, 0.006f}},
                 ceramic, 0.7f);
    }
    kit.gauge({0.04f, -0.008f, 0.1f}, 8, 0.023f);
    return {0, 0, -0.6f};
}

/// A long needle through floating rings.
Vec3 lance(const Kit& kit) {
    const Sculptor& gun = kit.gun;
    gun.crystal({0, 0, -0.15f}, {0, 0, -0.92f}, 0.017f, kit.bright, 0.15f, 6);
    gun.loft(0,
             {{-0.14f, -0.045f, 0.024f, 0.018f},
              {-0.6f, -0.048f, 0.013f, 0.009f},
              {-0.82f, -0.03f, 0.003f, 0.003f}},
             ceramic, 0.7f);
    for (int coil = 0; coil < 5; ++coil) {
        const auto step = static_cast<float>(coil);
        gun.ring({0, 0, -0.26f - step * (0.1f - 0.035f * kit.kick)}, 0.042f - 0.004f * step, 0.008f,
                 coil % 2 == 0 ? ceramic : gunmetal);
    }
    kit.gauge({0.04f, 0.005f, 0.09f}, 5, 0.042f);
    return {0, 0, -0.88f};
}

/// Short and wide, with three barrels and a pump.
Vec3 scatter(const Kit& kit) {
    const Sculptor& gun = kit.gun;
    for (const float x : {-0.04f, 0.0f, 0.04f}) {
        const float y = x == 0 ? 0.022f : 0.004f;
        gun.loft(x,
                 {{-0.12f, y, 0.021f, 0.021f},
                  {-0.4f, y, 0.021f, 0.021f},
                  {-0.42f, y, 0.026f, 0.026f},
                  {-0.47f, y, 0.026f, 0.026f}},
                 gunmetal, 0.6f);
        for (const float z : {-0.33f, -0.36f, -0.39f}) {
            gun.loft(x, {{z, y, 0.0225f, 0.0225f}, {z - 0.008f, y, 0.0225f, 0.0225f}}, kit.bright, 0.6f);
        }
    }
    gun.loft(0,
             {{-0.08f, 0.004f, 0.045f, 0.04f},
              {-0.12f, 0.008f, 0.068f, 0.042f},
              {-0.2f, 0.008f, 0.068f, 0.042f},
              {-0.23f, 0.006f, 0.06f, 0.034f}},
             brass);
    const float slide = 0.07f * kit.kick;
    gun.loft(0, {{-0.26f + slide, -0.035f, 0.06f, 0.022f}, {-0.42f + slide, -0.035f, 0.055f, 0.02f}}, carbon,
             0.7f);
    kit.gauge({0.04f, 0.005f, 0.11f}, 8, 0.023f);
    return {0, 0.01f, -0.5f};
}

/// A crossbow's outline, with a disc spinning between its jaws.
Vec3 ricochet(const Kit& kit) {
    const Sculptor& gun = kit.gun;
    gun.loft(
        0,
        {{-0.16f, -0.02f, 0.035f, 0.016f}, {-0.4f, -0.018f, 0.05f, 0.01f}, {-0.5f, -0.016f, 0.02f, 0.005f}},
        gunmetal);
    if (kit.ammo_share > 0) {
        const Sculptor disc =
            gun.at({0, 0.012f, -0.33f}, orientation_of(3 * kit.kick, pi / 2) * std::max(1 - kit.kick, 0.05f));
        disc.ring({}, 0.078f, 0.01f, kit.bright, 10);
        disc.crystal({0, 0, -0.016f}, {0, 0, 0.016f}, 0.062f, carbon, 0.5f, 5);
    }
    for (const float side : both_sides) {
        const Vec3 elbow{side * (0.135f - 0.025f * kit.kick), 0.006f, -0.33f};
        gun.crystal({side * 0.02f, 0, -0.1f}, elbow + Vec3{side * 0.015f, 0, -0.03f}, 0.028f, ceramic, 0.55f);
        gun.crystal(elbow + Vec3{0, 0, 0.05f}, {side * 0.06f, 0.006f, -0.6f}, 0.024f, ceramic, 0.25f);
        gun.gem(elbow + up * 0.018f, 0.009f, kit.bright);
    }
    kit.gauge({0.04f, 0.005f, 0.11f}, 12, 0.02f);
    return {0, 0.01f, -0.55f};
}

/// A fat tube with a drum of charges.
Vec3 breacher(const Kit& kit) {
    const Sculptor& gun = kit.gun;
    const float slide = 0.06f * kit.kick;
    gun.loft(0,
             {{-0.2f, 0, 0.046f, 0.046f},
              {-0.44f + slide, 0, 0.046f, 0.046f},
              {-0.47f + slide, 0, 0.064f, 0.064f},
              {-0.56f + slide, 0, 0.058f, 0.058f}},
             gunmetal, 0.58f);
    gun.loft(0, {{-0.49f + slide, 0, 0.066f, 0.066f}, {-0.502f + slide, 0, 0.066f, 0.066f}}, kit.bright,
             0.58f);
    for (const float z : {-0.33f, -0.39f}) {
        gun.loft(0, {{z, 0, 0.05f, 0.05f}, {z - 0.03f, 0, 0.05f, 0.05f}}, brass, 0.58f);
    }
    const Sculptor drum = gun.at({0, -0.012f, 0}, orientation_of(0, 0, pi / 4 + pi / 2 * kit.kick));
    drum.loft(0,
              {{-0.1f, 0, 0.05f, 0.05f},
               {-0.12f, 0, 0.066f, 0.066f},
               {-0.27f, 0, 0.066f, 0.066f},
               {-0.29f, 0, 0.05f, 0.05f}},
              carbon, 0.58f);
    for (std::size_t chamber = 0; chamber < compass.size(); ++chamber) {
        const Vec2 place = Vec2(compass[3 - chamber]) * 0.066f;
        const bool is_loaded = kit.ammo_share * 4 > static_cast<float>(chamber);
        drum.crystal({place, -0.11f}, {place, -0.28f}, 0.02f, is_loaded ? kit.bright : kit.dim, 0.4f, 6);
    }
    kit.gauge({0.04f, 0.005f, 0.09f}, 4, 0.045f);
    return {0, 0, -0.58f};
}

constexpr auto weapon_models =
    table_of<Weapon, Vec3 (*)(const Kit&)>({pulse, lance, scatter, ricochet, breacher});

} // namespace

Vec3 sculpt_weapon(const Sculptor& sculptor, Weapon weapon, Colour energy, float ammo_share, float kick) {
    const Kit kit{sculptor, glowing(energy * (1.7f + 4 * kick)), glowing(energy * 0.02f), ammo_share, kick};
    kit.frame();
    return sculptor.place(weapon_models[weapon](kit));
}

void sculpt_arm(const Sculptor& sculptor, Colour energy) {
    // The left hand, under the barrel.
    const Sculptor arm = sculptor.at({-0.012f, -0.072f, -0.25f}, orientation_of(0.55f, 0.5f));
    arm.loft(0, {{0.07f, 0, 0.028f, 0.024f}, {0.02f, 0, 0.042f, 0.03f}, {-0.04f, 0, 0.036f, 0.026f}}, carbon,
             0.6f);
    arm.loft(0,
             {{0.55f, 0, 0.06f, 0.055f},
              {0.2f, 0, 0.046f, 0.042f},
              {0.1f, 0, 0.036f, 0.033f},
              {0.07f, 0, 0.03f, 0.027f}},
             gunmetal, 0.55f);
    arm.loft(0,
             {{0.3f, 0.044f, 0.02f, 0.008f}, {0.19f, 0.037f, 0.022f, 0.011f}, {0.13f, 0.032f, 0.01f, 0.006f}},
             ceramic, 0.7f);
    arm.loft(0, {{0.105f, 0, 0.038f, 0.035f}, {0.098f, 0, 0.038f, 0.035f}}, glowing(energy * 1.2f), 0.55f);
    for (const float z : {-0.215f, -0.24f, -0.265f, -0.29f}) {
        sculptor.at({-0.045f, -0.07f, z}, orientation_of(0, 1.45f, 0))
            .loft(0, {{0, 0, 0.011f, 0.011f}, {-0.035f, 0, 0.012f, 0.011f}, {-0.05f, 0, 0.007f, 0.008f}},
                  gunmetal, 0.6f);
    }
}

} // namespace shardmaze
