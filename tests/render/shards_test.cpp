#include "shardmaze/render/models.hpp"
#include "shardmaze/render/shards.hpp"
#include "support/catch.hpp"
#include "support/worlds.hpp"

using namespace shardmaze;

namespace {

constexpr Vec3 place{10, 1, 10};

std::vector<Mesh> every_model() {
    std::vector<Mesh> meshes;
    for (const EnemyKind kind : all_of<EnemyKind>) {
        sculpt_enemy(meshes.emplace_back(), {.kind = kind, .position = place, .stride = 1, .speed = 5}, 1,
                     Detail::full);
    }
    for (const ShotKind kind : all_of<ShotKind>) {
        sculpt_shot(meshes.emplace_back(), kind, place, {1, 0, 0}, 2);
    }
    for (const PickupKind kind : all_of<PickupKind>) {
        sculpt_pickup(meshes.emplace_back(), {.kind = kind, .position = place}, 1);
    }
    Random random;
    sculpt_block(meshes.emplace_back(), {place, place + 1.0f}, {}, Detail::full, random);
    return meshes;
}

} // namespace

TEST_CASE("At the instant of a burst, a mesh's shards are exactly its triangles") {
    for (const Mesh& mesh : every_model()) {
        Shards shards;
        shards.shatter(mesh, {.centre = place, .speed = 5});
        REQUIRE_FALSE(mesh.empty());
        REQUIRE(std::ranges::distance(shards) == std::ssize(mesh));
        auto original = mesh.begin();
        for (const Shard& shard : shards) {
            for (std::size_t corner = 0; corner < 3; ++corner) {
                REQUIRE(glm::distance(shard.facet().corners[corner], original->corners[corner]) < 1e-5f);
            }
            REQUIRE(shard.facet().material.albedo == (original++)->material.albedo);
        }
    }
}

TEST_CASE("Every model is closed and faces outwards") {
    for (const Mesh& mesh : every_model()) {
        Vec3 total_area{};
        float volume = 0;
        for (const Facet& facet : mesh) {
            const auto& [a, b, c] = facet.corners;
            total_area += glm::cross(b - a, c - a);
            volume += glm::dot(a - place, glm::cross(b - a, c - a));
        }
        CHECK(glm::length(total_area) < 1e-3f);
        CHECK(volume > 0);
    }
}

TEST_CASE("Shards are thrown by the hit, spin about their centres, stay out of blocks, cool and go") {
    World world({20, 4, 20});
    fill(world, {13, 0, 0}, {13, 3, 19});
    Shards shards;
    shards.shatter(
        every_model().front(),
        {.centre = place + up, .speed = 3, .push = {8, 0, 0}, .heat = colours::ember, .lifetime = 3});
    const Shard first = *shards.begin();
    for (int frame = 0; frame < 60; ++frame) {
        shards.update(world, 1.0f / 60);
        for (const Shard& shard : shards) {
            REQUIRE((shard.position.y >= 0 && shard.position.x < 13));
            REQUIRE(glm::distance(shard.facet().centre(), shard.position) < 1e-4f);
        }
    }
    const Shard& later = *shards.begin();
    CHECK(later.position.x > first.position.x);
    CHECK(later.spin > 1);
    CHECK(later.facet().material.glow.r < first.facet().material.glow.r / 4);
    shards.update(world, 2.1f);
    CHECK(shards.begin() == shards.end());
}

TEST_CASE("The number of shards is bounded") {
    Shards shards;
    shards.shatter(Mesh(Shards::capacity + 100), {});
    CHECK(std::ranges::distance(shards) == Shards::capacity);
}

TEST_CASE("Far enemies have about half the triangles of near ones") {
    for (const EnemyKind kind : all_of<EnemyKind>) {
        Mesh near;
        Mesh far;
        sculpt_enemy(near, {.kind = kind}, 0, Detail::full);
        sculpt_enemy(far, {.kind = kind}, 0, Detail::coarse);
        CHECK(far.size() * 100 < near.size() * 55);
    }
}

TEST_CASE("Haste shortens the life of shards that have landed, and of no others") {
    const auto left_after_a_second = [](float height, float haste) {
        Shards shards;
        shards.shatter(Mesh(50, {{Vec3{5, height, 5}, Vec3{6, height, 5}, Vec3{5, height, 6}}}),
                       {.lifetime = 3});
        for (int frame = 0; frame < 60; ++frame) {
            shards.update(World({20, 4, 20}), 1.0f / 60, haste);
        }
        return shards.end() - shards.begin();
    };
    CHECK(left_after_a_second(0.2f, 1) == 50);
    CHECK(left_after_a_second(0.2f, 5) == 0);
    CHECK(left_after_a_second(30, 5) == 50);
}
