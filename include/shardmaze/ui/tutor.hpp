#pragma once

#include "shardmaze/sim/command.hpp"
#include "shardmaze/ui/page.hpp"

namespace shardmaze {

/// Teaches the controls one at a time. A prompt goes once the player has tried it, or has had time to.
class Tutor {
public:
    /// Call for each tick.
    void notice(const Command& command, bool is_map_open, bool sees_enemy = false);
    /// The prompt in the player's own bindings. It is empty between lessons and after the last.
    std::string prompt(const Services& services, bool on_pad) const;
    void draw(const Canvas& canvas, const Services& services, bool on_pad) const;

private:
    std::size_t lesson_ = 0;
    /// It starts below zero, for a pause before each lesson.
    Ticks shown_{-ticks_per_second / 2};
    std::vector<bool> tried_;
};

} // namespace shardmaze
