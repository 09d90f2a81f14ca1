#pragma once

#include "shardmaze/replay/stretch.hpp"

namespace shardmaze {

/// Cuts a game into the stretches of a replay, as one player sees it.
class Recorder {
public:
    /// Call for a new game with no commands, and after each step with those of the step. Returns the
    /// stretches that this completes; none is held back once a round has begun.
    std::vector<Stretch> note(const Game& game, PlayerId viewer, std::span<const Command> commands);
    /// Whatever is left, as it is.
    std::optional<Stretch> break_off();
    /// Whatever is left, ending on the game as it stands.
    std::optional<Stretch> finish(const Game& game, PlayerId viewer);

private:
    Stretch open_;
};

} // namespace shardmaze
