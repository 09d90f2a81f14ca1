#include "shardmaze/app/command_line.hpp"
#include "shardmaze/app/options.hpp"
#include "shardmaze/core/image.hpp"
#include "shardmaze/maze/generator.hpp"
#include "support/catch.hpp"
#include "support/scratch_folder.hpp"

#include <nlohmann/json.hpp>

#include <sstream>

using namespace shardmaze;

namespace {

using Arguments = std::vector<std::string>;

struct Outcome {
    int status;
    std::string out;
    std::string errors;
};

Outcome run(const Arguments& arguments) {
    std::ostringstream out;
    std::ostringstream errors;
    const int status = run_command_line(arguments, out, errors);
    return {status, out.str(), errors.str()};
}

nlohmann::json simulate(Arguments arguments) {
    arguments.insert(arguments.begin(), "simulate");
    return nlohmann::json::parse(run(arguments).out);
}

} // namespace

TEST_CASE("maze prints only the grid") {
    CHECK(run({"maze", "--cells", "2x1"}).out == "#####\n#...#\n#####\n");
    CHECK(run({"maze", "--seed", "Blue", "--round", "010"}).out ==
          to_text(round_maze(Seed::parse("blue"), 10)));
    CHECK(run({"maze", "--seed", "5"}).out == run({"maze", "--seed", "5", "--cells", "7X7"}).out);
}

TEST_CASE("maze writes a picture that reads back the same, and refuses a blank one with the cause") {
    const ScratchFolder folder;
    const std::string file = to_utf8(folder / "maze.png");
    const Outcome written = run({"maze", "--seed", "3", "--round", "6", "--png", file});
    CHECK(run({"maze", "--maze", file}).out == written.out);
    CHECK(simulate({"--maze", file, "--mode", "chase", "--ticks", "100"}).at("score") > 0);
    CHECK(run({"simulate", "--maze", file, "--mode", "arena", "--ticks", "1"})
              .errors.ends_with("not in arena\n"));

    replace_file(folder / "maze.png",
                 encode_png({{50, 50}, std::vector<glm::u8vec4>(2500, glm::u8vec4{255})}));
    for (const Arguments& arguments : {Arguments{"maze", "--maze", file}, {file}, {"--maze", file}}) {
        const Outcome blank = run(arguments);
        CHECK(blank.status == 1);
        CHECK(blank.errors.starts_with("shardmaze: " + file + ": "));
    }
}

TEST_CASE("simulate prints one JSON object, the same for the same seed") {
    const Arguments arguments{"--seed", "7", "--ticks", "1000"};
    const nlohmann::json report = simulate(arguments);
    CHECK(report == simulate(arguments));
    CHECK(report.at("seed") == "7");
    CHECK(report.at("mode") == "rounds");
    CHECK(report.at("ticks") == 1000);
    CHECK(report.at("round") == 1);
    CHECK(report.at("players") == 1);
    CHECK(report.at("kills") > 0);
    CHECK(report.at("score") > 0);
    CHECK(report.at("hash") != simulate({"--seed", "7", "--ticks", "1001"}).at("hash"));
}

TEST_CASE("simulate stops when the game ends") {
    const nlohmann::json report = simulate(
        {"--seed", "1", "--mode", "Arena", "--difficulty", "hard", "--round", "9", "--ticks", "99999"});
    CHECK(report.at("game_over") == true);
    CHECK(report.at("ticks") < 99999);
}

TEST_CASE("With no seed a fresh one is used and reported") {
    const nlohmann::json report = simulate({"--ticks", "10"});
    CHECK(report.at("seed") != simulate({"--ticks", "10"}).at("seed"));
    CHECK(report == simulate({"--ticks", "10", "--seed", report.at("seed")}));
}

TEST_CASE("A seed is only ever text") {
    const std::string seed = GENERATE("%n%s{}", "../x \"y\"", "ж测试");
    CHECK(simulate({"--seed", seed, "--ticks", "1"}).at("seed") == seed);
}

TEST_CASE("verify prints what simulate did, and fails a damaged replay with one line") {
    const ScratchFolder folder;
    const std::string file = to_utf8(folder / "game");
    const Outcome played =
        run({"simulate", "--seed", "ж \"7\"", "--mode", "arena", "--ticks", "500", "--record", file});
    const Outcome verified = run({"verify", file});
    CHECK(verified.status == 0);
    CHECK(verified.out == played.out);

    std::string bytes = read_file(folder / "game", 1);
    ++bytes[bytes.size() / 2];
    replace_file(folder / "game", bytes);
    const Outcome damaged = run({"verify", file});
    CHECK(damaged.status == 1);
    CHECK(damaged.errors.starts_with("shardmaze: " + file + ": it is damaged after byte "));
}

TEST_CASE("A file that cannot be read or written gets one line that names it") {
    const ScratchFolder folder;
    replace_file(folder / "empty", "");
    const std::string file = to_utf8(folder / GENERATE("empty/inside", "empty", ""));
    const std::array<Arguments, 3> commands{
        {{"verify", file}, {file}, {"simulate", "--ticks", "9", "--record", file + "/no/such"}}};
    const Outcome outcome = run(commands[GENERATE(0, 1, 2)]);
    CAPTURE(outcome.errors);
    CHECK(outcome.status == 1);
    CHECK(std::ranges::count(outcome.errors, '\n') == 1);
    CHECK(outcome.errors.find("Jörg") != std::string::npos);
}

TEST_CASE("The daily seed is the date by UTC") {
    using namespace std::chrono;
    const sys_days day = year{2031} / March / 9;
    CHECK(Seed::daily(day).text() == "daily-2031-03-09");
    CHECK(Seed::daily(day + 23h + 59min) == Seed::daily(day));
}

TEST_CASE("A bad option gets one line that names it, and a non-zero status") {
    const auto [arguments, cause] = GENERATE(table<Arguments, std::string>(
        {{{"--frobnicate"}, "--frobnicate"},
         {{"--seed"}, "--seed"},
         {{"--seed", " "}, "empty"},
         {{"--seed", "\xff\xfe"}, "UTF-8"},
         {{"verify"}, "replay"},
         {{"--bots", "10"}, "from 0 to 9"},
         {{"--teams"}, "only for forts"},
         {{"simulate", "--limit", "10", "--ticks", "1"}, "--limit: it is only for forts"},
         {{"--seed", "5", "maze"}, "--seed: put it after maze"},
         {{"--bots", "2", "simulate", "--ticks", "1"}, "--bots: put it after simulate"},
         {{"--host", "1", "--join", "x"}, "excludes"},
         {{"--round", "0"}, "from 1 to 999"},
         {{"--round", "two\nlines"}, "--round"},
         {{"--round", "99999999999"}, "--round"},
         {{"--window", "800"}, "--window"},
         {{"--window", "1x1"}, "320x240"},
         {{"--quality", "ultra"}, "low|medium|high"},
         {{"--mode", "golf"}, "rounds|arena"},
         {{"--daily", "--seed", "1"}, "excludes"},
         {{"maze", "--cells", "0x5"}, "--cells"},
         {{"maze", "--cells", "99999x99999"}, "10000x10000"},
         {{"maze", "--cells", "5x5", "--round", "2"}, "excludes"},
         {{"simulate"}, "--ticks"},
         {{"simulate", "--ticks", "-1"}, "--ticks"}}));
    const Outcome outcome = run(arguments);
    CAPTURE(outcome.errors);
    CHECK(outcome.status == 2);
    CHECK(outcome.out.empty());
    CHECK(std::ranges::count(outcome.errors, '\n') == 1);
    CHECK(outcome.errors.find(cause) != std::string::npos);
}

TEST_CASE("--help and --version succeed") {
    CHECK(run({"--version"}).out.starts_with("shardmaze 0."));
    const Outcome help = run({"--help"});
    CHECK(help.status == 0);
    CHECK(help.out.find("--seed") != std::string::npos);
}
