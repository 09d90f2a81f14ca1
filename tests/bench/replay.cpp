#include "replay.hpp"

#include "shardmaze/replay/playback.hpp"
#include "shardmaze/replay/verify.hpp"
#include "statistics.hpp"

namespace shardmaze {

nlohmann::ordered_json measure_replay(const std::filesystem::path& file) {
    constexpr int seeks = 300;
    Stopwatch watch;
    Playback playback(Replay::load(file));
    const double open_ms = watch.lap_ms();

    const Replay& replay = playback.replay();
    Random random;
    std::vector<double> seek_ms;
    while (seek_ms.size() < seeks) {
        // The end is the furthest from a stored map.
        playback.seek(seek_ms.empty() ? replay.length() : random.below(replay.length()));
        seek_ms.push_back(watch.lap_ms());
    }
    const Verdict verdict = verify(replay);
    const double verify_ms = watch.lap_ms();
    const double seconds = in_seconds(Ticks{replay.length()});
    return {{"seconds", rounded(seconds)},
            {"megabytes", rounded(static_cast<double>(std::filesystem::file_size(file)) / 1e6)},
            {"open_ms", rounded(open_ms)},
            {"mean_seek_ms", rounded(mean(seek_ms))},
            {"max_seek_ms", rounded(percentile(seek_ms, 100))},
            {"verified", !verdict.fault},
            {"verify_times_real_time", rounded(1000 * seconds / verify_ms)}};
}

} // namespace shardmaze
