#pragma once

#include "shardmaze/scene/scene.hpp"

namespace shardmaze {

/// What the interface says of a mode.
struct ModeWords {
    /// On the title screen.
    std::string_view pitch;
    /// What it counts its progress in.
    std::string_view round;
    /// Under the banner at the start.
    std::string (*goal)(const Scene&);
    /// Over the score.
    std::string (*heading)(const Scene&);
};

const ModeWords& words_for(Mode mode);

} // namespace shardmaze
