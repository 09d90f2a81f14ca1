#pragma once

#include "shardmaze/net/messages.hpp"
#include "shardmaze/scene/scene.hpp"

#include <deque>

namespace shardmaze {

/// Runs the local player's unconfirmed commands ahead of the game, through the simulation's own functions, so
/// that moving and firing show at once. Damage comes only from the confirmed game.
class Prediction {
public:
    Prediction() = default;
    explicit Prediction(Player player) : player_(std::move(player)) {}

    /// Call for each local tick. `intents_made` counts those that are confirmed too.
    void update(const Game& game, PlayerId seat, const std::deque<Intent>& unconfirmed, int intents_made);

    const Player& player() const { return player_; }
    /// With the predicted player and their shots. A correction fades in over 100 ms.
    Scene scene(const Game& game) const;
    /// Those of the newest command, and the confirmed ones that were not shown when they were predicted.
    Events events(Events confirmed) const;

private:
    void add_shots(const Game& game, const std::vector<Shot>& fired, Ticks age, bool is_new);

    Player player_;
    std::vector<ShotPose> shots_;
    Events events_;
    int intents_made_ = 0;
    /// From where the player is predicted to be to where they are shown.
    Vec3 error_{};
    Ticks error_left_{};
};

} // namespace shardmaze
