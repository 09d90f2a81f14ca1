#include "shardmaze/app/title_screen.hpp"

#include "shardmaze/ui/record_pages.hpp"
#include "shardmaze/ui/title_page.hpp"

namespace shardmaze {
namespace {

/// Late enough for most weapons and enemies.
constexpr int demo_round = 4;
/// Skips the walk to the first fight.
constexpr Ticks head_start{2 * ticks_per_second};

} // namespace

TitleScreen::TitleScreen(Services services, std::optional<Seed>& seed, ToTitle arrival) {
    pages().push(std::make_unique<TitlePage>(services, seed));
    if (arrival.page == ToTitle::With::scores) {
        pages().push(std::make_unique<ScoresPage>(services));
    } else if (arrival.page == ToTitle::With::replays) {
        pages().push(std::make_unique<ReplaysPage>(services));
    }
    start_demo();
}

void TitleScreen::start_demo() {
    demo_ = std::make_unique<SoloSession>(
        GameSetup{Seed::fresh(), Mode::rounds, Difficulty::easy, demo_round}, Skill::regular);
    while (demo_->game().tick < head_start) {
        demo_->tick({});
    }
    feed_ = {demo_->scene(), {News::round_started}, demo_->scene()};
}

void TitleScreen::tick() {
    if (demo_->game().phase == Phase::over && demo_->game().phase_time > 2.0_s) {
        start_demo();
    } else {
        demo_->tick({});
        feed_.push(demo_->scene(), demo_->game().events);
    }
}

} // namespace shardmaze
