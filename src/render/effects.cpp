#include "shardmaze/render/effects.hpp"

#include "shardmaze/core/overloaded.hpp"
#include "shardmaze/render/models.hpp"

#include <ranges>

namespace shardmaze {
namespace {

constexpr std::size_t max_sparks = 1500;
constexpr Colour spark_gold{1, 0.62f, 0.22f};

void grow_older(auto& items, float dt) {
    for (auto& item : items) {
        item.life.age += dt;
    }
    std::erase_if(items, [](const auto& item) { return item.life.left() <= 0; });
}

} // namespace

void Effects::notice(const Events& events, const Scene& scene, const WeaponRig& weapon) {
    dispatch(events, [&](const auto& event) {
        if constexpr (requires { this->on(event, scene, weapon); }) {
            on(event, scene, weapon);
        } else if constexpr (requires { this->on(event, scene); }) {
            on(event, scene);
        } else if constexpr (requires { this->on(event); }) {
            on(event);
        }
    });
}

void Effects::on(const WeaponFired& shot, const Scene& scene, const WeaponRig& weapon) {
    const Colour colour = weapon_colours[shot.weapon];
    // Gentle, because it comes up to twelve times a second.
    flashes_.push_back({{0.14f}, {shot.position, colour * 0.4f + 0.04f, 5.5f}});
    if (shot.player != scene.viewer.player) {
        flashes_.push_back({{0.08f}, {shot.position - up * 0.35f, colour + 0.2f, 1}, 0.5f});
    } else {
        const Vec3 toss =
            scene.viewer.view.right() * 2.2f + scene.viewer.view.level_forward() * 1.2f + up * 2.4f;
        shells_.push_back(
            {{2.5f}, weapon.breech(), scene.viewer.velocity + toss + random_.in_ball() * 0.6f, colour});
    }
}

void Effects::on(const BeamFlashed& beam, const Scene& scene, const WeaponRig& weapon) {
    const Vec3 from = beam.muzzle == scene.viewer.player ? weapon.muzzle() : beam.from;
    if (!beam.is_arc) {
        const Colour colour = weapon_colours[Weapon::lance];
        beams_.push_back({{0.4f}, from, beam.to, colour, 0.11f});
        flashes_.push_back({{0.25f}, {glm::mix(from, beam.to, 0.5f), colour * 3.0f, 6}});
        return;
    }
    constexpr int kinks = 6;
    Vec3 last = from;
    for (int kink = 1; kink <= kinks; ++kink) {
        const Vec3 next = glm::mix(from, beam.to, static_cast<float>(kink) / kinks) +
                          random_.in_ball() * (kink < kinks ? 0.35f : 0);
        beams_.push_back({{0.18f}, std::exchange(last, next), next, {0.3f, 0.6f, 1}, 0.05f});
    }
}

void Effects::on(const EnemyKilled& kill, const Scene& scene) {
    const float size = enemy_specs[kill.kind].height;
    if (const EnemyPose* found = find_pose(scene.enemies, kill.enemy)) {
        EnemyPose pose = *found;
        pose.flinch = 0;
        Mesh mesh;
        const bool is_near = glm::distance(pose.position, scene.viewer.eye) < 25;
        sculpt_enemy(mesh, pose, seconds_, is_near ? debris_ : Detail::middle);
        shards_.shatter(
            mesh, {kill.position, 6 + size, kill.direction * 3.5f + up * 2.8f, colours::ember * 7.0f, 3.2f});
    }
    spray(kill.position, kill.direction * 2.0f, 12, spark_gold, static_cast<int>(16 * size));
    flashes_.push_back(
        {{0.5f}, {kill.position, Colour{1, 0.26f, 0.09f} * (2.2f * size), 4 + size}, 0.5f * size});
}

void Effects::on(const BlockBroken& broken, const Scene& scene) {
    const Vec3 centre = centre_of(broken.cell);
    Mesh mesh;
    sculpt_block(mesh, broken.block.box_in(broken.cell),
                 {palette_for(scene.setup, scene.round).wall * 0.7f, {}, colours::ember * 0.3f}, debris_,
                 random_);
    shards_.shatter(mesh,
                    {centre, 3.5f, broken.direction * 6.0f + up * 1.5f, colours::ember * 0.25f, 2.6f, 22});
    spray(centre, broken.direction * 3.0f, 6, spark_gold, 3);
}

void Effects::on(const PlayerHurt& hurt, const Scene& scene) {
    if (hurt.player != scene.viewer.player) {
        spray(hurt.position + up * (hurt.zone == HitZone::head ? 0.7f : 0.2f), {}, 7, spark_gold, 7);
    }
}

void Effects::on(const PlayerKilled& kill, const Scene& scene) {
    const auto pose = std::ranges::find(scene.players, kill.player, &PlayerPose::player);
    if (pose != scene.players.end() && mode_rules[scene.setup.mode].is_versus) {
        const Colour colour = player_colour(scene.setup, *pose);
        Mesh mesh;
        sculpt_player(mesh, *pose, colour, seconds_);
        shards_.shatter(mesh, {kill.position, 7, kill.direction * 3.5f + up * 2.8f, colour * 5.0f, 2.4f});
        flashes_.push_back({{0.5f}, {kill.position, colour * 4.0f, 6}, 1});
    }
}

void Effects::on(const GhostChangedMood& change) {
    if (change.mood == GhostMood::eaten) {
        const GhostPose pose{change.kind, GhostMood::frightened, change.position};
        const Vec3 middle = change.position + up * 1.4f;
        Mesh mesh;
        sculpt_ghost(mesh, pose, seconds_);
        shards_.shatter(mesh, {middle, 9, up * 3.0f, ghost_colours[change.kind] * 1.5f, 2, 9});
        flashes_.push_back({{0.5f}, {middle, ghost_colour(pose) * 6.0f, 8}});
    }
}

void Effects::on(const PickupTaken& taken) {
    if (taken.kind == PickupKind::coin) {
        coins_.push_back({{0.16f}, taken.position});
        return;
    }
    Mesh mesh;
    const Core core = sculpt_pickup(mesh, {.kind = taken.kind, .position = taken.position - up}, seconds_);
    shards_.shatter(mesh, {core.position, 3, up * 2.0f, {}, 0.5f});
    flashes_.push_back({{0.4f}, {core.position, core.colour * 4.0f, 5}});
}

void Effects::on(const ShotStruckWall& strike) {
    const Colour colour = shot_colour(strike.kind);
    const bool is_small = is_small_shot(strike.kind);
    const Vec3 position = strike.position + strike.normal * 0.15f;
    if (!strike.bounced) {
        Mesh mesh;
        sculpt_shot(mesh, strike.kind, position, -strike.normal, 0);
        shards_.shatter(mesh, {position, 3, strike.normal * 3.0f, {}, is_small ? 0.4f : 0.9f});
    }
    spray(position, strike.normal * 3.0f, 6, colour + 0.3f, is_small ? 1 : 6);
    scorches_.push_back({{1.2f}, strike.position, strike.normal, colour});
    if (!is_small) {
        flashes_.push_back({{0.16f}, {position + strike.normal * 0.3f, colour * 3.5f, 3.5f}, 0.5f});
    }
}

void Effects::on(const EnemyHit& hit) {
    Mesh bullet;
    sculpt_shot(bullet, ShotKind::pellet, hit.position, hit.direction, 0);
    shards_.shatter(bullet, {hit.position, 4, hit.direction * -2.0f, {}, 0.35f});
    spray(hit.position, hit.direction * -2.5f, 8, hit.glanced ? colours::white * 0.5f : spark_gold,
          hit.zone == HitZone::head ? 10 : 5);
    flashes_.push_back(
        {{0.1f}, {hit.position, Colour{1, 0.6f, 0.4f} * (hit.glanced ? 0.6f : 2.0f), 3}, 0.45f});
}

void Effects::on(const EnemyChangedState& change) {
    const EnemySpec& spec = enemy_specs[change.kind];
    const bool slams = change.state == EnemyState::striking && spec.attack.style == AttackStyle::slam;
    if (slams || change.state == EnemyState::emerging) {
        flashes_.push_back({{0.5f}, {change.position, colours::danger * 2.5f, 3.5f}, 0, spec.height});
    }
}

void Effects::on(const Exploded& blast) {
    const Colour colour = blast.hostile ? Colour{1, 0.16f, 0.04f} : Colour{1, 0.36f, 0.07f};
    Mesh fireball;
    for (int tongue = 0; tongue < 5; ++tongue) {
        Sculptor{fireball, blast.position}.crystal({},
                                                   direction_of(random_.in_ball()) * (0.25f * blast.radius),
                                                   0.25f, {.glow = colour * 3.0f, .edge = colour * 2.0f});
    }
    shards_.shatter(fireball,
                    {blast.position, 3.2f * blast.radius, up * 2.0f, colours::reward * 5.0f, 0.6f, 5});
    spray(blast.position, up * 2.0f, 4.5f * blast.radius, spark_gold, 36);
    flashes_.push_back({{0.5f},
                        {blast.position, colour * (2.6f * blast.radius), 4 + blast.radius},
                        0.55f * blast.radius,
                        blast.radius});
}

void Effects::on(const BlockPlaced& placed) {
    spray(centre_of(placed.cell), up, 5, pickup_colours[PickupKind::bricks], 6);
}

void Effects::on(News news) {
    if (news == News::round_started) {
        *this = {};
    }
}

void Effects::spray(Vec3 position, Vec3 drift, float speed, Colour colour, int count) {
    for (; count > 0 && sparks_.size() < max_sparks; --count) {
        sparks_.push_back(
            {{random_.between(0.2f, 0.7f)}, position, drift + random_.in_ball() * speed, colour});
    }
}

void Effects::update(const World& world, const QualitySpec& quality, float dt) {
    seconds_ += dt;
    debris_ = quality.debris;
    shards_.update(world, dt, quality.litter_haste);
    for (Spark& spark : sparks_) {
        bounce_along(world, spark.position, spark.velocity, dt);
    }
    for (Shell& shell : shells_) {
        bounce_along(world, shell.position, shell.velocity, dt);
    }
    std::erase_if(scorches_, [&](const Scorch& scorch) {
        return world[cell_at(scorch.position - scorch.normal * 0.1f)].is_air();
    });
    grow_older(sparks_, dt);
    grow_older(shells_, dt);
    grow_older(flashes_, dt);
    grow_older(beams_, dt);
    grow_older(scorches_, dt);
    grow_older(coins_, dt);
}

int Effects::draw(const Visibility& visibility, const QualitySpec& quality, float flash_strength,
                  DrawList& list) const {
    int shards_drawn = 0;
    for (const Shard& shard : shards_) {
        // One that drifts close would fill the screen, so it shrinks away.
        const float nearness = length_squared(shard.position - list.camera.position);
        if (nearness > 0.7f && visibility.sees(shard.position, 0.5f)) {
            list.flakes.push_back(shard.facet(saturate(nearness / 6)));
            ++shards_drawn;
        }
    }
    // The newest are the brightest.
    int sparks_left = quality.max_sparks;
    for (const Spark& spark : sparks_ | std::views::reverse) {
        if (visibility.sees(spark.position, 0.5f) && --sparks_left >= 0) {
            const float width = 0.004f * glm::distance(spark.position, list.camera.position) + 0.004f;
            list.streak(spark.position - spark.velocity * 0.035f, spark.position, width,
                        (spark.colour + 0.2f * spark.life.left()) * (2.6f * spark.life.left()));
        }
    }
    for (const Shell& shell : shells_) {
        const float tumble = 14 * std::min(shell.life.age, 0.9f);
        const Sculptor sculptor{list.solids, shell.position,
                                orientation_of(tumble * 0.4f, tumble) * saturate(shell.life.left() * 5)};
        sculptor.crystal({0, 0, -0.022f}, {0, 0, 0.022f}, 0.009f,
                         {{0.8f, 0.5f, 0.15f}, shell.colour * shell.life.left()}, 0.25f);
    }
    for (const Coin& coin : coins_) {
        const Vec3 pocket = list.camera.position + list.camera.forward() * 0.5f - up * 0.75f;
        sculpt_pickup(
            list.solids,
            {.kind = PickupKind::coin, .position = glm::mix(pocket, coin.position, coin.life.left()) - up},
            6 * seconds_);
    }
    for (const Flash& flash : flashes_) {
        const float left = flash.life.left();
        const Light light{flash.light.position, flash.light.colour * (flash_strength * left * left),
                          flash.light.radius};
        const Colour hue =
            flash.light.colour / std::max({flash.light.colour.r, flash.light.colour.g, flash.light.colour.b});
        list.lights.push_back(light);
        if (!visibility.sees(light.position, 2 * std::max(flash.glow_radius, flash.ring_radius))) {
            continue;
        }
        if (flash.glow_radius > 0) {
            list.glow(light.position, flash.glow_radius * (0.6f + 0.4f * left),
                      (hue + 0.45f * left * left) * (1.2f * flash_strength * left * left));
        }
        if (flash.ring_radius > 0) {
            list.glow(light.position, flash.ring_radius * (1 - left * left * left),
                      hue * (0.7f * flash_strength * left * left), 0.9f);
        }
    }
    for (const Beam& beam : beams_) {
        const float left = beam.life.left();
        list.beam(beam.from, beam.to, beam.radius * (0.3f + 0.7f * left),
                  (beam.colour + 0.6f * left * left) * (2 * left));
    }
    for (const Scorch& scorch : scorches_) {
        if (!visibility.sees(scorch.position, 0.3f)) {
            continue;
        }
        const float left = scorch.life.left();
        list.decal(
            scorch.position, scorch.normal, 0.2f,
            {glm::mix(colours::ember, scorch.colour + 0.3f, left * left) * (1.5f * left * left), left});
    }
    return shards_drawn;
}

} // namespace shardmaze
