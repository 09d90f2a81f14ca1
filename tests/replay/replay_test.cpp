#include "shardmaze/maze/generator.hpp"
#include "shardmaze/replay/playback.hpp"
#include "shardmaze/replay/verify.hpp"
#include "shardmaze/sim/snapshot.hpp"
#include "shardmaze/store/tape.hpp"
#include "support/catch.hpp"
#include "support/kept_game.hpp"

using namespace shardmaze;

namespace {

std::string recorded(const GameSetup& setup, int ticks) {
    KeptGames games;
    return games.replay_bytes(games.play(setup, ticks));
}

/// As a forger would, with every checksum right.
std::string forged(std::string_view bytes, const std::function<std::string(const Record&)>& payload_of) {
    std::string result(replay_signature);
    bytes.remove_prefix(result.size());
    while (const auto record = take_record(bytes)) {
        result += make_record(record->kind, payload_of(*record));
    }
    return result;
}

std::string with_text_replaced(std::string_view bytes, RecordKind kind, std::string_view from,
                               std::string_view to) {
    return forged(bytes, [&](const Record& record) {
        std::string payload = record.payload();
        return record.kind == kind ? payload.replace(payload.find(from), from.size(), to) : payload;
    });
}

/// Changes the last stretch's moments, and writes one of its tracks again.
std::string with_track_changed(const std::string& bytes, RecordKind kind,
                               const std::function<void(std::vector<Moment>&)>& change) {
    const Replay replay(bytes);
    const Replay::Entry& entry = replay.entries().back();
    std::vector<Moment> moments = Replay::moments_of(entry);
    Replay::add_commands(entry, moments);
    change(moments);
    Tape tape;
    (kind == RecordKind::commands ? command_track : scene_track)(tape, moments);
    const std::string_view old = (kind == RecordKind::commands ? entry.commands : entry.scenes).compressed;
    return forged(bytes, [&](const Record& record) {
        return record.compressed == old ? tape.take() : record.payload();
    });
}

std::string fault_of(const std::string& bytes) {
    try {
        return verify(Replay(bytes)).fault.value_or("");
    } catch (const std::runtime_error& error) {
        return error.what();
    }
}

int play_out(Playback& playback) {
    while (playback.advance()) {
    }
    return playback.feed().after.tick.count();
}

} // namespace

TEST_CASE("A replay shows what was played, tick by tick, and verifies to the same hash") {
    const GameSetup setup =
        GENERATE(GameSetup{.seed = Seed(1)},
                 GameSetup{.seed = Seed(2), .difficulty = Difficulty::easy, .first_round = 10},
                 GameSetup{.seed = Seed(3), .mode = Mode::arena, .first_round = 4},
                 GameSetup{.seed = Seed(4), .mode = Mode::chase});
    Playback playback{Replay(recorded(setup, 3000))};
    Game game = new_game(setup);
    Autopilot autopilot(setup.seed, PlayerId{}, Skill::expert);
    while (playback.advance()) {
        const Command command = autopilot.command(game);
        step(game, {&command, 1});
        const Scene truth = make_scene(game, PlayerId{});
        const Scene& shown = playback.feed().after;
        REQUIRE(shown.tick == truth.tick);
        REQUIRE(shown.world->stamp() == game.world.stamp());
        REQUIRE(shown.viewer.view == truth.viewer.view);
        REQUIRE(glm::distance(shown.viewer.eye, truth.viewer.eye) < 0.6f);
        REQUIRE(contains(playback.feed().events, News::round_started) ==
                contains(game.events, News::round_started));
        for (const EnemyPose& pose : shown.enemies) {
            const EnemyPose* real = find_pose(truth.enemies, pose.id);
            REQUIRE(real != nullptr);
            REQUIRE(glm::distance(pose.position, real->position) <
                    (playback.is_on_recorded_scene() ? 0.03f : 1.1f));
        }
        if (playback.is_on_recorded_scene()) {
            REQUIRE(shown.enemies.size() == truth.enemies.size());
            REQUIRE(shown.status.tally.score == truth.status.tally.score);
        }
    }
    const Verdict verdict = verify(playback.replay());
    CHECK(verdict.fault == std::nullopt);
    CHECK(hash_of(verdict.game.value_or(Game{})) == hash_of(game));
}

TEST_CASE("Seeking gives the same scene and map as playing there") {
    const ImportedMaze maze =
        GENERATE(ImportedMaze{}, ImportedMaze{"test", make_level({perfect_maze(Seed(1), {9, 9})})});
    const Replay replay(
        recorded({.seed = Seed(5), .difficulty = Difficulty::easy, .first_round = 4, .maze = maze}, 6000));
    Playback played(replay);
    Playback sought(replay);
    Random random(1);
    while (played.advance()) {
        if (random.chance(0.01f) || played.is_at_end() ||
            contains(played.feed().events, News::round_started)) {
            sought.seek(random.below(replay.length()));
            sought.seek(played.position());
            const Scene& expected = played.feed().after;
            const Scene& found = sought.feed().after;
            REQUIRE(found.tick == expected.tick);
            REQUIRE(found.world->stamp() == expected.world->stamp());
            REQUIRE(found.viewer.eye == expected.viewer.eye);
            REQUIRE(found.enemies.size() == expected.enemies.size());
        }
    }
    CHECK(played.feed().after.round > 4);
    CHECK(verify(replay).fault == std::nullopt);
}

TEST_CASE("A changed score, command or scene fails verification, even with its checksums put right") {
    const std::string bytes = recorded({.seed = Seed(1)}, 700);
    REQUIRE(fault_of(forged(bytes, &Record::payload)).empty());
    CHECK(fault_of(with_text_replaced(bytes, RecordKind::end, "score = ", "score = 9"))
              .starts_with("it claims a score of 9"));
    CHECK(fault_of(with_text_replaced(bytes, RecordKind::end, "kills = ", "kills = 9")) ==
          "its commands do not give the game that it claims");
    CHECK_FALSE(fault_of(with_text_replaced(bytes, RecordKind::start, "normal", "hard")).empty());
    CHECK(fault_of(with_track_changed(bytes, RecordKind::commands, [](std::vector<Moment>& moments) {
              moments.at(20).commands.at(0).jump = !moments.at(20).commands.at(0).jump;
          })).starts_with("its commands do not give"));
    CHECK(fault_of(with_track_changed(bytes, RecordKind::scenes, [](std::vector<Moment>& moments) {
              moments.front().scene.emplace(moments.front().scene.value_or(Scene{})).status.tally.score +=
                  100;
          })).starts_with("its commands do not give what it shows"));
}

TEST_CASE("Any damaged byte fails verification") {
    const std::string bytes = recorded({.seed = Seed(1)}, 8);
    Random random(1);
    for (std::size_t index = 0; index < bytes.size(); ++index) {
        std::string damaged = bytes;
        damaged[index] = static_cast<char>(damaged[index] ^ (1 << random.below(8)));
        REQUIRE_FALSE(fault_of(damaged).empty());
    }
    CHECK_FALSE(fault_of(bytes + "x").empty());
}

TEST_CASE("A replay made under other rules plays to its end, and is not judged") {
    const std::string other =
        with_text_replaced(recorded({.seed = Seed(1)}, 600), RecordKind::start, rules_version, "other");
    const std::string bytes = forged(other, [](const Record& record) {
        return record.kind == RecordKind::commands ? "commands of another shape" : record.payload();
    });
    Playback playback{Replay(bytes)};
    CHECK(play_out(playback) == 600);
    CHECK(fault_of(bytes).starts_with("it was made under other rules (other, by Shardmaze "));
}

TEST_CASE("A replay in a newer format says so") {
    CHECK(fault_of(with_text_replaced(recorded({}, 5), RecordKind::start, "format = 1", "format = 99"))
              .starts_with("it is from a newer version of the game"));
}

TEST_CASE("A replay that is cut short plays as far as it got") {
    const std::string bytes = recorded({.seed = Seed(1)}, 1200);
    int last_reach = 0;
    for (std::size_t length = bytes.size() / 8; length < bytes.size(); length += 997) {
        Playback playback{Replay(bytes.substr(0, length))};
        const int reach = play_out(playback);
        CHECK(reach >= last_reach);
        CHECK(verify(playback.replay()).fault == "it is cut short");
        last_reach = reach;
    }
    CHECK(last_reach >= 1200 - Stretch::max_moments);
}

TEST_CASE("Records that are malformed under a right checksum are refused, never a crash") {
    const std::string bytes = recorded({.seed = Seed(1), .mode = Mode::arena}, 200);
    Random random(1);
    int refused = 0;
    for (int trial = 0; trial < 150; ++trial) {
        refused += fault_of(forged(bytes,
                                   [&](const Record& record) {
                                       std::string payload = record.payload();
                                       if (random.chance(0.3f)) {
                                           payload[random.below(static_cast<int>(payload.size()))] =
                                               static_cast<char>(random.bits());
                                       }
                                       return payload;
                                   }))
                           .empty()
                       ? 0
                       : 1;
    }
    CHECK(refused > 110);
}
