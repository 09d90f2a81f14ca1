#pragma once

#include "shardmaze/core/angle.hpp"
#include "shardmaze/sim/upgrades.hpp"
#include "shardmaze/sim/weapons.hpp"

#include <optional>
#include <string>

namespace shardmaze {

inline constexpr std::size_t max_name_bytes = 32;

/// All that one player does in one tick.
struct Command {
    static constexpr int full_stick = 127;
    /// A round trip of 150 ms, with the buffers that smooth out its jitter and loss, comes to about 300 ms.
    static constexpr int max_lag = 24;

    View view;
    std::int8_t forward = 0;
    std::int8_t right = 0;
    bool jump = false;
    bool crouch = false;
    bool fire = false;
    bool aim = false;
    bool focus = false;
    /// Shows where bricks would go.
    bool plan_build = false;
    /// Places them.
    bool build = false;
    /// In Chase: a tile a step.
    bool on_grid = false;
    std::optional<Weapon> weapon;
    /// One of those on offer between rounds.
    std::optional<Upgrade> upgrade;

    // Only whoever orders a match's commands sets the rest.

    /// How many ticks old the game that the player was looking at is.
    std::uint8_t lag = 0;
    /// A person of this name takes the seat.
    std::optional<std::string> joins;
    bool leaves = false;

    /// Each from -1 to 1.
    void set_stick(float forward_share, float right_share) {
        const auto quantise = [](float share) {
            return static_cast<std::int8_t>(floor_to_int(glm::clamp(share, -1.0f, 1.0f) * full_stick + 0.5f));
        };
        forward = quantise(forward_share);
        right = quantise(right_share);
    }

    friend bool operator==(const Command&, const Command&) = default;
};

} // namespace shardmaze
