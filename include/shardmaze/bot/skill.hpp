#pragma once

#include "shardmaze/core/enum_array.hpp"
#include "shardmaze/core/time.hpp"

#include <string_view>

namespace shardmaze {

enum class Skill : std::uint8_t { novice, regular, expert, count };
inline constexpr auto skill_names = table_of<Skill, std::string_view>({"novice", "regular", "expert"});

/// Human limits. They run on real time, so Focus helps the autopilot as it helps a person.
struct SkillSpec {
    /// From a new target coming into view to turning towards it.
    Ticks reaction{};
    /// Between decisions on where to move.
    Ticks decision_interval{};
    float aim_error_degrees = 0;
    float turn_degrees_per_second = 0;
    /// How much of a target's motion it allows for.
    float lead = 0;
};

inline constexpr auto skill_specs = table_of<Skill, SkillSpec>({
    {Ticks{26}, Ticks{22}, 6, 240, 0.3f},
    {Ticks{17}, Ticks{14}, 3.6f, 400, 0.65f},
    {Ticks{11}, Ticks{9}, 1.8f, 650, 0.95f},
});

/// The last three are the cheap ways to play, which the game must punish.
enum class Tactic : std::uint8_t { roam, camp, brick_in, backpedal, count };
inline constexpr auto tactic_names =
    table_of<Tactic, std::string_view>({"roam", "camp", "brick-in", "backpedal"});

} // namespace shardmaze
