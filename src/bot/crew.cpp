#include "shardmaze/bot/crew.hpp"

namespace shardmaze {

void Crew::add_commands(const Game& game, std::span<Command> commands) {
    constexpr auto skills = table_of<Difficulty, Skill>({Skill::novice, Skill::regular, Skill::expert});
    for (const Player& player : game.players) {
        const auto seat = static_cast<std::size_t>(player.id);
        std::optional<Autopilot>& pilot = pilots_[seat];
        if (player.presence != Presence::bot) {
            pilot.reset();
            continue;
        }
        if (!pilot) {
            pilot.emplace(game.setup.seed, player.id, skills[game.setup.difficulty]);
        }
        commands[seat] = pilot->command(game);
    }
}

} // namespace shardmaze
