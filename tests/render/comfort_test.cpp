#include "shardmaze/render/models.hpp"
#include "shardmaze/render/stage.hpp"
#include "support/catch.hpp"
#include "support/games.hpp"

#include <bitset>

using namespace shardmaze;

namespace {

/// What someone who lacks one kind of cone sees: Viénot, Brettel and Mollon's projections, in linear RGB.
Colour as_seen(Colour colour, int deficiency) {
    const std::array<glm::mat3, 3> rows{{{0.112f, 0.888f, 0, 0.112f, 0.888f, 0, 0.004f, -0.004f, 1},
                                         {0.293f, 0.707f, 0, 0.293f, 0.707f, 0, -0.022f, 0.022f, 1},
                                         {1, 0.145f, -0.145f, 0, 0.859f, 0.141f, 0, 0.859f, 0.141f}}};
    return to_display(glm::max(colour * rows[deficiency], 0.0f));
}

constexpr int mask_side = 48;
using Mask = std::bitset<std::size_t{mask_side} * mask_side>;

/// A mesh from the front, scaled to fill the mask, so that neither size nor colour counts.
Mask silhouette_of(const Mesh& mesh) {
    Box bounds{Vec3(1e9f), Vec3(-1e9f)};
    for (const Facet& facet : mesh) {
        for (const Vec3 corner : facet.corners) {
            bounds = {glm::min(bounds.min, corner), glm::max(bounds.max, corner)};
        }
    }
    const Vec2 middle = (bounds.min + bounds.max) / 2.0f;
    const float side = std::max(bounds.max.x - bounds.min.x, bounds.max.y - bounds.min.y);
    Mask mask;
    for_each_point({mask_side, mask_side}, [&](Point pixel) {
        const Vec2 point = middle + ((Vec2(pixel) + 0.5f) / float{mask_side} - 0.5f) * side;
        const auto turn = [&](Vec2 a, Vec2 b) {
            return (b.x - a.x) * (point.y - a.y) - (b.y - a.y) * (point.x - a.x);
        };
        mask[pixel.y * mask_side + pixel.x] = std::ranges::any_of(mesh, [&](const Facet& facet) {
            const auto& [a, b, c] = facet.corners;
            return turn(a, b) * turn(b, c) > 0 && turn(b, c) * turn(c, a) > 0;
        });
    });
    return mask;
}

double greatest_overlap(const std::vector<Mask>& masks) {
    double greatest = 0;
    for (auto a = masks.begin(); a != masks.end(); ++a) {
        for (auto b = a + 1; b != masks.end(); ++b) {
            greatest = std::max(greatest, static_cast<double>((*a & *b).count()) /
                                              static_cast<double>((*a | *b).count()));
        }
    }
    return greatest;
}

} // namespace

TEST_CASE("With bob and shake at zero the camera is exactly the player's eye, whatever happens") {
    const int percent = GENERATE(0, 100);
    const Viewing viewing{.bob = {percent}, .shake = {percent}};
    Sandbox box;
    box.command.set_stick(1, 1);
    Stage stage;
    float worst = 0;
    for (int tick = 0; tick < 90; ++tick) {
        box.tick();
        Scene scene = make_scene(box.game, PlayerId{});
        scene.in_focus = true;
        const Vec3 eye = scene.viewer.eye;
        stage.notice({Exploded{eye, 4, true}, PlayerHurt{{}, eye, {}, 30, 50}, PlayerLanded{{}, eye, 20}},
                     scene);
        stage.compose(scene, 1.5f, quality_specs[Quality::low], viewing, Ticks{1});
        const Camera& camera = stage.frame().view.camera;
        worst = std::max({worst, glm::distance(camera.position, eye),
                          glm::distance(camera.orientation[1], up), std::abs(stage.zoom() - 1)});
    }
    CHECK((worst == 0) == (percent == 0));
}

TEST_CASE("With flashes at zero, firing and explosions add no light") {
    const int percent = GENERATE(0, 100);
    Sandbox box;
    box.arm(Weapon::breacher);
    box.look_at(north(6));
    box.command.fire = true;
    Stage stage;
    float light = 0;
    std::size_t muzzle_glows = 0;
    for (int tick = 0; tick < 40; ++tick) {
        box.tick();
        const Scene scene = make_scene(box.game, PlayerId{});
        stage.notice(box.game.events, scene);
        stage.compose(scene, 1.5f, quality_specs[Quality::high], {.flashes = {percent}}, Ticks{1});
        for (const Light& source : stage.frame().view.lights) {
            light += glm::length(source.colour);
        }
        muzzle_glows += stage.frame().hands.sprites.size();
    }
    REQUIRE_FALSE(box.all<Exploded>().empty());
    CHECK((light == 0) == (percent == 0));
    CHECK((muzzle_glows == 0) == (percent == 0));
}

TEST_CASE("The field of view is the setting across 16:9, and holds from top to bottom in any window") {
    const float aspect = GENERATE(16.0f / 9, 32.0f / 9, 9.0f / 16);
    const Sandbox box;
    Stage stage;
    stage.compose(make_scene(box.game, PlayerId{}), aspect, quality_specs[Quality::low],
                  {.field_of_view = {90}}, {});
    CHECK(stage.frame().view.camera.half_height == about(9.0 / 16));
}

TEST_CASE("Under its palette, each colour blindness sees danger apart from every trim") {
    const int deficiency = GENERATE(0, 1, 2);
    const ColourVision vision = deficiency < 2 ? ColourVision::red_green : ColourVision::blue_yellow;
    const Colour danger = as_seen(corrected(colours::danger, vision), deficiency);
    CHECK(glm::length(danger) > 0.95f);
    for (int round = 1; round <= 25; round += 5) {
        for (const Colour trim : suited(palette_for({}, round), {.colours = vision}).zones) {
            CHECK(glm::distance(danger, as_seen(trim, deficiency)) > 0.65f);
        }
    }
}

TEST_CASE("Enemies, and pickups, differ in outline alone") {
    std::vector<Mask> enemies;
    for (const EnemyKind kind : all_of<EnemyKind>) {
        Mesh mesh;
        sculpt_enemy(mesh, {.kind = kind}, 0, Detail::full);
        enemies.push_back(silhouette_of(mesh));
    }
    std::vector<Mask> pickups;
    for (const PickupKind kind : all_of<PickupKind>) {
        if (kind == PickupKind::lance || (!pickup_specs[kind].weapon && kind < PickupKind::coin)) {
            Mesh mesh;
            sculpt_pickup(mesh, {.kind = kind}, 0);
            pickups.push_back(silhouette_of(mesh));
        }
    }
    CHECK(greatest_overlap(enemies) < 0.7);
    CHECK(greatest_overlap(pickups) < 0.7);
}
