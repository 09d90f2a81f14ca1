#pragma once

#include "shardmaze/replay/replay.hpp"

namespace shardmaze {

struct Verdict {
    /// Where the commands lead, if these rules can run them.
    std::optional<Game> game;
    /// Not set only if they give all that the file claims and shows.
    std::optional<std::string> fault;
    PlayerId viewer{};
};

/// Simulates a replay's commands again.
Verdict verify(const Replay& replay);

} // namespace shardmaze
