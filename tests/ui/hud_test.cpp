#include "shardmaze/ui/conversation.hpp"
#include "shardmaze/ui/hud.hpp"
#include "support/catch.hpp"

using namespace shardmaze;

TEST_CASE("The health bar is green, then yellow at 60 and red at 30") {
    const auto hue = [](int health) {
        const Ink ink = health_ink(health);
        return std::pair(ink.r > 0.8f, ink.g > 0.8f);
    };
    CHECK(hue(61) == std::pair(false, true));
    CHECK(hue(60) == std::pair(true, true));
    CHECK(hue(31) == std::pair(true, true));
    CHECK(hue(30) == std::pair(true, false));
}

TEST_CASE("Chat from a muted player is not shown, until someone else takes the seat") {
    const Scene scene{.contenders = {{.player = PlayerId{1}, .name = "{}"}}};
    Conversation conversation{.muted = {PlayerId{1}}};
    conversation.hear({PlayerId{1}, "%n"}, scene);
    CHECK(conversation.log.latest().empty());
    conversation.notice({PlayerActed{PlayerId{1}, Deed::left}});
    conversation.hear({PlayerId{1}, "%n"}, scene);
    CHECK(conversation.log.latest() == "{}:  %n");
}

TEST_CASE("Scores and times are easy to read") {
    CHECK(group_digits(0) == "0");
    CHECK(group_digits(12'480) == "12 480");
    CHECK(group_digits(1'000'005) == "1 000 005");
    CHECK(clock_text(187.9f) == "3:07");
}
