#include "shardmaze/bot/senses.hpp"

#include "shardmaze/world/raycast.hpp"

#include <algorithm>

namespace shardmaze {

std::vector<Sighting> sense_enemies(const World& world, std::span<const Enemy> enemies,
                                    const Player& player) {
    constexpr float sight_range = 45;
    constexpr float hearing_range = 9;
    constexpr float view_cosine = 0.55f;
    constexpr std::size_t attention = 8;

    const Vec3 ahead = player.view.level_forward();
    std::vector<Sighting> candidates;
    for (const Enemy& enemy : enemies) {
        const Vec3 offset = enemy.centre() - player.eye();
        const float distance = glm::length(offset);
        const bool is_loud = distance < hearing_range || enemy.state == EnemyState::striking;
        if (distance < sight_range && (is_loud || glm::dot(offset, ahead) > view_cosine * distance)) {
            candidates.push_back({&enemy, distance});
        }
    }
    std::ranges::sort(candidates, {},
                      [](const Sighting& seen) { return std::pair(seen.distance, seen.enemy->id); });

    std::vector<Sighting> sightings;
    for (const Sighting& candidate : candidates) {
        if (sightings.size() < attention &&
            has_line_of_sight(world, player.eye(), candidate.enemy->centre())) {
            sightings.push_back(candidate);
        }
    }
    return sightings;
}

int count_within(const std::vector<Sighting>& sightings, float distance) {
    return static_cast<int>(
        std::ranges::count_if(sightings, [&](const Sighting& seen) { return seen.distance < distance; }));
}

} // namespace shardmaze
