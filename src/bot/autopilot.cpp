#include "shardmaze/bot/autopilot.hpp"

#include "shardmaze/bot/footwork.hpp"
#include "shardmaze/sim/modes.hpp"

namespace shardmaze {
namespace {

constexpr WorldTime reading_time = 1.0_s;
constexpr Ticks build_interval{3 * ticks_per_second};

} // namespace

Autopilot::Autopilot(const Seed& seed, PlayerId player, Skill skill, Tactic tactic)
    : player_(player), skill_(skill_specs[skill]), tactic_(tactic),
      random_(seed, static_cast<int>(player), Stream::autopilot), gunner_(skill_, Random(random_.bits())),
      scout_(Random(random_.bits())) {}

Command Autopilot::command(const Game& game, const Player& player) {
    Command command{.view = player.view};
    if (!player.offer.empty() && game.phase_time >= reading_time) {
        command.upgrade = random_.pick(player.offer);
    }
    if (!player.is_alive() || game.phase == Phase::choosing) {
        return command;
    }

    if (!mode_rules[game.setup.mode].is_armed) {
        return tactic_ == Tactic::roam ? runner_.command(game, player) : command;
    }
    const bool is_versus = mode_rules[game.setup.mode].is_versus;
    const std::vector<Enemy> opponents = opponents_as_enemies(game, player);
    const std::vector<Sighting> sightings =
        sense_enemies(game.world, is_versus ? opponents : game.enemies, player);
    Scout::Course course = scout_.steer(game, player);
    if (is_versus && course.is_far_round && !course.breach) {
        course.waypoint = course.goal;
    }
    const Vec3 to_waypoint = course.waypoint - player.body.feet;
    const auto dig = is_versus ? Raider::block_to_dig(game, player, course) : std::nullopt;
    const Vec3 interest =
        dig.value_or(course.breach.value_or(player.eye() + direction_of(horizontal(to_waypoint))));
    const Weapon spade = dig ? Raider::spade_for(player, *dig) : Weapon::breacher;
    const bool clears_way = (course.breach || dig) && sightings.empty();
    gunner_.operate(game, player, sightings, interest, clears_way ? std::optional(spade) : std::nullopt,
                    command);

    const Vec3 heading = choose_heading(game, player, sightings, course);
    command.set_stick(glm::dot(heading, command.view.level_forward()),
                      glm::dot(heading, command.view.right()));
    const bool is_at_ledge =
        to_waypoint.y > player.shape().step_height && glm::length(horizontal(to_waypoint)) < 1.8f;
    command.jump = tactic_ == Tactic::roam && is_at_ledge && player.body.on_ground;
    if (is_versus) {
        raider_.use_gear(game, player, sightings, course, command);
    } else {
        use_gear(game, player, sightings, command);
    }
    return command;
}

Vec3 Autopilot::choose_heading(const Game& game, const Player& player, const std::vector<Sighting>& sightings,
                               const Scout::Course& course) {
    if (tactic_ == Tactic::backpedal) {
        return -player.view.level_forward();
    }
    if (tactic_ != Tactic::roam || (course.breach && sightings.empty())) {
        return {};
    }
    if (game.tick % skill_.decision_interval == Ticks{}) {
        dodge_ = choose_dodge(game, player, sightings, course.waypoint, random_);
    }
    return dodge_.value_or(direction_of(horizontal(course.waypoint - player.body.feet)));
}

void Autopilot::use_gear(const Game& game, const Player& player, const std::vector<Sighting>& sightings,
                         Command& command) {
    const int pressing = count_within(sightings, 7);
    command.focus = game.focus.active ? pressing > 0 : pressing >= 3 && game.focus.meter > Focus::full / 2;

    if (player.has_jetpack && tactic_ == Tactic::roam && pressing >= 2) {
        // A jump, a release, then a held press for as long as it takes to get above the crowd.
        const bool is_rising = player.body.velocity.y > 0 && player.fuel > Player::full_tank * 3 / 4;
        command.jump = player.body.on_ground ? player.fuel == Player::full_tank
                                             : is_rising && (player.thrusting || !player.held_jump);
    }

    const bool has_room = count_within(sightings, 4) == 0 && count_within(sightings, 12) >= 2;
    const bool needs_cover = has_room && (player.health < 45 || player.has(Upgrade::minefield));
    if ((needs_cover || tactic_ == Tactic::brick_in) && player.bricks > 0 && game.tick >= next_build_) {
        command.build = true;
        next_build_ = game.tick + build_interval;
    }
}

} // namespace shardmaze
