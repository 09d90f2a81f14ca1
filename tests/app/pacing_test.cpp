#include "shardmaze/app/pacing.hpp"
#include "support/catch.hpp"

using namespace shardmaze;
using namespace std::chrono_literals;

TEST_CASE("Any frame rate gives 60 ticks a second") {
    const int fps = GENERATE(10, 30, 59, 144, 1000);
    TickClock clock;
    int ticks = 0;
    for (int frame = 0; frame < 100 * fps; ++frame) {
        ticks += clock.advance(std::chrono::nanoseconds{1s} / fps);
        REQUIRE((clock.share() >= 0 && clock.share() <= 1));
    }
    CHECK(ticks + static_cast<double>(clock.share()) == about(6000, 0.01));
}

TEST_CASE("The overlay's timings are the mean and the longest of the last half second") {
    TimingMeter meter;
    for (const auto length : {400ms, 400ms, 100ms, 100ms, 100ms, 300ms}) {
        meter.add(length, length);
    }
    CHECK(meter.timing().mean.count() == about(0.15));
    CHECK(meter.timing().longest.count() == about(0.3));
    CHECK(meter.per_second() == 7);
}

TEST_CASE("A stall is not followed by a burst of ticks") {
    TickClock clock;
    CHECK(clock.advance(2s) == 7);
    CHECK(clock.advance(16ms) == 1);
}

TEST_CASE("The quality steps down until frames come fast enough, and then stays") {
    const auto settle = [](std::string_view renderer, const EnumArray<Quality, Seconds>& frame_lengths) {
        QualityGovernor governor(renderer);
        governor.add_frame(2s);
        for (int frame = 0; frame < 1000; ++frame) {
            governor.add_frame(frame < 900 ? frame_lengths[governor.quality()] : 100ms);
        }
        return governor.quality();
    };
    CHECK(settle("GeForce", {{5ms, 5ms, 16ms}}) == Quality::high);
    CHECK(settle("Intel HD", {{8ms, 16ms, 40ms}}) == Quality::medium);
    CHECK(settle("llvmpipe (LLVM 15)", {{8ms, 16ms, 16ms}}) == Quality::medium);
    CHECK(settle("llvmpipe (LLVM 15)", {{50ms, 90ms, 300ms}}) == Quality::low);
}
