#include "shardmaze/store/run_fields.hpp"

#include "shardmaze/importer/text_reader.hpp"

#include <fmt/format.h>

namespace shardmaze {
namespace {

/// Far above what play reaches, and far enough below the end of an int for play to go on from there.
constexpr int max_count = 1'000'000'000;
constexpr int max_round = GameSetup::max_round_reached;

void ticks_field(Form& form, std::string_view key, Ticks& ticks) {
    int count = ticks.count();
    form.number(key, count, 0, max_count / 4);
    ticks = Ticks{count};
}

std::string key_of(std::string_view section, Weapon weapon) {
    return fmt::format("{}.{}", section, lower_case(weapon_specs[weapon].name));
}

void fields(Form& form, Tally& tally) {
    form.count("tally.score", tally.score);
    form.number("tally.kills", tally.kills, 0, max_count);
    form.number("tally.head_kills", tally.head_kills, 0, max_count);
    form.number("tally.shots_fired", tally.shots_fired, 0, max_count);
    form.number("tally.blocks_broken", tally.blocks_broken, 0, max_count);
    form.number("tally.walls_built", tally.walls_built, 0, max_count);
    form.number("tally.damage_taken", tally.damage_taken, 0, max_count);
    form.number("tally.best_multiplier", tally.best_multiplier, 1, max_count);
    form.number("tally.coins", tally.coins, 0, max_count);
    int metres = static_cast<int>(tally.metres_run);
    form.number("tally.metres_run", metres, 0, max_count);
    tally.metres_run = static_cast<float>(metres);
    for (const Weapon weapon : all_of<Weapon>) {
        if (form.has(key_of("kills_with", weapon), tally.kills_with[weapon] > 0)) {
            form.number(key_of("kills_with", weapon), tally.kills_with[weapon], 0, max_count);
        }
    }
}

void upgrades_field(Form& form, Upgrades& upgrades) {
    std::vector<std::string> names;
    for (const Upgrade upgrade : all_of<Upgrade>) {
        if (upgrades[upgrade]) {
            names.push_back(lower_case(upgrade_specs[upgrade].name));
        }
    }
    form.list("player.upgrades", names, [&](const std::vector<std::string>& read) {
        for (const std::string& name : read) {
            upgrades[Form::member(names_in(upgrade_specs), name)] = true;
        }
    });
}

} // namespace

Standing standing_of(const GameSetup& setup) {
    if (setup.seats > 1) {
        return Standing::match;
    }
    if (setup.maze) {
        return Standing::own_maze;
    }
    return setup.first_round == 1 ? Standing::ranked : Standing::late_start;
}

Result result_of(const Game& game, PlayerId player) {
    const Tally& tally = game[player].tally;
    return {game.tick, game.round, tally.score, tally.kills, game.phase == Phase::over};
}

void fields(Form& form, GameSetup& setup) {
    form.text("seed", setup.seed.text(), [&](const std::string& text) { setup.seed = Seed::parse(text); });
    form.choice("mode", setup.mode, mode_names);
    form.choice("difficulty", setup.difficulty, difficulty_names);
    form.number("first_round", setup.first_round, 1, GameSetup::max_round);
    if (form.has("match", setup.seats > 1)) {
        form.number("match.seats", setup.seats, 2, GameSetup::max_seats);
        form.number("match.bots", setup.bots, 0, setup.seats - 1);
        form.flag("match.has_teams", setup.has_teams);
        form.number("match.kill_limit", setup.kill_limit, 1, max_count);
    }
    if (form.has("maze", static_cast<bool>(setup.maze))) {
        std::string name = setup.maze.name();
        form.line("maze.name", name);
        form.text("maze.tiles", setup.maze ? to_marked_text(plan_of(setup.maze.level())) : "",
                  [&](const std::string& text) {
                      setup.maze = {name, make_level(importer::read_maze_text(text))};
                  });
    }
}

void fields(Form& form, Result& result) {
    ticks_field(form, "ticks", result.ticks);
    form.number("round", result.round, 1, max_round);
    form.count("score", result.score);
    form.count("kills", result.kills);
    form.flag("game_over", result.game_over);
}

void fields(Form& form, Checkpoint& checkpoint) {
    fields(form, checkpoint.setup);
    if (checkpoint.setup.seats > 1) {
        throw std::runtime_error("a match cannot be continued");
    }
    form.number("round", checkpoint.round, 1, max_round);
    ticks_field(form, "ticks", checkpoint.tick);
    form.number("player.health", checkpoint.health, 1, max_count);
    form.count("player.armour", checkpoint.armour);
    form.count("player.bricks", checkpoint.bricks);
    form.choice("player.weapon", checkpoint.weapon, names_in(weapon_specs));
    upgrades_field(form, checkpoint.upgrades);
    for (const Weapon weapon : all_of<Weapon>) {
        std::optional<int>& ammo = checkpoint.ammo[weapon];
        if (form.has(key_of("ammo", weapon), ammo.has_value())) {
            form.count(key_of("ammo", weapon), ammo.emplace(ammo.value_or(0)));
        }
    }
    fields(form, checkpoint.tally);
}

} // namespace shardmaze
