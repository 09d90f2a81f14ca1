#pragma once

#include "shardmaze/bot/skill.hpp"
#include "shardmaze/sim/setup.hpp"
#include "shardmaze/sim/upgrades.hpp"
#include "shardmaze/sim/weapons.hpp"

#include <nlohmann/json_fwd.hpp>

#include <optional>

namespace shardmaze {

struct BalanceOptions {
    GameSetup setup;
    int seeds = 100;
    int last_round = 30;
    Skill skill = Skill::regular;
    Tactic tactic = Tactic::roam;
    /// Play with this upgrade from the start, and no others.
    std::optional<Upgrade> only_upgrade;
    bool no_upgrades = false;
    /// Play with this weapon and the Pulse, and no others.
    std::optional<Weapon> only_weapon;
};

/// Plays seeds 1 to N with the autopilot, and sums up how the runs went.
nlohmann::ordered_json measure_balance(const BalanceOptions& options);

} // namespace shardmaze
