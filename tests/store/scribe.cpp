// Stores numbered settings, runs and scores through the game's own code, for kill_while_saving.
//   scribe write DIR FIRST COUNT   prints each number once all three are stored
//   scribe check DIR NUMBER SCORES fails unless all are whole and at least as new as NUMBER, with that many
//   scores
#include "shardmaze/store/profile.hpp"

#include <iostream>

using namespace shardmaze;

namespace {

void write(const DataFolder& folder, int first, int count) {
    for (int number = first; number < first + count; ++number) {
        save_settings(folder, {.display = {.window_size = {number, number}}});
        save_run(folder, {GameId::of("run"), "", Standing::ranked, {.round = 2, .tick = Ticks{number}}});
        add_score(folder, {GameId::fresh(), {}, {.score = number}, ""});
        std::cout << number << '\n' << std::flush;
    }
}

bool check(const DataFolder& folder, int number, std::size_t least_scores) {
    Profile profile(folder);
    const std::vector<Score> scores = profile.scores();
    const bool is_whole = profile.settings().display.window_size.x >= number &&
                          profile.runs().at(0).checkpoint.tick.count() >= number &&
                          profile.runs().at(0).standing == Standing::ranked &&
                          scores.size() >= least_scores && scores.at(0).result.score >= number;
    return is_whole && profile.take_problems().empty();
}

} // namespace

int main(int argc, char** argv) try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    const DataFolder folder(utf8_path(arguments.at(1)));
    if (arguments.at(0) == "check") {
        return check(folder, std::stoi(arguments.at(2)), std::stoul(arguments.at(3))) ? 0 : 1;
    }
    write(folder, std::stoi(arguments.at(2)), std::stoi(arguments.at(3)));
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
