#include "sounds.hpp"

#include "shardmaze/audio/music.hpp"
#include "shardmaze/audio/sounds.hpp"
#include "statistics.hpp"

namespace shardmaze {

nlohmann::ordered_json measure_sounds() {
    Stopwatch watch;
    double seconds = 0;
    double bytes = 0;
    for (const Sound sound : all_of<Sound>) {
        for (const Take& take : synthesise_takes(sound)) {
            seconds += take.seconds();
            bytes += static_cast<double>(std::span(take.samples).size_bytes());
        }
    }
    const double effects_ms = watch.lap_ms();

    constexpr int music_seconds = 60;
    Composer composer;
    for (int second = 0; second < music_seconds; ++second) {
        std::vector<float> block(sample_rate);
        composer.mix_into(block, 1);
    }
    return {{"seconds_of_effects", rounded(seconds)},
            {"effects_mib", rounded(bytes / (1 << 20))},
            {"effects_ms", rounded(effects_ms)},
            {"music_ms_per_second", rounded(watch.lap_ms() / music_seconds)}};
}

} // namespace shardmaze
