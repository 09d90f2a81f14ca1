#include "shardmaze/app/report.hpp"

#include "shardmaze/sim/match.hpp"
#include "shardmaze/sim/snapshot.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace shardmaze {

std::string report_of(const Game& game, PlayerId seat) {
    using Json = nlohmann::ordered_json;
    const Player& player = game[seat];
    const Json report{
        {"seed", game.setup.seed.text()},
        {"mode", mode_names[game.setup.mode]},
        {"difficulty", difficulty_names[game.setup.difficulty]},
        {"ticks", game.tick.count()},
        {"round", game.round},
        {"score", player.tally.score},
        {"kills", player.tally.kills},
        {"players", count_present(game)},
        {"deaths", player.tally.deaths},
        {"health", player.health},
        {"enemies_left", enemies_left(game)},
        {"coins_left", game.chase.coins_left},
        {"shots_fired", player.tally.shots_fired},
        {"metres_run", static_cast<int>(player.tally.metres_run)},
        {"bearing", static_cast<int>(player.view.yaw.degrees())},
        {"game_over", game.phase == Phase::over},
        {"hash", fmt::format("{:016x}", hash_of(game))},
    };
    return report.dump();
}

} // namespace shardmaze
