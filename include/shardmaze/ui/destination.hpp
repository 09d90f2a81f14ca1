#pragma once

#include "shardmaze/store/saved_run.hpp"

#include <variant>

namespace shardmaze {

struct ToTitle {
    enum class With : std::uint8_t { nothing, scores, replays };
    /// The page that is open on arrival.
    With page = With::nothing;
};

struct OpenFile {
    std::filesystem::path file;
    ToTitle way_back;
};

struct HostMatch {
    GameSetup setup;
    std::uint16_t port = 0;
    std::string password;
};

struct JoinMatch {
    std::string address;
    std::string password;
};

struct Quit {};

/// Where a menu can send the player. A setup starts a new run, and a saved run goes on.
using Destination = std::variant<ToTitle, GameSetup, SavedRun, OpenFile, HostMatch, JoinMatch, Quit>;

} // namespace shardmaze
