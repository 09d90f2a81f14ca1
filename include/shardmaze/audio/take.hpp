#pragma once

#include "shardmaze/audio/synth.hpp"

namespace shardmaze {

/// One playing of a sound, in as little memory as keeps what can be heard of it.
struct Take {
    /// Drops the faint tail, and every other sample if the line between its neighbours is close enough.
    /// `full` is at `sample_rate` and has a peak of 1.
    explicit Take(std::span<const float> full);

    float seconds() const { return static_cast<float>(samples.size()) / static_cast<float>(rate); }

    std::vector<std::int16_t> samples;
    int rate = sample_rate;
};

} // namespace shardmaze
