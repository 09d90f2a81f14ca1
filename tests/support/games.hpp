#pragma once

#include "shardmaze/bot/crew.hpp"
#include "shardmaze/sim/enemies.hpp"
#include "support/worlds.hpp"

#include <functional>
#include <map>
#include <set>

namespace shardmaze {

/// One player in a world of the test's making, where nothing happens unless the test arranges it.
/// The player starts in the middle, facing north.
struct Sandbox {
    static constexpr Vec3 middle{30.5f, 0, 30.5f};

    Game game;
    /// Given at every tick.
    Command command;
    /// Since the start.
    Events events;

    explicit Sandbox(World world = World({61, 4, 61}), Vec3 start = middle);

    Player& player() { return game.players.front(); }
    /// A hunting enemy.
    Enemy& add(EnemyKind kind, Vec3 feet);
    /// One that stands there and does nothing.
    Enemy& add_dummy(EnemyKind kind, Vec3 feet);
    void arm(Weapon weapon);
    void look_at(Vec3 point) { command.view = View::along(point - player().eye()); }

    void run(Seconds time);
    void tick() { run(Ticks{1}); }
    /// Pulls the trigger once, and waits for the shots to land.
    void shoot();
    /// False if `time` runs out first.
    bool run_until(Seconds time, const std::function<bool()>& is_done);

    template <class Kind>
    std::vector<Kind> all() const {
        std::vector<Kind> found;
        dispatch(events, [&](const Kind& event) { found.push_back(event); });
        return found;
    }
};

/// On the floor, this far from the middle of a sandbox.
inline Vec3 north(float metres, float east = 0) {
    return Sandbox::middle + Vec3{east, 0, -metres};
}

/// A game and the autopilot that plays it.
struct AutoGame {
    Game game;
    Autopilot autopilot;
    Crew crew;

    explicit AutoGame(const GameSetup& setup, Skill skill = Skill::regular, Tactic tactic = Tactic::roam)
        : game(new_game(setup)), autopilot(setup.seed, PlayerId{}, skill, tactic) {}

    Command tick() {
        std::vector<Command> commands(game.players.size());
        commands.front() = autopilot.command(game);
        crew.add_commands(game, commands);
        step(game, commands);
        return commands.front();
    }
};

/// Finds hunting enemies that stay within half a metre of one spot while no player is near.
class StuckWatch {
public:
    /// Call after each tick. Returns the longest that any has been stuck so far.
    Seconds look(const Game& game);

private:
    struct Halt {
        Vec3 place{};
        Ticks since{};
    };
    std::map<EntityId, Halt> halts_;
    Ticks longest_{};
};

} // namespace shardmaze
