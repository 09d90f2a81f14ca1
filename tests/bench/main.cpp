#include "balance.hpp"
#include "frame.hpp"
#include "horde.hpp"
#include "link.hpp"
#include "menus.hpp"
#include "path.hpp"
#include "replay.hpp"
#include "shardmaze/app/option_types.hpp"
#include "soak.hpp"
#include "sounds.hpp"

#include <SDL.h>
#include <nlohmann/json.hpp>

#include <iostream>

using namespace shardmaze;

namespace {

/// A command whose options live as long as it does, and whose result is printed.
template <class Options>
std::pair<CLI::App&, Options&> add_command(CLI::App& app, const std::string& name, const std::string& help,
                                           Options defaults, auto measure) {
    const auto options = std::make_shared<Options>(std::move(defaults));
    CLI::App& command = *app.add_subcommand(name, help);
    command.callback([options, measure] { std::cout << measure(*options).dump() << '\n'; });
    return {command, *options};
}

PlayOptions usual_play() {
    return {.setup = {.seed = Seed(1), .first_round = 3},
            .autoplay = true,
            .ticks = 30 * ticks_per_second,
            .window_size = Point{1280, 720},
            .quality = Quality::medium};
}

void add_frame_command(CLI::App& app) {
    const auto [command, options] = add_command(
        app, "frame", "Time the frame loop over 1,800 ticks of autopilot combat (seed 1, round 3, medium)",
        FrameOptions{usual_play()}, measure_frames);
    add_game_options(command, options.play.setup, options.play.skill);
    add_graphics_options(command, options.play);
    add_number(command, "--ticks", options.play.ticks, 2, 1'000'000, "How many frames");
    add_number(command, "--horde", options.horde, 1, 100'000,
               "Keep this many enemies alive, and the player shielded");
    add_number(command, "--shards", options.shards, 1, 100'000,
               "Shatter enemies until this many shards are drawn");
}

void add_soak_command(CLI::App& app) {
    const auto [command, options] =
        add_command(app, "soak", "Follow the memory through an hour of play", usual_play(),
                    [](const PlayOptions& play) { return measure_soak(play, 60); });
    add_game_options(command, options.setup, options.skill);
    add_graphics_options(command, options);
}

void add_menus_command(CLI::App& app) {
    const auto [command, files] =
        add_command(app, "menus", "Time the title screen's pages, on low", 20, [](int count) {
            return measure_menus({.window_size = Point{1280, 720}, .quality = Quality::low}, count);
        });
    add_number(command, "--files", files, 1, 100'000,
               "How many saved runs, scores and replays; 20 if not given");
}

void add_sounds_command(CLI::App& app) {
    add_command(app, "sounds", "Time the synthesis of effects and music", std::monostate{},
                [](std::monostate) { return measure_sounds(); });
}

void add_path_command(CLI::App& app) {
    struct Options {
        std::optional<std::filesystem::path> map;
        std::optional<std::filesystem::path> scenario;
        int queries = std::numeric_limits<int>::max();
    };
    const auto [command, options] = add_command(
        app, "path", "Time the pathfinder on a Moving AI scenario", Options{}, [](const Options& given) {
            return measure_paths(given.map.value_or(""), given.scenario.value_or(""), given.queries);
        });
    add_path(command, "map", "MAP", options.map, "The map")->required();
    add_path(command, "scenario", "SCEN", options.scenario, "Its queries")->required();
    add_number(command, "--queries", options.queries, 1, 10'000'000,
               "Take about this many, evenly spread; all if not given");
}

void add_horde_command(CLI::App& app) {
    const auto [command, count] =
        add_command(app, "horde", "Time whole ticks with N Stalkers after a moving player", 0,
                    [](int enemies) { return measure_horde(enemies, 20 * ticks_per_second); });
    add_number(command, "N", count, 1, 100'000, "How many")->required();
}

void add_replay_command(CLI::App& app) {
    const auto [command, file] = add_command(app, "replay", "Time opening, seeking in and verifying a replay",
                                             std::optional<std::filesystem::path>(), [](const auto& path) {
                                                 return measure_replay(path.value_or(""));
                                             });
    add_path(command, "file", "FILE", file, "The replay")->required();
}

void add_link_command(CLI::App& app) {
    const auto [command, enemies] = add_command(
        app, "link", "Measure traffic and lag with ten players on a simulated bad link", 0, measure_link);
    add_number(command, "--enemies", enemies, 0, 4000, "Play Arena among this many, and not Forts");
}

void add_balance_command(CLI::App& app) {
    const auto [command, options] = add_command(app, "balance", "Sum up the autopilot's runs on many seeds",
                                                BalanceOptions{}, measure_balance);
    add_choice(command, "--mode", options.setup.mode, mode_names, "Rounds if not given");
    add_choice(command, "--difficulty", options.setup.difficulty, difficulty_names, "Normal if not given");
    add_choice(command, "--skill", options.skill, skill_names, "Regular if not given");
    add_choice(command, "--tactic", options.tactic, tactic_names, "Roam if not given");
    add_number(command, "--seeds", options.seeds, 1, 100'000, "Play seeds 1 to N; 100 if not given");
    add_number(command, "--last-round", options.last_round, 1, GameSetup::max_round,
               "Stop after this round; 30 if not given");
    add_choice(command, "--only-upgrade", options.only_upgrade, names_in(upgrade_specs),
               "Have this from the start, and no others");
    command.add_flag("--no-upgrades", options.no_upgrades, "Never take one");
    add_choice(command, "--only-weapon", options.only_weapon, names_in(weapon_specs),
               "Have this and the Pulse, and no others");
}

} // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): only a mistake in declaring the options throws.
int main(int argc, char** argv) {
    CLI::App app("Measures Shardmaze. Each command prints one JSON object.", "shardmaze-bench");
    app.require_subcommand(1);
    for (const auto add :
         {add_frame_command, add_soak_command, add_menus_command, add_sounds_command, add_path_command,
          add_horde_command, add_replay_command, add_link_command, add_balance_command}) {
        add(app);
    }
    return run_app(app, {argv + 1, argv + argc}, std::cout, std::cerr);
}
