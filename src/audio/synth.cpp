#include "shardmaze/audio/synth.hpp"

#include "shardmaze/core/angle.hpp"

#include <algorithm>
#include <cmath>

namespace shardmaze {
namespace {

constexpr float sample_seconds = 1.0f / sample_rate;

int samples_in(float seconds) {
    return static_cast<int>(seconds * sample_rate);
}

float wrap(float turns) {
    return turns - static_cast<float>(floor_to_int(turns));
}

/// Two parabolas and a correction: within 0.1% of a sine, at a fraction of the cost.
float wave_sine(float turns) {
    const float x = 1 - 2 * wrap(turns);
    const float parabola = 4 * x * (1 - std::abs(x));
    return parabola * (0.775f + 0.225f * std::abs(parabola));
}

} // namespace

Tone::Tone(const Layer& layer, Random noise)
    : layer_(layer), noise_(noise), silence_left_(samples_in(layer.delay)),
      samples_left_(samples_in(layer.attack + layer.length)), pitch_(layer.from),
      glide_(5 * sample_seconds / (layer.attack + layer.length)),
      decay_(std::pow(0.001f, sample_seconds / layer.length)) {}

void Tone::mix_into(std::span<float> block) {
    const int silence = std::min(silence_left_, static_cast<int>(block.size()));
    const int count = std::min(samples_left_, static_cast<int>(block.size()) - silence);
    silence_left_ -= silence;
    samples_left_ -= count;
    const float rise_step = sample_seconds / layer_.attack;
    for (float& sample : block.subspan(silence, count)) {
        rise_ = std::min(rise_ + rise_step, 1.0f);
        level_ *= rise_ < 1 ? 1 : decay_;
        pitch_ += (layer_.to - pitch_) * glide_;
        sample += next_sample() * (rise_ * level_ * layer_.gain);
    }
}

float Tone::next_sample() {
    // Chamberlin's state-variable filter, held below the frequency at which it would blow up.
    const auto filter = [&](float input, float hertz, float damping) {
        const float step = std::min(2 * pi * hertz * sample_seconds, 1.1f);
        low_ += step * band_;
        band_ += step * (input - low_ - damping * band_);
    };
    phase_ = wrap(phase_ + pitch_ * sample_seconds);
    switch (layer_.wave) {
    case Wave::pure:
        return wave_sine(phase_);
    case Wave::saw:
        // Two saws a little out of tune, which darken as they fade.
        second_phase_ = wrap(second_phase_ + 1.007f * pitch_ * sample_seconds);
        filter(phase_ + second_phase_ - 1, layer_.cutoff * (0.3f + 0.7f * rise_ * level_), 0.7f);
        return low_;
    case Wave::bell:
        second_phase_ = wrap(second_phase_ + 1.414f * pitch_ * sample_seconds);
        return wave_sine(phase_ + 0.3f * level_ * wave_sine(second_phase_));
    case Wave::hiss:
        filter(noise_.between(-1.0f, 1.0f), pitch_, 0.6f);
        // The band-pass leaves a harsh top, which this second, gentle filter takes off.
        soft_ += (band_ - soft_) * std::min(6 * pitch_ * sample_seconds, 0.55f);
        return soft_ * 2.1f;
    case Wave::rumble:
        filter(noise_.between(-1.0f, 1.0f), pitch_, 1);
        return low_ * std::sqrt(6000 / pitch_);
    }
    return 0;
}

std::vector<float> synthesise(std::span<const Layer> layers, Random& random) {
    std::vector<float> samples;
    for (const Layer& layer : layers) {
        for (int grain = 0; grain < layer.grains; ++grain) {
            Layer take = layer;
            const float detune =
                layer.grains > 1 ? random.between(0.55f, 1.6f) : random.between(0.99f, 1.01f);
            const float lateness = grain == 0 ? 0 : random.fraction();
            take.from *= detune;
            take.to *= detune;
            take.length *= random.between(0.85f, 1.15f);
            take.delay += layer.grain_spread * lateness * lateness;
            take.gain *= random.between(0.85f, 1.15f) * (1 - 0.75f * lateness);
            samples.resize(std::max<std::size_t>(samples.size(),
                                                 samples_in(take.delay + take.attack + take.length) + 1));
            Tone(take, Random(random.bits())).mix_into(samples);
        }
    }
    const float peak = std::abs(std::ranges::max(samples, {}, [](float sample) { return std::abs(sample); }));
    for (float& sample : samples) {
        // Soft saturation makes a sound fuller at the same peak.
        const float x = sample / peak;
        sample = x * (1.5f - 0.5f * x * x);
    }
    return samples;
}

} // namespace shardmaze
