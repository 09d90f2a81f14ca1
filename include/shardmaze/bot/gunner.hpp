#pragma once

#include "shardmaze/bot/senses.hpp"
#include "shardmaze/bot/skill.hpp"

namespace shardmaze {

/// One tick's turn towards `to`.
View turned(const SkillSpec& skill, View from, View to);

/// The autopilot's hand on the mouse: picks a target and a weapon, turns and fires.
class Gunner {
public:
    Gunner(const SkillSpec& skill, Random random) : skill_(skill), random_(random) {}

    /// Sets the command's view, weapon, aim and trigger. With nothing to shoot it looks at `interest`, and
    /// fires that weapon there if asked to.
    void operate(const Game& game, const Player& player, const std::vector<Sighting>& sightings,
                 Vec3 interest, std::optional<Weapon> breach, Command& command);

private:
    const Sighting* track(const std::vector<Sighting>& sightings);

    SkillSpec skill_;
    Random random_;
    std::optional<EntityId> target_;
    Ticks hesitation_{};
    Vec3 error_degrees_{};
};

} // namespace shardmaze
