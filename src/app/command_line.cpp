#include "shardmaze/app/command_line.hpp"

#include "shardmaze/app/client.hpp"
#include "shardmaze/app/option_types.hpp"
#include "shardmaze/app/report.hpp"
#include "shardmaze/maze/generator.hpp"

namespace shardmaze {
namespace {

constexpr int max_ticks = 24 * 60 * 60 * ticks_per_second;

Game simulate(const PlayOptions& options) {
    Game game = new_game(options.setup);
    Autopilot autopilot(options.setup.seed, PlayerId{}, options.skill);
    while (game.tick.count() < options.ticks && game.phase != Phase::over) {
        const Command command = autopilot.command(game);
        step(game, {&command, 1});
    }
    return game;
}

void play(const PlayOptions& options, std::ostream& out) {
    Client client(options, options.screenshot ? Pacing::tick_per_frame : Pacing::real_time);
    if (options.screenshot) {
        save_png(client.picture_at(Ticks{options.ticks.value_or(0)}), *options.screenshot);
    } else {
        while (client.run_frame()) {
        }
    }
    out << report_of(client.game()) << '\n';
}

void add_play_options(CLI::App& app, PlayOptions& options) {
    add_game_options(app, options.setup, options.skill);
    app.add_flag("--autoplay", options.autoplay, "Let the autopilot play");
}

} // namespace

int run_command_line(std::vector<std::string> arguments, std::ostream& out, std::ostream& errors) {
    PlayOptions options;
    std::optional<Point> cells;

    CLI::App app("A first-person shooter in mazes that break. With no command, it opens a window and plays.",
                 "shardmaze");
    app.set_version_flag("--version", "shardmaze " SHARDMAZE_VERSION);
    app.require_subcommand(0, 1);
    add_play_options(app, options);
    add_graphics_options(app, options);
    add_number(app, "--ticks", options.ticks, 0, max_ticks, "Stop at this tick; there are 60 in a second");
    add_parsed(app, "--screenshot", "FILE", "Save the picture at that tick as a PNG, and exit",
               [&](const std::string& name) { options.screenshot = utf8_path(name); });
    app.callback([&] {
        if (app.get_subcommands().empty()) {
            play(options, out);
        }
    });

    CLI::App& maze = *app.add_subcommand("maze", "Print a maze: # is wall and . is floor");
    add_seed(maze, options.setup.seed);
    CLI::Option* round = add_number(maze, "--round", options.setup.first_round, 1, GameSetup::max_round,
                                    "The maze of this round; 1 if not given");
    add_size(maze, "--cells", cells, {1, 1}, max_cells_a_side, "A perfect maze of this many cells")
        ->excludes(round);
    maze.callback([&] {
        const GameSetup& setup = options.setup;
        out << to_text(cells ? perfect_maze(setup.seed, *cells) : round_maze(setup.seed, setup.first_round));
    });

    CLI::App& simulation = *app.add_subcommand(
        "simulate", "Let the autopilot play with no window, and print the result as JSON");
    add_play_options(simulation, options);
    add_number(simulation, "--ticks", options.ticks, 0, max_ticks, "Stop at this tick, or when the game ends")
        ->required();
    simulation.callback([&] { out << report_of(simulate(options)) << '\n'; });

    return run_app(app, std::move(arguments), out, errors);
}

} // namespace shardmaze
