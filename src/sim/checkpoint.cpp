#include "shardmaze/sim/checkpoint.hpp"

#include "shardmaze/sim/modes.hpp"
#include "shardmaze/sim/offers.hpp"

#include <stdexcept>

namespace shardmaze {

std::optional<Checkpoint> checkpoint_of(const Game& game) {
    if (!mode_rules[game.setup.mode].has_rounds() || game.players.size() != 1 ||
        !contains(game.events, News::round_started)) {
        return std::nullopt;
    }
    const Player& player = game.players.front();
    Checkpoint checkpoint{.setup = game.setup,
                          .round = game.round,
                          .tick = game.tick,
                          .health = player.health,
                          .armour = player.armour,
                          .bricks = player.bricks,
                          .weapon = player.weapon,
                          .upgrades = player.upgrades,
                          .tally = player.tally};
    // Whole numbers come back from a text file as they went in.
    checkpoint.tally.metres_run = static_cast<float>(floor_to_int(player.tally.metres_run));
    for (const Weapon weapon : all_of<Weapon>) {
        if (player.guns[weapon].owned) {
            checkpoint.ammo[weapon] = player.guns[weapon].ammo;
        }
    }
    return checkpoint;
}

Game resume_game(const Checkpoint& checkpoint) {
    const GameSetup& setup = checkpoint.setup;
    const auto enter_round = mode_rules[setup.mode].enter_round;
    if (enter_round == nullptr) {
        throw std::invalid_argument("a game of " + std::string(mode_names[setup.mode]) +
                                    " cannot be continued");
    }
    Player player{.health = std::min(checkpoint.health, Player::max_health),
                  .armour = std::min(checkpoint.armour, Player::max_armour),
                  .bricks = std::min(checkpoint.bricks, Player::max_bricks),
                  .weapon = checkpoint.ammo[checkpoint.weapon] ? checkpoint.weapon : Weapon::pulse,
                  .tally = checkpoint.tally};
    for (const Weapon weapon : all_of<Weapon>) {
        player.guns[weapon] = {
            .owned = checkpoint.ammo[weapon] || weapon == Weapon::pulse,
            .ammo = std::min(checkpoint.ammo[weapon].value_or(0), weapon_specs[weapon].capacity)};
    }
    for (const Upgrade upgrade : all_of<Upgrade>) {
        if (checkpoint.upgrades[upgrade]) {
            grant(player, upgrade);
        }
    }
    Game game{.setup = setup,
              .rules = difficulty_rules[setup.difficulty],
              .tick = checkpoint.tick,
              .round = checkpoint.round,
              .players = {player}};
    enter_round(game);
    return game;
}

} // namespace shardmaze
