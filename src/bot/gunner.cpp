#include "shardmaze/bot/gunner.hpp"

#include <algorithm>

namespace shardmaze {
namespace {

constexpr Ticks tremor_interval{14};
constexpr Ticks weapon_choice_interval{30};

float suitability(Weapon weapon, const Sighting& target, const std::vector<Sighting>& sightings) {
    const float distance = target.distance;
    const EnemySpec& enemy = target.enemy->spec();
    const auto bunched = static_cast<float>(std::ranges::count_if(sightings, [&](const Sighting& other) {
        return glm::distance(other.enemy->body.feet, target.enemy->body.feet) < 4;
    }));
    const float toughness = enemy.health > 100 ? 1.0f : 0.0f;
    switch (weapon) {
    case Weapon::lance:
        return (distance > 11 ? 2.2f : 1) + toughness - (enemy.health < 20 ? 1.0f : 0.0f);
    case Weapon::scatter:
        return distance < 7 ? 2.8f + toughness : 0;
    case Weapon::ricochet:
        return distance < 16 ? 1.2f + 0.45f * bunched : 1;
    case Weapon::breacher:
        return distance > 6 && distance < 22 ? 0.9f * bunched + 2 * toughness : -1;
    case Weapon::pulse:
    case Weapon::count:
        break;
    }
    return 2;
}

Weapon best_weapon(const Player& player, const Sighting& target, const std::vector<Sighting>& sightings) {
    const auto merit = [&](Weapon weapon) {
        const Gun& gun = player.guns[weapon];
        if (!gun.owned || gun.ammo == 0) {
            return gun.owned ? -5.0f : -10.0f;
        }
        return suitability(weapon, target, sightings) + (weapon == player.weapon ? 0.35f : 0);
    };
    return *std::ranges::max_element(all_of<Weapon>, {}, merit);
}

} // namespace

void Gunner::operate(const Game& game, const Player& player, const std::vector<Sighting>& sightings,
                     Vec3 interest, std::optional<Weapon> breach, Command& command) {
    if (game.tick % tremor_interval == Ticks{}) {
        error_degrees_ = random_.in_ball() * skill_.aim_error_degrees * (game.focus.active ? 0.5f : 1);
    }
    const Sighting* target = track(sightings);
    if (target == nullptr) {
        const View wanted = View::along(interest - player.eye());
        command.view = turned(skill_, player.view, wanted);
        if (breach) {
            command.weapon = breach;
            command.fire = player.weapon == breach && glm::length(degrees_between(command.view, wanted)) < 3;
        }
        return;
    }

    const Enemy& enemy = *target->enemy;
    if (game.tick % weapon_choice_interval == Ticks{} || player.guns[player.weapon].ammo == 0) {
        command.weapon = best_weapon(player, *target, sightings);
    }
    const ShotSpec& shot = shot_specs[weapon_specs[player.weapon].shot];
    const float flight = shot.speed > 0 ? target->distance / shot.speed : 0;
    const Vec3 mark =
        player.has(Upgrade::headhunter) ? glm::mix(enemy.centre(), enemy.head(), 0.75f) : enemy.centre();
    View wanted = View::along(mark + horizontal(enemy.body.velocity) * (flight * skill_.lead) - player.eye());
    wanted.yaw = wanted.yaw + Angle::from_degrees(error_degrees_.x);
    wanted.pitch = wanted.pitch + Angle::from_degrees(error_degrees_.y - player.recoil_degrees * skill_.lead);
    command.view = turned(skill_, player.view, wanted);

    const float tolerance = 3 + arctangent(enemy.spec().radius, target->distance).degrees();
    const bool is_safe = !shot.explodes || target->distance > 5;
    command.fire = is_safe && target->distance < shot.range &&
                   glm::length(degrees_between(command.view, wanted)) < tolerance;
    command.aim = target->distance > 18;
}

const Sighting* Gunner::track(const std::vector<Sighting>& sightings) {
    const auto urgency = [&](const Sighting& seen) {
        const bool is_armoured =
            seen.enemy->spec().exposure_percent < 100 && seen.enemy->state != EnemyState::recovering;
        return seen.distance * (seen.enemy->id == target_ ? 0.55f : 1) + (is_armoured ? 25.0f : 0.0f);
    };
    const auto chosen = std::ranges::min_element(sightings, {}, urgency);
    if (chosen == sightings.end()) {
        target_.reset();
        return nullptr;
    }
    if (chosen->enemy->id != target_) {
        // Moving on to the next enemy in a fight is quicker than being surprised by the first.
        hesitation_ = target_ ? std::max(hesitation_, skill_.reaction / 2) : skill_.reaction;
        target_ = chosen->enemy->id;
    }
    hesitation_ = std::max(hesitation_ - Ticks{1}, Ticks{});
    return hesitation_ == Ticks{} ? &*chosen : nullptr;
}

View turned(const SkillSpec& skill, View from, View to) {
    const float top_speed = skill.turn_degrees_per_second / ticks_per_second;
    const auto ease = [&](Angle start, Angle end) {
        return start + Angle::from_degrees(std::clamp((end - start).degrees() * 0.3f, -top_speed, top_speed));
    };
    return {ease(from.yaw, to.yaw), ease(from.pitch, to.pitch)};
}

} // namespace shardmaze
