#include "shardmaze/net/prediction.hpp"

#include "shardmaze/core/overloaded.hpp"
#include "shardmaze/world/raycast.hpp"

namespace shardmaze {
namespace {

constexpr Ticks correction_time{6};
/// Anything further is a respawn or a new map, and is not faded.
constexpr float max_correction = 3;
/// Above any real body's id.
constexpr std::uint32_t first_predicted_id = 0x7000'0000;
constexpr std::uint32_t ids_per_pull = 32;
// Trident trebles a pull.
static_assert(3 * std::ranges::max(weapon_specs.rows, {}, &WeaponSpec::shots_per_pull).shots_per_pull <=
              int{ids_per_pull});

bool is_predictable(const Event& event, PlayerId seat) {
    constexpr std::array deeds{Deed::stepped,   Deed::jumped,          Deed::launched,
                               Deed::dry_fired, Deed::switched_weapon, Deed::power_up_ended};
    return std::visit(Overloaded{[&](const PlayerActed& act) {
                                     return act.player == seat &&
                                            std::ranges::find(deeds, act.deed) != deeds.end();
                                 },
                                 [&](const PlayerLanded& landing) { return landing.player == seat; },
                                 [&](const WeaponFired& shot) { return shot.player == seat; },
                                 [&](const BeamFlashed& beam) { return beam.muzzle == seat; },
                                 [](const auto&) { return false; }},
                      event);
}

} // namespace

void Prediction::update(const Game& game, PlayerId seat, const std::deque<Intent>& unconfirmed,
                        int intents_made) {
    const Vec3 feet_before = player_.body.feet;
    const int newest_before = std::exchange(intents_made_, intents_made);
    player_ = game[seat];
    shots_.clear();
    events_.clear();

    // Where this prediction puts the player at the moment that the last one ended on.
    Vec3 same_moment = player_.body.feet;
    int number = intents_made - static_cast<int>(unconfirmed.size());
    for (const Intent& intent : unconfirmed) {
        const bool is_new = ++number > newest_before;
        if (player_.is_alive() && game.phase != Phase::choosing) {
            Events repeated;
            add_shots(game, drive(game, player_, intent.command, is_new ? events_ : repeated),
                      Ticks{intents_made - number + 1}, is_new);
            player_.plans_build = intent.command.plan_build;
        }
        same_moment = is_new ? same_moment : player_.body.feet;
    }

    if (error_left_ > Ticks{}) {
        error_ *= Seconds(error_left_ - Ticks{1}) / Seconds(error_left_);
        --error_left_;
    }
    if (const Vec3 correction = feet_before - same_moment; correction != Vec3{}) {
        error_ = glm::length(error_ + correction) < max_correction ? error_ + correction : Vec3{};
        error_left_ = correction_time;
    }
}

void Prediction::add_shots(const Game& game, const std::vector<Shot>& fired, Ticks age, bool is_new) {
    std::uint32_t id =
        first_predicted_id + static_cast<std::uint32_t>(player_.tally.shots_fired) % 0x10000 * ids_per_pull;
    for (const Shot& shot : fired) {
        const ShotSpec& spec = shot_specs[shot.kind];
        const float metres =
            spec.speed > 0 ? spec.speed * in_seconds(age) * (game.focus.active ? 0.25f : 1) : spec.range;
        const Vec3 end = shot.position + shot.direction * metres;
        const auto wall = raycast(game.world, shot.position, end);
        if (spec.speed == 0 && is_new) {
            events_.emplace_back(BeamFlashed{
                shot.position, glm::mix(shot.position, end, wall ? wall->fraction : 1), player_.id});
        } else if (spec.speed > 0 && !wall && metres < spec.range) {
            shots_.push_back({EntityId{id}, shot.kind, end, shot.direction, metres, true});
        }
        ++id;
    }
}

Scene Prediction::scene(const Game& game) const {
    Scene scene = make_scene(game, player_);
    scene.viewer.eye += error_;
    scene.shots.insert(scene.shots.end(), shots_.begin(), shots_.end());
    return scene;
}

Events Prediction::events(Events confirmed) const {
    std::erase_if(confirmed, [&](const Event& event) { return is_predictable(event, player_.id); });
    confirmed.insert(confirmed.end(), events_.begin(), events_.end());
    return confirmed;
}

} // namespace shardmaze
