#include "shardmaze/app/command_line.hpp"

#include "shardmaze/app/client.hpp"
#include "shardmaze/app/open_file.hpp"
#include "shardmaze/app/option_types.hpp"
#include "shardmaze/app/report.hpp"
#include "shardmaze/app/simulate.hpp"
#include "shardmaze/importer/drawing.hpp"
#include "shardmaze/maze/generator.hpp"
#include "shardmaze/replay/verify.hpp"

namespace shardmaze {
namespace {

constexpr int max_ticks = 24 * 60 * 60 * ticks_per_second;

void verify_file(const std::filesystem::path& file, std::ostream& out) {
    const Verdict verdict = verify(Replay::load(file));
    if (verdict.game) {
        out << report_of(*verdict.game, verdict.viewer) << '\n';
    }
    if (verdict.fault) {
        throw std::runtime_error(fmt::format("{}: {}", to_utf8(file), *verdict.fault));
    }
}

void play(const PlayOptions& options, std::ostream& out, std::ostream& errors) {
    Client client(options, options.screenshot ? Pacing::tick_per_frame : Pacing::real_time, errors);
    if (options.screenshot) {
        save_png(client.picture_after(Ticks{options.ticks.value_or(0)}), *options.screenshot);
    } else {
        while (client.run_frame()) {
        }
    }
    if (const Session* session = client.session()) {
        out << report_of(session->game(), session->seat()) << '\n';
    }
}

void add_play_options(CLI::App& app, PlayOptions& options) {
    add_game_options(app, options.setup, options.skill);
    app.add_flag("--autoplay", options.autoplay, "Let the autopilot play");
    add_path(app, "--record", "FILE", options.record, "Write the game's replay here");
    add_path(app, "--data-dir", "DIR", options.data_dir,
             "Keep settings, saved runs, scores and replays here");

    add_number(app, "--bots", options.setup.bots, 0, GameSetup::max_seats - 1,
               "Bots that play too; 5 in Forts alone, and otherwise none");
    app.add_flag("--teams", options.setup.has_teams, "Play Forts in two teams");
    add_number(app, "--limit", options.setup.kill_limit, 1, 100'000,
               "The kills that win Forts; 25, or 75 for teams");
    const auto add_text = [&](const std::string& name, const std::string& type, auto& value,
                              const std::string& help) {
        return add_parsed(app, name, type, help, [&value](const std::string& text) { value = text; });
    };
    CLI::Option* host =
        add_number(app, "--host", options.host_port, 1, UINT16_MAX, "Host a match on this UDP port");
    add_text("--join", "HOST:PORT", options.join, "Join the match there")->excludes(host);
    add_text("--bind", "ADDRESS", options.bind, "Listen only on this address of this machine");
    add_text("--name", "NAME", options.name, "What the others see you as");
    add_text("--password", "WORDS", options.password, "The match's password");
}

/// Gives a game that others play in its seats.
void settle_match(const CLI::App& app, PlayOptions& options) {
    GameSetup& setup = options.setup;
    const bool is_forts = mode_rules[setup.mode].is_versus;
    if (is_forts && !options.host_port && app.count("--bots") == 0) {
        setup.bots = GameSetup::usual_bots;
    }
    if (is_forts || options.host_port || setup.bots > 0) {
        setup.seats = GameSetup::max_seats;
    }
    if (app.count("--limit") == 0) {
        setup.kill_limit = usual_kill_limit(setup.has_teams);
    }
    for (const char* option : {"--teams", "--limit"}) {
        if (app.count(option) > 0 && !is_forts) {
            throw CLI::ValidationError(option, "it is only for forts");
        }
    }
    if (options.screenshot && options.join) {
        throw CLI::ValidationError("--screenshot", "it cannot be used with --join");
    }
}

/// False if the options say only where things go and how they look.
bool asks_for_a_game(const CLI::App& app) {
    constexpr std::array neutral{"--data-dir", "--window", "--quality", "--render-scale", "--name", "--bind"};
    return std::ranges::any_of(app.parse_order(), [&](const CLI::Option* option) {
        return std::ranges::find(neutral, option->get_name()) == neutral.end();
    });
}

struct MazeOptions {
    GameSetup setup{.seed = Seed::fresh()};
    std::optional<Point> cells;
    std::optional<std::filesystem::path> file;
    std::optional<std::filesystem::path> png;
};

Maze maze_for(const MazeOptions& options) {
    if (options.file) {
        return read_maze_plan(*options.file).maze;
    }
    return options.cells ? perfect_maze(options.setup.seed, *options.cells)
                         : round_maze(options.setup.seed, options.setup.first_round);
}

void add_maze_command(CLI::App& app, MazeOptions& options, std::ostream& out) {
    CLI::App& command = *app.add_subcommand("maze", "Print a maze: # is wall and . is floor");
    add_seed(command, options.setup.seed);
    CLI::Option* round = add_number(command, "--round", options.setup.first_round, 1, GameSetup::max_round,
                                    "The maze of this round; 1 if not given");
    CLI::Option* cells = add_size(command, "--cells", options.cells, {1, 1}, max_cells_a_side,
                                  "A perfect maze of this many cells")
                             ->excludes(round);
    add_path(command, "--maze", "FILE", options.file, "The grid of this picture or text, as it is read")
        ->excludes(round, cells);
    add_path(command, "--png", "FILE", options.png, "Write it as a picture too");
    command.callback([&options, &out] {
        const Maze maze = maze_for(options);
        if (options.png && std::max(maze.size().x, maze.size().y) > max_tiles_a_side) {
            throw std::runtime_error(
                fmt::format("--png takes mazes of up to {} tiles a side", max_tiles_a_side));
        }
        if (options.png) {
            save_png(importer::draw_maze(maze), *options.png);
        }
        out << to_text(maze);
    });
}

} // namespace

int run_command_line(std::vector<std::string> arguments, std::ostream& out, std::ostream& errors) {
    PlayOptions options;
    CLI::App app("A first-person shooter in mazes that break. With no arguments, it opens its title screen.",
                 "shardmaze");
    app.set_version_flag("--version", "shardmaze " SHARDMAZE_VERSION);
    app.require_subcommand(0, 1);
    std::optional<std::filesystem::path> file;
    add_path(app, "file", "FILE", file, "A replay to watch, or a picture or text of a maze to play");
    add_play_options(app, options);
    add_graphics_options(app, options);
    add_number(app, "--ticks", options.ticks, 0, max_ticks,
               "Stop after this many ticks; there are 60 in a second");
    add_path(app, "--screenshot", "FILE", options.screenshot,
             "Save the picture at that tick as a PNG, and exit");
    app.callback([&] {
        if (app.get_subcommands().empty()) {
            // Before the window opens, so that a bad file is refused at once and with no display.
            if (file && is_replay_file(*file)) {
                options.replay = Replay::load(*file);
            } else if (file) {
                options.setup.maze = read_maze_to_play(*file);
            }
            settle_match(app, options);
            options.shows_title = !asks_for_a_game(app);
            play(options, out, errors);
        }
    });

    MazeOptions maze;
    add_maze_command(app, maze, out);

    CLI::App& simulation = *app.add_subcommand(
        "simulate", "Let the autopilot play with no window, and print the result as JSON");
    add_play_options(simulation, options);
    add_number(simulation, "--ticks", options.ticks, 0, max_ticks, "Stop at this tick, or when the game ends")
        ->required();
    simulation.callback([&] {
        settle_match(simulation, options);
        simulate(options, out);
    });

    CLI::App& verification = *app.add_subcommand(
        "verify", "Simulate a replay's commands again, and fail unless they give what it claims");
    add_path(verification, "replay", "FILE", file, "The replay")->required();
    verification.callback([&] { verify_file(file.value_or(""), out); });

    for (CLI::App* command : app.get_subcommands({})) {
        command->preparse_callback([&app, command](std::size_t /*arguments_left*/) {
            if (!app.parse_order().empty()) {
                throw CLI::ValidationError(app.parse_order().front()->get_name(),
                                           "put it after " + command->get_name());
            }
        });
    }
    return run_app(app, std::move(arguments), out, errors);
}

} // namespace shardmaze
