#include "shardmaze/bot/scout.hpp"

#include "shardmaze/nav/path.hpp"
#include "shardmaze/sim/modes.hpp"
#include "shardmaze/world/raycast.hpp"

#include <algorithm>

namespace shardmaze {
namespace {

constexpr Ticks plan_interval{40};
constexpr int long_search = 20'000;
constexpr int short_search = 600;

/// The walk that a pickup is worth, in metres.
float worth_of(const Pickup& pickup, const Player& player) {
    const PickupSpec& spec = pickup_specs[pickup.kind];
    if (!is_useful(pickup.kind, player)) {
        return 0;
    }
    if (spec.weapon && !player.guns[*spec.weapon].owned) {
        return 60;
    }
    const float need = static_cast<float>(Player::max_health - player.health) / 2;
    return spec.health > 0 ? 6 + need : 20;
}

/// An opponent, or in co-op a teammate who is down. Null if there is none.
const Player* nearest_to_seek(const Game& game, const Player& player) {
    const auto distance = [&](const Player& other) {
        return length_squared(other.body.feet - player.body.feet);
    };
    const Player* nearest = nullptr;
    for (const Player& other : game.players) {
        const bool is_wanted = mode_rules[game.setup.mode].is_versus
                                   ? other.is_alive() && are_opponents(game.setup, player, other)
                                   : other.is_present() && !other.is_alive();
        if (is_wanted && (nearest == nullptr || distance(other) < distance(*nearest))) {
            nearest = &other;
        }
    }
    return nearest;
}

} // namespace

Scout::Course Scout::steer(const Game& game, const Player& player) {
    const Vec3 feet = player.body.feet;
    if (contains(game.events, News::round_started)) {
        stroll_.reset();
        path_.clear();
    }
    if ((game.tick >= next_plan_ || (path_.empty() && game.tick % 8 == Ticks{})) && player.body.on_ground) {
        next_plan_ = game.tick + plan_interval;
        goal_ = choose_goal(game, player);
        const auto path = path_to(game, player, goal_, long_search);
        has_way_ = path.has_value();
        path_ = path.value_or(Path{});
    }
    if (player.power_ups[PowerUp::phase] > 1.0_s) {
        path_.clear();
    }

    Course course{follow(path_, game.nav.graph, feet).value_or(goal_)};
    const float distance = glm::distance(feet, goal_);
    course.goal = goal_;
    course.is_after_opponent = is_after_opponent_;
    course.is_far_round = !has_way_ || static_cast<float>(path_.size()) > 6 + 1.6f * distance;
    if (player.guns[Weapon::breacher].ammo > 1 && static_cast<float>(path_.size()) > 20 + 2 * distance) {
        const auto wall = raycast(game.world, player.eye(), goal_ + up);
        if (wall && game.world[wall->cell].is_breakable() &&
            glm::distance(centre_of(wall->cell), player.eye()) > 4.8f) {
            course.breach = goal_ + up;
        }
    }
    return course;
}

Vec3 Scout::choose_goal(const Game& game, const Player& player) {
    const Vec3 feet = player.body.feet;
    const Player* nearest = nearest_to_seek(game, player);
    // A teammate who is down comes before any pickup, and an opponent after.
    if (nearest != nullptr && !nearest->is_alive()) {
        return nearest->body.feet;
    }

    std::optional<Vec3> prize;
    float best_gain = 0;
    for (const Pickup& pickup : game.pickups) {
        const float worth = worth_of(pickup, player);
        if (worth - glm::distance(feet, pickup.position) > best_gain) {
            const auto path = path_to(game, player, pickup.position, short_search);
            if (const float gain = path ? worth - static_cast<float>(path->size()) : 0; gain > best_gain) {
                prize = pickup.position;
                best_gain = gain;
            }
        }
    }
    is_after_opponent_ = !prize && nearest != nullptr;
    if (prize || nearest != nullptr) {
        return prize ? *prize : nearest->body.feet;
    }

    // In Arena the enemies come by themselves.
    if (!game.enemies.empty() && game.setup.mode == Mode::rounds) {
        const auto distance = [&](const Enemy& enemy) { return length_squared(enemy.body.feet - feet); };
        return std::ranges::min_element(game.enemies, {}, distance)->body.feet;
    }
    if (!stroll_ || glm::distance(*stroll_, feet) < 3 || path_.empty()) {
        const Vec3 somewhere = glm::clamp(feet + random_.in_ball() * 25.0f, Vec3{0}, Vec3(game.world.size()));
        const auto node = game.nav.graph.nearest_node(somewhere);
        stroll_ = node ? game.nav.graph.position_of(*node) : feet;
    }
    return *stroll_;
}

std::optional<Path> Scout::path_to(const Game& game, const Player& player, Vec3 goal, int budget) {
    const WalkGraph& graph = game.nav.graph;
    const auto from = graph.node_under(player.body.feet, player.shape().radius);
    const auto to = graph.node_under(goal, player.shape().radius);
    return from && to ? pathfinder_.find(graph, *from, *to, budget) : std::nullopt;
}

} // namespace shardmaze
