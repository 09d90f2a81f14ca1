#include "shardmaze/sim/enemies.hpp"

#include <algorithm>

namespace shardmaze {
namespace {

/// Nodes that A* may expand in one tick, over all enemies. A count and not a time, so every machine agrees.
constexpr int search_budget = 4000;
constexpr float search_range = 45;
/// How much of the shared field an enemy reads at a time.
constexpr std::size_t field_path_nodes = 10;
constexpr float beacon_slack = 2.5f;
constexpr float replan_distance = 2;
constexpr WorldTime min_path_age = 0.4_s;

constexpr float approach_distance = 5;
constexpr float approach_radius = 2.6f;
/// For each node of the approach, which makes a detour of about 30 m worth while.
constexpr Cost approach_toll = 6 * straight_cost;

/// The walkable graph, with a toll on the way by which the pack's leader will reach the player.
struct FlankGraph {
    const WalkGraph& graph;
    std::optional<Vec3> approach;

    std::size_t node_count() const { return graph.node_count(); }
    Cost estimate(Node from, Node to) const { return graph.estimate(from, to); }
    void for_each_edge(Node node, auto&& visit) const {
        const bool has_toll = approach && glm::distance(graph.position_of(node), *approach) < approach_radius;
        graph.for_each_edge(
            node, [&](Node next, Cost cost) { visit(next, cost + (has_toll ? approach_toll : 0)); });
    }
};

struct Hunter {
    Enemy* enemy;
    Node node;
    float metres;
};

std::optional<Node> node_of(const WalkGraph& graph, Vec3 feet) {
    const auto node = graph.node_under(feet, Player::standing_shape.radius);
    return node ? node : graph.nearest_node(feet);
}

bool needs_route(const Enemy& enemy, const Player& player, bool blocks_changed) {
    if (enemy.state != EnemyState::hunting || !enemy.body.on_ground) {
        return false;
    }
    const bool player_moved = glm::distance(enemy.path_goal, player.body.feet) > replan_distance;
    return enemy.path.empty() || blocks_changed || (player_moved && enemy.path_age > min_path_age);
}

/// The point on a hunter's way at which it is a few metres from the players.
Vec3 approach_of(Navigation& nav, Node node) {
    for (auto route = nav.walking.route_from(nav.graph, node); route && route->metres > approach_distance;
         route = nav.walking.route_from(nav.graph, node)) {
        node = route->next;
    }
    return nav.graph.position_of(node);
}

/// Every other enemy of a pack goes round.
bool is_flanker(const Enemy& enemy) {
    return static_cast<std::uint32_t>(enemy.id) % 2 == 1;
}

/// That of the nearest hunter that goes straight in.
std::optional<Vec3> leader_approach(Game& game, const Player& player) {
    const Vec3 feet = player.body.feet;
    const Enemy* leader = nullptr;
    for (const Enemy& enemy : game.enemies) {
        const bool leads = enemy.state >= EnemyState::hunting && !is_flanker(enemy);
        if (leads && (leader == nullptr ||
                      length_squared(enemy.body.feet - feet) < length_squared(leader->body.feet - feet))) {
            leader = &enemy;
        }
    }
    const auto node = leader != nullptr ? node_of(game.nav.graph, leader->body.feet) : std::nullopt;
    return node ? std::optional(approach_of(game.nav, *node)) : std::nullopt;
}

/// Gives paths of their own to the nearest hunters, while the budget lasts.
void search_for(Game& game, std::vector<Hunter>& hunters) {
    std::ranges::sort(hunters, {},
                      [](const Hunter& hunter) { return std::pair(hunter.metres, hunter.enemy->id); });
    // A great crowd comes from every side without any planning.
    int budget = search_budget / static_cast<int>(thinking_interval(game));
    std::map<PlayerId, std::optional<Vec3>> approaches;
    for (const Hunter& hunter : hunters) {
        Enemy& enemy = *hunter.enemy;
        const Player& player = *nearest_player(game, enemy.body.feet);
        const auto goal = node_of(game.nav.graph, player.body.feet);
        if (budget == 0 || !goal) {
            return;
        }
        const bool flanks = is_flanker(enemy) && hunter.metres > 2 * approach_distance;
        if (flanks && !approaches.contains(player.id)) {
            approaches[player.id] = leader_approach(game, player);
        }
        const FlankGraph graph{game.nav.graph, flanks ? approaches[player.id] : std::nullopt};
        if (auto path = find_path(game.nav.search, graph, hunter.node, *goal, budget)) {
            enemy.path = std::move(*path);
        }
    }
}

} // namespace

void update_beacons(Game& game) {
    const WalkGraph& graph = game.nav.graph;
    const bool is_new_world = game.beacons.empty();
    game.beacons.resize(game.players.size());
    std::vector<Node> targets;
    std::vector<Node> perches;
    for (const Player& player : game.players) {
        if (!player.is_alive() && !is_new_world) {
            continue;
        }
        Node& beacon = game.beacons[static_cast<std::size_t>(player.id)];
        const Node here = node_of(graph, player.body.feet).value_or(beacon);
        const Vec3 floor = graph.position_of(here);
        if (is_new_world || glm::distance(floor, graph.position_of(beacon)) > beacon_slack ||
            !graph.can_walk_straight(floor, beacon)) {
            beacon = here;
        }
        if (player.is_alive()) {
            targets.push_back(beacon);
            perches.push_back(graph.base_of(beacon));
        }
    }
    game.nav.walking.set_targets(targets);
    game.nav.smashing.set_targets(perches);
}

std::optional<float> metres_to_players(Game& game, Vec3 feet) {
    const auto node = node_of(game.nav.graph, feet);
    const auto route = node ? game.nav.walking.route_from(game.nav.graph, *node) : std::nullopt;
    return route ? std::optional(route->metres) : std::nullopt;
}

void plan_enemy_routes(Game& game, WorldTime dt) {
    update_beacons(game);
    const bool blocks_changed = std::ranges::any_of(game.events, [](const Event& event) {
        return std::holds_alternative<BlockBroken>(event) || std::holds_alternative<BlockPlaced>(event);
    });

    Navigation& nav = game.nav;
    std::vector<Hunter> hunters;
    for (Enemy& enemy : game.enemies) {
        enemy.path_age += dt;
        const Player* player = nearest_player(game, enemy.body.feet);
        if (player != nullptr && !is_thinking(game, enemy, *player)) {
            // Its turn will come too late to hear of the change.
            enemy.path.resize(blocks_changed ? 0 : enemy.path.size());
            continue;
        }
        const auto node = player != nullptr && needs_route(enemy, *player, blocks_changed)
                              ? node_of(nav.graph, enemy.body.feet)
                              : std::nullopt;
        if (!node) {
            continue;
        }
        const Pursuit pursuit = enemy.spec().pursuit;
        const auto route = nav.walking.route_from(nav.graph, *node);
        enemy.path = (route && pursuit != Pursuit::smashing ? nav.walking : nav.smashing)
                         .path_from(nav.graph, *node, field_path_nodes);
        enemy.path_goal = player->body.feet;
        enemy.path_age = {};
        if (route && pursuit == Pursuit::flanking && route->metres < search_range) {
            hunters.push_back({&enemy, *node, route->metres});
        }
    }
    search_for(game, hunters);
}

} // namespace shardmaze
