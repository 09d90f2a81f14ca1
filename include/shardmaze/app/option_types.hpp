#pragma once

#include "shardmaze/app/options.hpp"
#include "shardmaze/core/text.hpp"

#include <CLI/CLI.hpp>
#include <fmt/ranges.h>

#include <algorithm>

namespace shardmaze {

// The kinds of option that the game and the benchmark share. Each refuses a bad value with a line that says
// what it takes.

/// `read` stores the value, or throws std::invalid_argument with the reason.
CLI::Option* add_parsed(CLI::App& app, const std::string& name, const std::string& type,
                        const std::string& help, const std::function<void(const std::string&)>& read);

CLI::Option* add_path(CLI::App& app, const std::string& name, const std::string& type,
                      std::optional<std::filesystem::path>& path, const std::string& help);
CLI::Option* add_seed(CLI::App& app, Seed& seed);
CLI::Option* add_size(CLI::App& app, const std::string& name, std::optional<Point>& size, Point least,
                      int most, const std::string& help);

CLI::Option* add_number(CLI::App& app, const std::string& name, auto& number, int least, int most,
                        const std::string& help) {
    // CLI11's own conversion would read 010 as eight.
    return add_parsed(app, name, "N", help, [&number, least, most](const std::string& text) {
        const std::optional<int> parsed = parse_number(text, least, most);
        if (!parsed) {
            throw std::invalid_argument(
                fmt::format("'{}' is not a whole number from {} to {}", text, least, most));
        }
        const int value = *parsed;
        number = value;
    });
}

template <class Enum>
CLI::Option* add_choice(CLI::App& app, const std::string& name, auto& choice,
                        const EnumArray<Enum, std::string_view>& names, const std::string& help) {
    const std::string choices = fmt::format("{}", fmt::join(names.rows, "|"));
    return add_parsed(app, name, choices, help, [&choice, names, choices](const std::string& text) {
        const std::optional<Enum> found = find_named(names, text);
        if (!found) {
            throw std::invalid_argument(fmt::format("'{}' is not one of {}", text, choices));
        }
        const Enum member = *found;
        choice = member;
    });
}

/// --seed, --daily, --mode, --difficulty, --round, --maze and --skill.
void add_game_options(CLI::App& app, GameSetup& setup, Skill& skill);
/// --window, --quality and --render-scale.
void add_graphics_options(CLI::App& app, PlayOptions& options);

/// Parses, which runs the chosen command's callback. Returns the exit status: 2 for a bad option and 1 for
/// any other failure, each after one line on `errors`.
int run_app(CLI::App& app, std::vector<std::string> arguments, std::ostream& out, std::ostream& errors);

} // namespace shardmaze
