#pragma once

#include "shardmaze/bot/autopilot.hpp"
#include "shardmaze/scene/scene.hpp"

namespace shardmaze {

/// One run, and its last two scenes.
class Session {
public:
    /// With a skill, the autopilot plays.
    Session(const GameSetup& setup, std::optional<Skill> autopilot);
    /// The scenes point into the game, so it stays where it is.
    Session(const Session&) = delete;
    Session& operator=(const Session&) = delete;
    ~Session() = default;

    /// The command is ignored while the autopilot plays.
    void tick(const Command& command);

    bool is_autoplay() const { return autopilot_.has_value(); }
    const Game& game() const { return game_; }
    const Scene& previous_scene() const { return previous_; }
    const Scene& scene() const { return scene_; }

private:
    Game game_;
    std::optional<Autopilot> autopilot_;
    Scene scene_;
    Scene previous_;
};

} // namespace shardmaze
