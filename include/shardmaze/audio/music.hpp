#pragma once

#include "shardmaze/audio/synth.hpp"

namespace shardmaze {

/// Composes as it plays. A drone and sparse bells are always there; bass, drums and an arpeggio join in turn
/// as the danger rises.
class Composer {
public:
    /// `danger` runs from 0 to 1. Adds the next samples to `block`.
    void mix_into(std::span<float> block, float danger);

private:
    void compose_step(float danger);
    void play(const Layer& layer) { tones_.emplace_back(layer, Random(random_.bits())); }

    Random random_{7};
    std::vector<Tone> tones_;
    /// In sixteenth notes.
    int step_ = 0;
    std::size_t samples_to_step_ = 0;
    std::array<int, 8> motif_{};
};

} // namespace shardmaze
