#include "balance.hpp"
#include "frame.hpp"
#include "link.hpp"
#include "replay.hpp"
#include "shardmaze/app/option_types.hpp"

#include <SDL.h>
#include <nlohmann/json.hpp>

#include <iostream>

using namespace shardmaze;

namespace {

void add_frame_command(CLI::App& app, PlayOptions& options) {
    options = {.setup = {.seed = Seed(1), .first_round = 3},
               .autoplay = true,
               .ticks = 30 * ticks_per_second,
               .window_size = Point{1280, 720},
               .quality = Quality::medium};
    CLI::App& command = *app.add_subcommand(
        "frame", "Time the frame loop over 1,800 ticks of autopilot combat (seed 1, round 3, medium)");
    add_game_options(command, options.setup, options.skill);
    add_graphics_options(command, options);
    add_number(command, "--ticks", options.ticks, 2, 1'000'000, "How many frames");
    command.callback([&options] { std::cout << measure_frames(options).dump() << '\n'; });
}

void add_replay_command(CLI::App& app, std::optional<std::filesystem::path>& file) {
    CLI::App& command = *app.add_subcommand("replay", "Time opening, seeking in and verifying a replay");
    add_path(command, "file", "FILE", file, "The replay")->required();
    command.callback([&file] { std::cout << measure_replay(file.value_or("")).dump() << '\n'; });
}

void add_balance_command(CLI::App& app, BalanceOptions& options) {
    CLI::App& command = *app.add_subcommand("balance", "Sum up the autopilot's runs on many seeds");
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
    command.callback([&options] { std::cout << measure_balance(options).dump() << '\n'; });
}

} // namespace

// NOLINTNEXTLINE(bugprone-exception-escape): only a mistake in declaring the options throws.
int main(int argc, char** argv) {
    CLI::App app("Measures Shardmaze. Each command prints one JSON object.", "shardmaze-bench");
    app.require_subcommand(1);
    PlayOptions frame;
    BalanceOptions balance;
    std::optional<std::filesystem::path> replay;
    add_frame_command(app, frame);
    add_replay_command(app, replay);
    int enemies = 0;
    CLI::App& link =
        *app.add_subcommand("link", "Measure traffic and lag with ten players on a simulated bad link");
    add_number(link, "--enemies", enemies, 0, 4000, "Play Arena among this many, and not Forts");
    link.callback([&enemies] { std::cout << measure_link(enemies).dump() << '\n'; });
    add_balance_command(app, balance);
    return run_app(app, {argv + 1, argv + argc}, std::cout, std::cerr);
}
