#pragma once

#include "shardmaze/replay/labels.hpp"
#include "shardmaze/replay/recorder.hpp"
#include "shardmaze/store/clerk.hpp"
#include "shardmaze/store/saved_run.hpp"

#include <memory>

namespace shardmaze {

/// Where one game is stored.
struct Keeping {
    /// Its replay, its saved run and its score.
    std::optional<DataFolder> folder;
    /// Its replay, under a name that the player gave.
    std::optional<std::filesystem::path> copy;
};

/// Stores a game as it is played. The clerk does all the encoding and writing.
class RunKeeper {
public:
    /// `game` has just begun, or gone on from `continued`. Throws if the copy cannot be made.
    RunKeeper(Clerk& clerk, const Keeping& keeping, const Game& game, PlayerId viewer, Standing standing,
              const std::optional<SavedRun>& continued);

    /// Call after each step.
    void note(const Game& game, std::span<const Command> commands);
    /// A match has been replaced by the sequencer's copy.
    void restart(const Game& game, PlayerId viewer);
    /// Closes the replay. Later calls do nothing.
    void finish(const Game& game);

    const GameId& id() const { return id_; }

private:
    class Files;

    void open(const Game& game, const std::optional<SavedRun>& continued);
    void write(std::function<std::string()> encode);
    void save(const Checkpoint& checkpoint);
    void end_run(const Game& game);

    Clerk& clerk_;
    std::optional<DataFolder> folder_;
    PlayerId viewer_;
    Standing standing_;
    GameId id_ = GameId::fresh();
    /// The name that a continued run had before.
    std::optional<GameId> earlier_id_;
    Recorder recorder_;
    /// Only the clerk's jobs use it. Null once finished.
    std::shared_ptr<Files> files_;
};

} // namespace shardmaze
