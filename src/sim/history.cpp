#include "shardmaze/sim/history.hpp"

#include "shardmaze/sim/game.hpp"

namespace shardmaze {

void remember_bodies(Game& game) {
    // Beyond these, shots meet an enemy where it is now.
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
    std::vector<std::pair<float, std::size_t>> nearby;
    for (std::size_t index = 0; index < game.enemies.size() && !past.empty(); ++index) {
        const Vec3 feet = game.enemies[index].body.feet;
        if (const float distance = glm::distance(nearest_player(game, feet)->body.feet, feet);
            distance < max_distance) {
            nearby.emplace_back(distance, index);
        }
    }
    const auto kept = nearby.begin() + static_cast<std::ptrdiff_t>(std::min(nearby.size(), max_bodies));
    std::ranges::partial_sort(nearby, kept);
    for (const auto& [distance, index] : std::span(nearby.begin(), kept)) {
        const Enemy& enemy = game.enemies[index];
        past.push_back({enemy.id, enemy.body.feet, enemy.spec().height});
    }
    if (game.history.size() == Command::max_lag) {
        game.history.erase(game.history.begin());
    }
    game.history.push_back(std::move(past));
}

} // namespace shardmaze
