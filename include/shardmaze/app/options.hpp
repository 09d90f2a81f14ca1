#pragma once

#include "shardmaze/bot/skill.hpp"
#include "shardmaze/core/geometry.hpp"
#include "shardmaze/render/quality.hpp"
#include "shardmaze/sim/setup.hpp"

#include <filesystem>
#include <optional>

namespace shardmaze {

struct PlayOptions {
    GameSetup setup{.seed = Seed::fresh()};
    bool autoplay = false;
    Skill skill = Skill::regular;
    /// Stop at this tick.
    std::optional<int> ticks;

    /// Otherwise it suits the desktop.
    std::optional<Point> window_size;
    /// Otherwise it suits the machine.
    std::optional<Quality> quality;
    int scale_percent = 100;
    std::optional<std::filesystem::path> screenshot;
};

/// The same for everyone on one day, by UTC.
Seed daily_seed(std::chrono::system_clock::time_point now);

} // namespace shardmaze
