#include "shardmaze/audio/music.hpp"

#include <algorithm>
#include <cmath>

namespace shardmaze {
namespace {

using enum Wave;

constexpr int beats_per_minute = 126;
constexpr std::size_t step_samples = sample_rate * 15 / beats_per_minute;
constexpr int steps_per_bar = 16;
constexpr int steps_per_chord = 2 * steps_per_bar;

/// In A minor, as semitones above A.
using Chord = std::array<int, 4>;
constexpr std::array<Chord, 8> progression{{{0, 3, 7, 12},
                                            {-4, 0, 3, 8},
                                            {-2, 2, 5, 10},
                                            {-5, -2, 2, 7},
                                            {0, 3, 7, 10},
                                            {5, 8, 12, 15},
                                            {-4, 0, 3, 7},
                                            {-5, -1, 2, 7}}};

Layer note(Wave wave, int semitones, float length, float gain, float attack = 0.004f, float cutoff = 2500) {
    const float pitch = 55 * std::exp2(static_cast<float>(semitones) / 12);
    return {wave, pitch, pitch, length, gain, 0, attack, cutoff};
}

/// How loud a part is that starts to come in at `threshold`.
float presence(float danger, float threshold) {
    return saturate((danger - threshold) / 0.2f);
}

} // namespace

void Composer::mix_into(std::span<float> block, float danger) {
    while (!block.empty()) {
        if (samples_to_step_ == 0) {
            compose_step(danger);
            samples_to_step_ = step_samples;
        }
        const std::size_t count = std::min(block.size(), samples_to_step_);
        for (Tone& tone : tones_) {
            tone.mix_into(block.first(count));
        }
        samples_to_step_ -= count;
        block = block.subspan(count);
    }
    std::erase_if(tones_, [](const Tone& tone) { return tone.is_finished(); });
}

void Composer::compose_step(float danger) {
    const Chord& chord = progression[step_ / steps_per_chord];
    const int beat = step_ % steps_per_bar;
    if (step_ % (2 * steps_per_chord) == 0) {
        std::ranges::generate(motif_, [&] { return random_.below(4); });
    }
    if (step_ % steps_per_bar == 0) {
        for (const int semitones : {chord[0] + 12, chord[1] + 24, chord[2] + 24}) {
            play(note(saw, semitones, 4, 0.075f, 1.1f, 550 + 900 * danger));
        }
    }
    if (beat % 2 == 0 && random_.chance(0.22f * (1 - danger))) {
        Layer chime = note(pure, chord[random_.below(4)] + 48, 1.4f, 0.07f);
        for (int echo = 0; echo < 2;
             ++echo, chime.delay += 3.0f * step_samples / sample_rate, chime.gain *= 0.4f) {
            play(chime);
        }
    }
    if (const float bass = presence(danger, 0.1f);
        bass > 0 && (beat % 2 == 0 || (danger > 0.7f && beat % 4 == 3))) {
        play(note(saw, chord[0] + (beat % 8 == 6 ? 12 : 0), 0.45f, 0.3f * bass, 0.004f, 450 + 1100 * danger));
    }
    if (const float kick = presence(danger, 0.3f); kick > 0 && beat % 4 == 0) {
        play({pure, 150, 42, 0.35f, 0.55f * kick});
    }
    if (const float hat = presence(danger, 0.2f); hat > 0 && (beat % 4 == 2 || danger > 0.6f)) {
        play({hiss, 7500, 7500, beat % 4 == 2 ? 0.14f : 0.05f, hat * random_.between(0.03f, 0.06f)});
    }
    if (const float snare = presence(danger, 0.5f); snare > 0 && beat % 8 == 4) {
        play({hiss, 2200, 1500, 0.3f, 0.25f * snare});
        play({pure, 230, 160, 0.14f, 0.2f * snare});
    }
    if (const float lead = presence(danger, 0.65f); lead > 0) {
        play(note(saw, chord[motif_[step_ % motif_.size()]] + 36, 0.3f, 0.11f * lead, 0.003f, 3800));
    }
    step_ = (step_ + 1) % (steps_per_chord * static_cast<int>(progression.size()));
}

} // namespace shardmaze
