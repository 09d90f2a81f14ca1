#include "shardmaze/app/option_types.hpp"

#include "shardmaze/app/open_file.hpp"

namespace shardmaze {

CLI::Option* add_parsed(CLI::App& app, const std::string& name, const std::string& type,
                        const std::string& help, const std::function<void(const std::string&)>& read) {
    const auto read_or_refuse = [name, read](const std::string& text) {
        try {
            read(text);
        } catch (const std::invalid_argument& error) {
            throw CLI::ValidationError(name, error.what());
        }
    };
    return app.add_option_function<std::string>(name, read_or_refuse, help)->type_name(type);
}

CLI::Option* add_path(CLI::App& app, const std::string& name, const std::string& type,
                      std::optional<std::filesystem::path>& path, const std::string& help) {
    return add_parsed(app, name, type, help, [&path](const std::string& text) {
        if (text.empty()) {
            throw std::invalid_argument("a name cannot be empty");
        }
        path = utf8_path(text);
    });
}

CLI::Option* add_seed(CLI::App& app, Seed& seed) {
    return add_parsed(app, "--seed", "S", "A number or any word; a fresh one if not given",
                      [&seed](const std::string& text) { seed = Seed::parse(text); });
}

CLI::Option* add_size(CLI::App& app, const std::string& name, std::optional<Point>& size, Point least,
                      int most, const std::string& help) {
    return add_parsed(app, name, "WxH", help, [&size, least, most](std::string_view text) {
        const std::size_t cross = text.find_first_of("xX");
        const auto width = parse_number(text.substr(0, cross), least.x, most);
        const auto height = cross == std::string_view::npos
                                ? std::nullopt
                                : parse_number(text.substr(cross + 1), least.y, most);
        if (!width || !height) {
            throw std::invalid_argument(
                fmt::format("'{}' is not a size from {}x{} to {}x{}", text, least.x, least.y, most, most));
        }
        size = Point{*width, *height};
    });
}

void add_game_options(CLI::App& app, GameSetup& setup, Skill& skill) {
    CLI::Option* seed = add_seed(app, setup.seed);
    app.add_flag_callback(
           "--daily", [&setup] { setup.seed = Seed::daily(); }, "Use today's seed, which everyone shares")
        ->excludes(seed);
    add_choice(app, "--mode", setup.mode, mode_names, "What to play; rounds if not given");
    add_choice(app, "--difficulty", setup.difficulty, difficulty_names, "Normal if not given");
    add_number(app, "--round", setup.first_round, 1, GameSetup::max_round,
               "Start at this round, or this stage of Arena");
    add_parsed(app, "--maze", "FILE", "Play Rounds or Chase in this picture or text of a maze",
               [&setup](const std::string& name) { setup.maze = read_maze_to_play(utf8_path(name)); });
    add_choice(app, "--skill", skill, skill_names, "How well the autopilot plays");
}

void add_graphics_options(CLI::App& app, PlayOptions& options) {
    add_size(app, "--window", options.window_size, least_window_size, max_window_side, "The window's size");
    add_choice(app, "--quality", options.quality, quality_names, "As in the settings if not given");
    const Dial scale = DisplaySettings{}.render_scale;
    add_number(app, "--render-scale", options.scale_percent, scale.least, scale.most,
               "Scale the 3D view's resolution by this percentage");
}

int run_app(CLI::App& app, std::vector<std::string> arguments, std::ostream& out, std::ostream& errors) {
    const auto complain = [&](std::string message) {
        std::ranges::replace(message, '\n', ' ');
        errors << app.get_name() << ": " << message << '\n';
    };
    try {
        std::ranges::reverse(arguments);
        app.parse(arguments);
        if (!out.flush()) {
            throw std::runtime_error("cannot write to standard output");
        }
        return 0;
    } catch (const CLI::Success& help_or_version) {
        return app.exit(help_or_version, out, errors);
    } catch (const CLI::ParseError& error) {
        complain(error.what() + std::string(" (see --help)"));
        return 2;
    } catch (const std::exception& error) {
        complain(error.what());
        return 1;
    }
}

} // namespace shardmaze
