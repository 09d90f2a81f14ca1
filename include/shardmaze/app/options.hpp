#pragma once

#include "shardmaze/bot/skill.hpp"
#include "shardmaze/net/sockets.hpp"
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

    /// Either of these makes it a match over the network.
    std::optional<int> host_port;
    std::optional<std::string> join;
    std::optional<std::string> bind;
    std::optional<std::string> name;
    std::string password;

    /// In place of starting that game.
    bool shows_title = false;
    std::optional<Replay> replay;
    std::optional<std::filesystem::path> screenshot;

    // These stand in for the settings until the player changes them, and are never stored.
    std::optional<Point> window_size;
    std::optional<Quality> quality;
    std::optional<int> scale_percent;

    /// Throws if `bind` names no address.
    Address local_address(int port) const {
        return {bind ? resolve(*bind).ip : 0, static_cast<std::uint16_t>(port)};
    }
    std::optional<Skill> autopilot() const { return autoplay ? std::optional(skill) : std::nullopt; }
};

} // namespace shardmaze
