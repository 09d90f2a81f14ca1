#include "shardmaze/ui/mode_words.hpp"

#include "shardmaze/sim/forts.hpp"
#include "shardmaze/ui/canvas.hpp"

#include <fmt/format.h>

namespace shardmaze {
namespace {

std::string round_heading(const Scene& scene) {
    return fmt::format("ROUND {}", scene.round);
}

constexpr auto mode_words = table_of<Mode, ModeWords>({
    {"Shatter every enemy, pick an upgrade, and go on to a larger maze.", "Round",
     [](const Scene& scene) { return fmt::format("Shatter all {}", scene.status.enemies_left); },
     round_heading},
    {"Survive on four floors, with every weapon and a jetpack.", "Stage",
     [](const Scene&) { return std::string("Survive. Jump again in the air to fly"); },
     [](const Scene& scene) { return "ARENA  " + clock_text(in_seconds(scene.round_time)); }},
    {"No gun. Collect every coin while four ghosts hunt you.", "Round",
     [](const Scene&) { return std::string("Collect the coins, and avoid the ghosts"); }, round_heading},
    {"Two forts, jetpacks, and ground that can be dug. Against bots, or a team of them.", "Round",
     [](const Scene& scene) {
         return fmt::format("First to {} kills. Jump again in the air to fly", scene.setup.kill_limit);
     },
     [](const Scene& scene) {
         return "FORTS  " + clock_text(in_seconds(std::max(match_time - scene.round_time, 0.0_s)));
     }},
});

} // namespace

const ModeWords& words_for(Mode mode) {
    return mode_words[mode];
}

} // namespace shardmaze
