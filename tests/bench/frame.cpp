#include "frame.hpp"

#include "horde.hpp"
#include "shardmaze/app/client.hpp"
#include "shardmaze/core/platform.hpp"
#include "statistics.hpp"
#include "support/scratch_folder.hpp"

#include <nlohmann/json.hpp>

#include <iostream>

namespace shardmaze {

namespace {

/// No run lasts under such a load, so it is arranged from outside. All that follows from it is the game's
/// own.
void add_load(const Client& client, const FrameOptions& options) {
    auto& game = const_cast<Game&>(*client.game());
    keep_up_horde(game, options.horde);
    const Player& player = game.players.front();
    int kills = client.load().shards < options.shards ? 12 : 0;
    for (Enemy& enemy : game.enemies) {
        const Vec3 offset = enemy.centre() - player.eye();
        if (kills > 0 && glm::length(offset) < 24 &&
            glm::dot(offset, player.view.forward()) > std::max(6.0f, 0.75f * glm::length(offset))) {
            enemy.health = 0;
            --kills;
        }
    }
}

/// The worst of the frames in which a kind of thing happened, each against the median of the ten before it.
struct Hitches {
    double round_change = 0;
    /// The frames after a round change, in which the run and its replay are written.
    double save = 0;
    double breach = 0;
    int frames_of_saving_left = 0;

    void note(const Events& events, const std::vector<double>& frame_ms) {
        constexpr int before = 10;
        if (std::ssize(frame_ms) <= before) {
            return;
        }
        const double ratio =
            frame_ms.back() / percentile({frame_ms.end() - before - 1, frame_ms.end() - 1}, 50);
        save = std::max(save, frames_of_saving_left-- > 0 ? ratio : 0);
        if (contains(events, News::round_started)) {
            round_change = std::max(round_change, ratio);
            frames_of_saving_left = before;
        }
        dispatch(events, [&](const BlockBroken&) { breach = std::max(breach, ratio); });
    }
};

} // namespace

nlohmann::ordered_json measure_frames(FrameOptions options) {
    // The game is recorded and saved as any player's is, but not among their files or with their settings.
    const ScratchFolder folder;
    options.play.data_dir = folder.path();
    Stopwatch watch;
    Client client(options.play, Pacing::tick_per_frame, std::cerr);
    bool running = client.run_frame();
    const double first_frame_ms = watch.lap_ms();

    Hitches hitches;
    std::vector<double> frame_ms;
    std::vector<double> enemies;
    std::vector<double> shards;
    std::vector<double> lights;
    while (running && client.scene().phase != Phase::over) {
        if (options.horde > 0) {
            add_load(client, options);
            watch.lap_ms();
        }
        running = client.run_frame();
        frame_ms.push_back(watch.lap_ms());
        hitches.note(client.session()->events(), frame_ms);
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
        {"round_change_frames", rounded(hitches.round_change)},
        {"save_frames", rounded(hitches.save)},
        {"breach_frames", rounded(hitches.breach)},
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
