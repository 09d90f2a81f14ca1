#pragma once

#include "shardmaze/bot/crew.hpp"
#include "shardmaze/net/peer.hpp"
#include "shardmaze/replay/run_keeper.hpp"

namespace shardmaze {

/// One game in progress: who plays it, and where it is stored. Scenes point into it, so it stays where it is.
class Session {
public:
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    virtual ~Session() = default;

    /// Call 60 times a second. The command is ignored while the autopilot plays.
    virtual void tick(const Command& command) = 0;
    virtual const Game& game() const = 0;
    virtual PlayerId seat() const { return {}; }
    /// These two are of the last tick, as the local player should see it.
    virtual Scene scene() const { return make_scene(game(), seat()); }
    virtual const Events& events() const { return game().events; }
    /// Null unless it is played over a network.
    virtual Peer* peer() { return nullptr; }

    /// Call before playing on. `clerk` must outlast this.
    void keep(Clerk& clerk, const Keeping& keeping);
    void close_replay();
    /// Set once each time that the game has stood the player somewhere new.
    std::optional<View> take_facing() { return std::exchange(facing_, std::nullopt); }

    bool is_autoplay() const { return skill_.has_value(); }
    Standing standing() const { return standing_; }
    GameId id() const { return keeper_ ? keeper_->id() : GameId(); }

protected:
    /// With a skill, the autopilot plays.
    Session(Standing standing, std::optional<Skill> autopilot, std::optional<SavedRun> continued = {});

    /// The autopilot's command for `player`, or else the person's.
    Command command_for(const Player& player, const Command& persons);
    void note_start(const Game& game, PlayerId seat);
    void note_step(const Game& game, PlayerId seat, std::span<const Command> commands);

private:
    Standing standing_;
    std::optional<Skill> skill_;
    std::optional<Autopilot> autopilot_;
    std::optional<SavedRun> continued_;
    std::optional<RunKeeper> keeper_;
    std::optional<View> facing_;
};

/// A game on this machine alone, with or without bots.
class SoloSession final : public Session {
public:
    SoloSession(const GameSetup& setup, std::optional<Skill> autopilot, std::string name = {});
    SoloSession(const SavedRun& run, std::optional<Skill> autopilot);
    ~SoloSession() override { close_replay(); }

    void tick(const Command& command) override;
    const Game& game() const override { return game_; }

private:
    Game game_;
    std::string name_;
    Crew crew_;
};

} // namespace shardmaze
