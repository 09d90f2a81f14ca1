#include "shardmaze/replay/playback.hpp"
#include "shardmaze/store/profile.hpp"
#include "support/catch.hpp"

using namespace shardmaze;

// tests/samples holds a data folder for each released format. Those files never change, and nor do these
// values.

namespace {

DataFolder samples(std::string_view format) {
    return DataFolder(utf8_path(SHARDMAZE_SAMPLES) / format);
}

struct Played {
    Scene last;
    int events = 0;
};

Played play_out(Playback& playback) {
    Played played;
    while (playback.advance()) {
        played.events += static_cast<int>(playback.feed().events.size());
    }
    played.last = playback.feed().after;
    return played;
}

} // namespace

TEST_CASE("Settings, a saved run and a score of format 1 open whole") {
    Profile profile(samples("format-1"));
    const Settings& settings = profile.settings();
    CHECK(settings.viewing.field_of_view.value == 96);
    CHECK(settings.display.quality == Quality::low);
    CHECK(settings.controls.bindings.inputs[Action::jump][Slot::second] == "Wheel Down");

    const SavedRun run = profile.runs().at(0);
    CHECK(run.standing == Standing::autopilot);
    CHECK(run.checkpoint.setup == GameSetup{Seed::parse("sample"), Mode::rounds, Difficulty::easy, 5});
    CHECK(run.checkpoint.ammo[Weapon::pulse] == 40);
    CHECK(resume_game(run.checkpoint).round == 5);

    const Score score = profile.scores().at(0);
    CHECK(score.setup.seed.text() == "sample");
    CHECK(score.result.game_over);
    CHECK(profile.take_problems().empty());
}

TEST_CASE("Replays of format 1 play whole") {
    const auto [name, ticks, score, events] =
        GENERATE(table<std::string, int, int, int>({{"rounds", 1800, 6922, 446},
                                                    {"arena", 600, 3248, 134},
                                                    {"chase", 900, 410, 93},
                                                    {"forts", 900, 80, 389}}));
    Playback playback(Replay::load(samples("format-1").file(Shelf::replays, name)));
    const Played played = play_out(playback);
    CHECK(mode_names[played.last.setup.mode] == name);
    CHECK(played.last.tick.count() == ticks);
    CHECK(played.last.status.tally.score == score);
    CHECK(played.events == events);
    CHECK(playback.replay().claim().value_or(Claim{}).result.score == score);
}
