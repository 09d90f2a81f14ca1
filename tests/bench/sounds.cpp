#include "sounds.hpp"

#include "shardmaze/audio/music.hpp"
#include "shardmaze/audio/sounds.hpp"
#include "statistics.hpp"

namespace shardmaze {

nlohmann::ordered_json measure_sounds() {
    Stopwatch watch;
    double samples = 0;
    for (const Sound sound : all_of<Sound>) {
        for (const auto& take : synthesise_takes(sound)) {
            samples += static_cast<double>(take.size());
        }
    }
    const double effects_ms = watch.lap_ms();

    constexpr int music_seconds = 60;
    Composer composer;
    for (int second = 0; second < music_seconds; ++second) {
        std::vector<float> block(sample_rate);
        composer.mix_into(block, 1);
    }
    return {{"seconds_of_effects", rounded(samples / sample_rate)},
            {"effects_ms", rounded(effects_ms)},
            {"music_ms_per_second", rounded(watch.lap_ms() / music_seconds)}};
}

} // namespace shardmaze
