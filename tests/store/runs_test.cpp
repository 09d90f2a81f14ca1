#include "shardmaze/replay/verify.hpp"
#include "shardmaze/store/replay_shelf.hpp"
#include "support/catch.hpp"
#include "support/kept_game.hpp"

using namespace shardmaze;

namespace {

GameId play_to_round(KeptGames& games, Session& session, int round) {
    return games.play(session,
                      [&](const Game& game) { return game.round == round && game.round_time > 3.0_s; });
}

void edit(const std::filesystem::path& file, std::string_view from, std::string_view to) {
    std::string text = read_file(file, 1);
    REQUIRE(text.find(from) != std::string::npos);
    replace_file(file, text.replace(text.find(from), from.size(), to));
}

Score score_of(int points, Difficulty difficulty = Difficulty::normal) {
    return {GameId::fresh(),
            {.seed = Seed::parse("ж \"%n\" \\"), .difficulty = difficulty},
            {.score = points},
            "2031-03-09 10:00:00"};
}

} // namespace

TEST_CASE("A run is saved at each round's start, and goes on with all that the player carried") {
    KeptGames games;
    SoloSession first({.seed = Seed(2)}, std::nullopt);
    std::optional<Game> at_start;
    games.play(first, [&](const Game& game) {
        if (game.round == 3 && !at_start) {
            at_start = game;
        }
        return game.round == 3 && game.round_time > 5.0_s;
    });
    const std::vector<SavedRun> runs = games.profile.runs();
    REQUIRE(runs.size() == 1);
    CHECK(runs.front().standing == Standing::ranked);

    const Game resumed = resume_game(runs.front().checkpoint);
    const Game expected = at_start.value_or(Game{});
    CHECK(checkpoint_of(resumed) == checkpoint_of(expected));
    CHECK(resumed.round == 3);
    CHECK(resumed.players.front().tally.score > 0);
    CHECK(resumed.world.stamp() == expected.world.stamp());
    CHECK(enemies_left(resumed) == enemies_left(expected));
}

TEST_CASE("A continued run adds to its replay, which verifies. Death ends the run and ranks it") {
    KeptGames games;
    SoloSession first({.seed = Seed(2)}, std::nullopt);
    const int first_length = Replay(games.replay_bytes(play_to_round(games, first, 2))).length();
    SoloSession second(games.profile.runs().at(0), std::nullopt);
    play_to_round(games, second, 3);
    REQUIRE(games.profile.runs().size() == 1);
    CHECK(games.profile.scores().empty());

    SoloSession third(games.profile.runs().at(0), std::nullopt);
    const GameId id = games.die(third);
    CHECK(games.profile.runs().empty());
    CHECK(games.profile.replays() == std::vector{games.replay_file(id)});
    const Score score = games.profile.scores().at(0);
    CHECK(score.id == id);
    CHECK(score.result.score == third.game().players.front().tally.score);

    const Replay replay(games.replay_bytes(id));
    CHECK(replay.openings().size() == 3);
    CHECK(replay.length() > first_length);
    CHECK(verify(replay).fault == std::nullopt);
}

TEST_CASE("An edited save goes on unranked and its replay fails, but a comment or CRLF is no edit") {
    KeptGames games;
    SoloSession first({.seed = Seed(2)}, std::nullopt);
    const auto file = games.profile.folder().file(Shelf::runs, play_to_round(games, first, 2).text());
    edit(file, "\n[player]\n", "\r\n# Me\r\n[player]\r\n");
    CHECK(games.profile.runs().at(0).standing == Standing::ranked);

    edit(file, "armour = ", "armour = 1");
    SoloSession second(games.profile.runs().at(0), std::nullopt);
    CHECK(second.standing() == Standing::edited);
    const GameId id = games.die(second);
    CHECK(games.profile.scores().empty());
    CHECK(verify(Replay(games.replay_bytes(id))).fault ==
          "it goes on from a saved run that its commands do not lead to");
}

TEST_CASE("Neither the autopilot nor a late start is ranked") {
    KeptGames games;
    SoloSession late({.seed = Seed(1), .first_round = 20}, std::nullopt);
    games.die(late);
    SoloSession autopilot({.seed = Seed(1), .mode = Mode::arena, .difficulty = Difficulty::hard},
                          Skill::novice);
    games.die(autopilot);
    CHECK(games.profile.scores().empty());
    CHECK(games.profile.replays().size() == 2);
}

TEST_CASE("A new run replaces only a saved run that has cleared no round") {
    KeptGames games;
    SoloSession far({.seed = Seed(2)}, std::nullopt);
    const GameId far_id = play_to_round(games, far, 2);
    games.play({.seed = Seed(3)}, 10);
    const GameId latest = games.play({.seed = Seed(4)}, 10);
    const std::vector<SavedRun> runs = games.profile.runs();
    REQUIRE(runs.size() == 2);
    CHECK(runs[0].id == latest);
    CHECK(runs[1].id == far_id);
}

TEST_CASE("A damaged or newer saved run or score gets a message, and is kept with its replay") {
    const Shelf shelf = GENERATE(Shelf::runs, Shelf::scores);
    const auto [from, to] = GENERATE(table<std::string, std::string>(
        {{"format = 1", "format = 99"}, {"seed = ", "seed "}, {"round = 1", ""}}));
    KeptGames games;
    SoloSession session({.seed = Seed(1)}, std::nullopt);
    const GameId id = shelf == Shelf::runs ? games.play({.seed = Seed(1)}, 5) : games.die(session);
    const auto file = games.profile.folder().file(shelf, id.text());
    edit(file, from, to);
    const std::string damaged = read_file(file, 1);

    CHECK(games.profile.runs().empty());
    CHECK(games.profile.scores().empty());
    CHECK(games.profile.take_problems().at(0).starts_with(to_utf8(file) + " is left as it is: "));
    for (std::size_t game = 0; game <= recent_replay_count; ++game) {
        games.play({.seed = Seed(game)}, 1);
    }
    CHECK(read_file(file, 1) == damaged);
    CHECK(std::filesystem::exists(games.replay_file(id)));
}

TEST_CASE("Each mode and difficulty has its own ten best") {
    KeptGames games;
    const DataFolder& folder = games.profile.folder();
    for (int points = 1; points <= 30; ++points) {
        add_score(folder, score_of(points * 7 % 31));
    }
    add_score(folder, score_of(1, Difficulty::hard));
    std::vector<int> best;
    for (const Score& score : score_table(games.profile.scores(), Mode::rounds, Difficulty::normal)) {
        best.push_back(score.result.score);
        CHECK(score.setup == score_of(0).setup);
    }
    CHECK(best == std::vector{30, 29, 28, 27, 26, 25, 24, 23, 22, 21});
    CHECK(score_table(games.profile.scores(), Mode::rounds, Difficulty::hard).size() == 1);
    CHECK(score_table(games.profile.scores(), Mode::arena, Difficulty::normal).empty());
}

TEST_CASE("Pruning keeps the best, the last 20, and whatever the player kept or brought") {
    KeptGames games;
    SoloSession session({.seed = Seed(1)}, std::nullopt);
    const GameId best = games.die(session);
    const GameId kept = games.play({.seed = Seed(2)}, 1);
    keep_replay(games.profile.folder(), kept);
    const GameId dull = games.play({.seed = Seed(3)}, 1);
    // A friend's has a name just like ours.
    const auto brought = games.profile.folder().file(Shelf::replays, "2001-01-01_000000_00000000");
    replace_file(brought, games.replay_bytes(dull));
    for (int game = 0; game < 25; ++game) {
        games.play({.seed = Seed(game)}, 1);
    }
    const std::vector<std::filesystem::path> replays = games.profile.replays();
    CHECK(std::vector(replays.begin() + recent_replay_count, replays.end()) ==
          std::vector{games.replay_file(kept), games.replay_file(best), brought});
}
