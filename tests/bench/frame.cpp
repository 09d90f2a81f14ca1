#include "frame.hpp"

#include "shardmaze/app/client.hpp"
#include "shardmaze/core/platform.hpp"
#include "statistics.hpp"
#include "support/scratch_folder.hpp"

#include <nlohmann/json.hpp>

#include <iostream>

namespace shardmaze {

nlohmann::ordered_json measure_frames(PlayOptions options) {
    // The game is recorded and saved as any player's is, but not among their files or with their settings.
    const ScratchFolder folder;
    options.data_dir = folder.path();
    Stopwatch watch;
    Client client(options, Pacing::tick_per_frame, std::cerr);
    bool running = client.run_frame();
    const double first_frame_ms = watch.lap_ms();

    std::vector<double> frame_ms;
    std::vector<double> enemies;
    std::vector<double> shards;
    std::vector<double> lights;
    while (running && client.scene().phase != Phase::over) {
        running = client.run_frame();
        frame_ms.push_back(watch.lap_ms());
        enemies.push_back(client.load().enemies);
        shards.push_back(client.load().shards);
        lights.push_back(client.load().lights);
    }

    const Point resolution = client.graphics().view_size(client.window_size());
    nlohmann::ordered_json report{
        {"quality", quality_names[client.graphics().quality]},
        {"frames", frame_ms.size()},
        {"fps", rounded(1000 / mean(frame_ms))},
        {"mean_ms", rounded(mean(frame_ms))},
        {"p99_ms", rounded(percentile(frame_ms, 99))},
        {"max_ms", rounded(percentile(frame_ms, 100))},
        {"first_frame_ms", rounded(first_frame_ms)},
        {"peak_rss_mib", nullptr},
        {"mean_enemies", rounded(mean(enemies))},
        {"mean_shards", rounded(mean(shards))},
        {"mean_lights", rounded(mean(lights))},
        {"resolution", {resolution.x, resolution.y}},
        {"renderer", reinterpret_cast<const char*>(glGetString(GL_RENDERER))},
    };
    if (const auto mib = peak_resident_mib()) {
        report["peak_rss_mib"] = rounded(*mib);
    }
    return report;
}

} // namespace shardmaze
