#include "shardmaze/sim/history.hpp"

#include "shardmaze/sim/game.hpp"

namespace shardmaze {

void remember_bodies(Game& game) {
    // Beyond these, an enemy is too small or too far into a crowd for its lag to matter.
    constexpr float max_distance = 45;
    constexpr std::size_t max_bodies = 200;
    if (!game.is_match()) {
        return;
    }
    Past past;
    for (const Player& player : game.players) {
        if (player.is_alive()) {
            past.push_back({entity_of(player.id), player.body.feet, player.shape().height});
        }
    }
    std::vector<std::pair<float, std::size_t>> near;
    for (std::size_t index = 0; index < game.enemies.size() && !past.empty(); ++index) {
        const Vec3 feet = game.enemies[index].body.feet;
        if (const float distance = glm::distance(nearest_player(game, feet)->body.feet, feet);
            distance < max_distance) {
            near.emplace_back(distance, index);
        }
    }
    const auto kept = near.begin() + static_cast<std::ptrdiff_t>(std::min(near.size(), max_bodies));
    std::ranges::partial_sort(near, kept);
    for (const auto& [distance, index] : std::span(near.begin(), kept)) {
        const Enemy& enemy = game.enemies[index];
        past.push_back({enemy.id, enemy.body.feet, enemy.spec().height});
    }
    if (game.history.size() == Command::max_lag) {
        game.history.erase(game.history.begin());
    }
    game.history.push_back(std::move(past));
}

} // namespace shardmaze
