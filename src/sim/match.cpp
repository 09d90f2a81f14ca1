#include "shardmaze/sim/match.hpp"

#include "shardmaze/core/text.hpp"
#include "shardmaze/sim/modes.hpp"

namespace shardmaze {
namespace {

constexpr int revived_health = 50;
constexpr WorldTime arrival_shield = 2.0_s;
/// Whoever is still holding jump from the fight has not asked for a rematch.
constexpr WorldTime least_results_time = 3.0_s;

constexpr std::array<std::string_view, GameSetup::max_seats> bot_names{
    "Agate", "Beryl", "Citrine", "Flint", "Garnet", "Jasper", "Mica", "Onyx", "Quartz", "Topaz"};

int count_of_presence(const Game& game, Presence presence) {
    return static_cast<int>(std::ranges::count(game.players, presence, &Player::presence));
}

int size_of(const Game& game, Team team) {
    return static_cast<int>(std::ranges::count_if(
        game.players, [&](const Player& player) { return player.is_present() && player.team == team; }));
}

/// With a number after it if someone has it already.
std::string unique_name(const Game& game, const Player& player, std::string_view wanted) {
    std::string name = printable(wanted, max_name_bytes);
    name = name.find_first_not_of(' ') == std::string::npos ? "Player" : name;
    const bool is_taken = std::ranges::any_of(
        game.players, [&](const Player& other) { return other.id != player.id && other.name == name; });
    return is_taken
               ? printable(name, max_name_bytes - 3) + " " + std::to_string(static_cast<int>(player.id) + 1)
               : name;
}

void unseat(Game& game, Player& player) {
    game.events.emplace_back(PlayerActed{player.id, Deed::left, player.centre()});
    player = {.id = player.id, .presence = Presence::absent, .body = {.feet = player.body.feet}, .health = 0};
}

void seat(Game& game, Player& player, Presence presence, std::string_view name) {
    const Team team = size_of(game, Team::south) <= size_of(game, Team::north) ? Team::south : Team::north;
    player = new_player(player.id);
    player.presence = presence;
    player.name = unique_name(game, player, name);
    player.team = team;
    mode_rules[game.setup.mode].admit(game, player);
    game.events.emplace_back(PlayerActed{player.id, Deed::joined, player.centre()});
}

/// Of the larger team, so that the teams stay even.
Player& bot_to_spare(Game& game) {
    return *std::ranges::max_element(game.players, {}, [&](const Player& player) {
        return std::tuple(player.presence == Presence::bot, size_of(game, player.team), player.id);
    });
}

} // namespace

void update_seats(Game& game, std::span<const Command> commands) {
    for (Player& player : game.players) {
        const Command& command = commands[static_cast<std::size_t>(player.id)];
        if (player.is_present() && (command.leaves || (command.joins && player.presence == Presence::bot))) {
            unseat(game, player);
        }
        if (command.joins && player.is_present()) {
            player.name = unique_name(game, player, *command.joins);
        } else if (command.joins) {
            seat(game, player, Presence::person, *command.joins);
        }
    }
    const int wanted_bots =
        std::max(game.setup.bots + 1 - std::max(count_of_presence(game, Presence::person), 1), 0);
    while (count_of_presence(game, Presence::bot) > wanted_bots) {
        unseat(game, bot_to_spare(game));
    }
    for (Player& player : game.players) {
        if (!player.is_present() && count_of_presence(game, Presence::bot) < wanted_bots) {
            seat(game, player, Presence::bot, bot_names[static_cast<std::size_t>(player.id)]);
        }
    }
}

std::optional<PlayerId> seat_for_newcomer(const Game& game, std::span<const PlayerId> promised) {
    for (const Presence presence : {Presence::absent, Presence::bot}) {
        for (const Player& player : game.players) {
            if (player.presence == presence && std::ranges::find(promised, player.id) == promised.end()) {
                return player.id;
            }
        }
    }
    return std::nullopt;
}

int count_present(const Game& game) {
    return static_cast<int>(std::ranges::count_if(game.players, &Player::is_present));
}

bool are_opponents(const GameSetup& setup, const Player& a, const Player& b) {
    return mode_rules[setup.mode].is_versus && a.id != b.id && (!setup.has_teams || a.team != b.team);
}

void part_players(Game& game, WorldTime dt) {
    constexpr float personal_space = 0.8f;
    constexpr float stiffness = 90;
    for (Player& player : game.players) {
        for (const Player& other : game.players) {
            const Vec3 offset = player.body.feet - other.body.feet;
            const float overlap = personal_space - glm::length(horizontal(offset));
            if (player.id != other.id && player.is_alive() && other.is_alive() && overlap > 0 &&
                std::abs(offset.y) < other.shape().height) {
                const Vec3 away = horizontal(offset) == Vec3{} ? Vec3{player.id < other.id ? 1 : -1, 0, 0}
                                                               : direction_of(horizontal(offset));
                player.body.velocity += away * (overlap * stiffness * in_seconds(dt));
            }
        }
    }
}

void update_revivals(Game& game, WorldTime dt) {
    for (Player& player : game.players) {
        const Player* helper =
            player.is_present() && !player.is_alive() ? nearest_player(game, player.body.feet) : nullptr;
        const bool is_helped =
            helper != nullptr && glm::distance(helper->body.feet, player.body.feet) < revival_distance;
        player.revival = is_helped ? player.revival + dt : std::max(player.revival - dt, 0.0_s);
        if (player.revival >= revival_time) {
            player.revival = {};
            player.health = revived_health;
            empower(player, PowerUp::shield, arrival_shield);
            game.events.emplace_back(PlayerActed{player.id, Deed::revived, player.centre()});
        }
    }
}

void join_team(Game& game, Player& player) {
    const Player& mate = *std::ranges::max_element(game.players, {}, [&](const Player& other) {
        return std::tuple(other.id != player.id, other.is_alive(), other.is_present());
    });
    player.body = {.feet = mate.body.feet, .on_ground = false};
    player.crouching = mate.crouching;
    player.view = mate.view;
    player.upgrades = mate.upgrades;
    player.has_jetpack = mate.has_jetpack;
    player.bricks = mate.bricks;
    for (const Weapon weapon : all_of<Weapon>) {
        if (mate.guns[weapon].owned) {
            player.guns[weapon] = {.owned = true, .ammo = weapon_specs[weapon].capacity};
        }
    }
    empower(player, PowerUp::shield, arrival_shield);
}

void await_rematch(Game& game, std::span<const Command> commands) {
    bool are_all_ready = true;
    for (Player& player : game.players) {
        const Command& command = commands[static_cast<std::size_t>(player.id)];
        player.wants_rematch =
            player.wants_rematch || (command.jump && game.phase_time >= least_results_time);
        are_all_ready = are_all_ready && (player.wants_rematch || player.presence != Presence::person);
    }
    if (game.phase_time < (are_all_ready ? least_results_time : results_time)) {
        return;
    }
    Game next{.setup = game.setup,
              .rules = game.rules,
              .tick = game.tick,
              .round = game.setup.first_round,
              .last_id = game.last_id};
    for (const Player& player : game.players) {
        Player& again = next.players.emplace_back(player.is_present() ? new_player(player.id) : player);
        again.presence = player.presence;
        again.name = player.name;
        again.team = player.team;
    }
    mode_rules[next.setup.mode].begin(next);
    game = std::move(next);
}

} // namespace shardmaze
