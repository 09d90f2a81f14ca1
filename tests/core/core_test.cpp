#include "shardmaze/core/angle.hpp"
#include "shardmaze/core/random.hpp"
#include "shardmaze/core/time.hpp"
#include "support/catch.hpp"

#include <cmath>

using namespace shardmaze;

TEST_CASE("Sine, cosine and arctangent agree with the C library at every angle") {
    for (int units = 0; units < Angle::units_per_turn; ++units) {
        const Angle angle = Angle::from_units(units);
        const double radians = angle.units * 2 * std::numbers::pi / Angle::units_per_turn;
        REQUIRE(sine(angle) == about(std::sin(radians), 4e-7));
        REQUIRE(cosine(angle) == about(std::cos(radians), 4e-7));
        REQUIRE(arctangent(3 * sine(angle), 3 * cosine(angle)) == angle);
    }
}

TEST_CASE("Yaw is a compass bearing") {
    CHECK(View::along({0, 0, -1}).yaw.degrees() == 0);
    CHECK(View::along({1, 0, 0}).yaw.degrees() == 90);
    CHECK(View::along({0, 1, -1}).pitch.degrees() == 45);
    CHECK(View{}.right().x == about(1));
}

TEST_CASE("A turn goes the short way round") {
    const Angle turned =
        turn_towards(Angle::from_degrees(170), Angle::from_degrees(-160), Angle::from_degrees(20));
    CHECK(turned.degrees() == about(-170, 0.02));
}

TEST_CASE("The generator gives SplitMix64's published sequence") {
    Random random(0);
    CHECK(random.bits() == 0xe220a8397b1dcdafU);
    CHECK(random.bits() == 0x6e789e6aa1b965f4U);
}

TEST_CASE("Random integers cover their range evenly") {
    Random random(1);
    std::array<int, 6> counts{};
    for (int i = 0; i < 60'000; ++i) {
        ++counts.at(random.between(3, 8) - 3);
    }
    for (const int count : counts) {
        CHECK(count == about(10'000, 400));
    }
}

TEST_CASE("Each seed, round and stream has its own sequence") {
    const auto first = [](std::uint64_t seed, int round, Stream stream) {
        return Random(Seed(seed), round, stream).bits();
    };
    CHECK(first(1, 2, Stream::maze) != first(2, 1, Stream::maze));
    CHECK(first(1, 1, Stream::maze) != first(1, 2, Stream::maze));
    CHECK(first(1, 1, Stream::maze) != first(1, 1, Stream::play));
}

TEST_CASE("A seed is the same however it is typed") {
    CHECK(Seed::parse(" 0042\r\n") == Seed(42));
    CHECK(Seed::parse("000") == Seed(0));
    CHECK(Seed::parse("Black Sun") == Seed::parse("black sun"));
    CHECK(Seed::parse("Jörg 测试").text() == "jörg 测试");
    CHECK(Seed::parse("99999999999999999999998").value() != Seed::parse("99999999999999999999999").value());
}

TEST_CASE("An empty, overlong or unprintable seed is refused") {
    CHECK_THROWS_AS(Seed::parse("  "), std::invalid_argument);
    CHECK_THROWS_AS(Seed::parse(std::string(Seed::max_bytes + 1, 'a')), std::invalid_argument);
    CHECK_THROWS_AS(Seed::parse("a\nb"), std::invalid_argument);
}

TEST_CASE("A timer reports once that it has run out") {
    WorldTime timer = 0.4_s;
    CHECK(timer.count() == 96);
    CHECK_FALSE(count_down(timer, 0.3_s));
    CHECK(count_down(timer, 0.3_s));
    CHECK_FALSE(count_down(timer, 0.3_s));
    CHECK(timer == 0.0_s);
}
