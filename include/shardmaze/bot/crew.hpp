#pragma once

#include "shardmaze/bot/autopilot.hpp"

namespace shardmaze {

/// The autopilots of a game's bots.
class Crew {
public:
    /// Puts in a command for each seat that a bot holds. Call once before each step.
    void add_commands(const Game& game, std::span<Command> commands);

private:
    std::array<std::optional<Autopilot>, GameSetup::max_seats> pilots_;
};

} // namespace shardmaze
