#include "shardmaze/audio/take.hpp"

namespace shardmaze {
namespace {

/// 46 dB down, by when the reverberation is louder.
constexpr float faintest_level = 0.005f;
/// As a share of the power: 25 dB down, and nearly all of it above 11 kHz.
constexpr float greatest_error = 0.003f;

bool is_smooth(std::span<const float> samples) {
    float power = 0;
    float error = 0;
    for (std::size_t odd = 1; odd + 1 < samples.size(); odd += 2) {
        const float miss = samples[odd] - (samples[odd - 1] + samples[odd + 1]) / 2;
        power += 2 * samples[odd] * samples[odd];
        error += miss * miss;
    }
    return error < greatest_error * power;
}

} // namespace

Take::Take(std::span<const float> full) {
    while (!full.empty() && std::abs(full.back()) < faintest_level) {
        full = full.first(full.size() - 1);
    }
    const int stride = is_smooth(full) ? 2 : 1;
    rate /= stride;
    for (std::size_t index = 0; index < full.size(); index += stride) {
        samples.push_back(to_pcm(full[index]));
    }
}

} // namespace shardmaze
