#pragma once

#include "shardmaze/bot/autopilot.hpp"
#include "shardmaze/replay/run_keeper.hpp"

namespace shardmaze {

/// One game in progress: who plays it, and where it is stored.
class Session {
public:
    static constexpr PlayerId local_player{};

    /// With a skill, the autopilot plays.
    Session(const GameSetup& setup, std::optional<Skill> autopilot);
    Session(const SavedRun& run, std::optional<Skill> autopilot);
    /// Scenes point into the game, so it stays where it is.
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    /// Closes the replay.
    ~Session();

    /// Call before the first tick. `clerk` must outlast this.
    void keep(Clerk& clerk, const Keeping& keeping);
    /// The command is ignored while the autopilot plays.
    void tick(const Command& command);
    void close_replay();

    const Game& game() const { return game_; }
    Scene scene() const { return make_scene(game_, local_player); }
    bool is_autoplay() const { return autopilot_.has_value(); }
    Standing standing() const { return standing_; }
    GameId id() const { return keeper_ ? keeper_->id() : GameId(); }

private:
    Session(Game game, Standing standing, std::optional<Skill> autopilot);

    Game game_;
    Standing standing_;
    std::optional<Autopilot> autopilot_;
    std::optional<SavedRun> continued_;
    std::optional<RunKeeper> keeper_;
};

} // namespace shardmaze
