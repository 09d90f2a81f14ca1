#pragma once

#include "shardmaze/core/random.hpp"

#include <span>
#include <vector>

namespace shardmaze {

inline constexpr int sample_rate = 44'100;

inline std::int16_t to_pcm(float sample) {
    return static_cast<std::int16_t>(glm::clamp(sample, -1.0f, 1.0f) * 32767);
}

enum class Wave : std::uint8_t {
    pure,
    /// Through a low-pass filter at `cutoff`.
    saw,
    /// A sine bent by another at an inharmonic ratio: glass and metal.
    bell,
    /// Noise through a band-pass filter at the layer's pitch.
    hiss,
    /// Noise through a low-pass filter at the layer's pitch.
    rumble,
};

/// One strand of a sound. Times are seconds and pitches hertz.
struct Layer {
    Wave wave = Wave::pure;
    /// The pitch glides from one to the other, quickly at first.
    float from = 440;
    float to = 440;
    /// To fade by 60 dB, after the attack.
    float length = 0.1f;
    float gain = 1;
    float delay = 0;
    float attack = 0.002f;
    float cutoff = 2500;
    /// More than one makes a shower of copies at random pitches, spread over this many seconds.
    int grains = 1;
    float grain_spread = 0;
};

/// Plays one layer, a block at a time.
class Tone {
public:
    Tone(const Layer& layer, Random noise);

    /// Adds its next samples to `block`.
    void mix_into(std::span<float> block);
    bool is_finished() const { return samples_left_ <= 0; }

private:
    float next_sample();

    Layer layer_;
    Random noise_;
    int silence_left_;
    int samples_left_;
    float pitch_;
    float glide_;
    float decay_;
    float rise_ = 0;
    float level_ = 1;
    float phase_ = 0;
    float second_phase_ = 0;
    float low_ = 0;
    float band_ = 0;
    float soft_ = 0;
};

/// One take of a sound, with a peak of 1. Each take varies the layers' pitches, lengths and noise.
std::vector<float> synthesise(std::span<const Layer> layers, Random& random);

} // namespace shardmaze
