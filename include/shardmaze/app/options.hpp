#pragma once

#include "shardmaze/bot/skill.hpp"
#include "shardmaze/replay/replay.hpp"
#include "shardmaze/store/settings.hpp"

#include <filesystem>
#include <optional>

namespace shardmaze {

inline constexpr Point least_window_size{320, 240};
inline constexpr int max_window_side = 8192;

struct PlayOptions {
    GameSetup setup{.seed = Seed::fresh()};
    bool autoplay = false;
    Skill skill = Skill::regular;
    /// Stop after this many ticks.
    std::optional<int> ticks;
    std::optional<std::filesystem::path> record;
    std::optional<std::filesystem::path> data_dir;

    /// In place of starting that game.
    bool shows_title = false;
    std::optional<Replay> replay;
    std::optional<std::filesystem::path> screenshot;

    // These stand in for the settings until the player changes them, and are never stored.
    std::optional<Point> window_size;
    std::optional<Quality> quality;
    std::optional<int> scale_percent;

    std::optional<Skill> autopilot() const { return autoplay ? std::optional(skill) : std::nullopt; }
};

} // namespace shardmaze
