#include "soak.hpp"

#include "shardmaze/app/client.hpp"
#include "shardmaze/core/platform.hpp"
#include "statistics.hpp"
#include "support/scratch_folder.hpp"
#include "support/sdl_events.hpp"

#include <iostream>

namespace shardmaze {

nlohmann::ordered_json measure_soak(PlayOptions options, int minutes) {
    constexpr Ticks between_pictures{5 * ticks_per_second};
    const ScratchFolder folder;
    options.data_dir = folder.path();
    options.ticks.reset();
    Client client(options, Pacing::tick_per_frame, std::cerr);
    std::vector<double> peaks;
    int runs = 1;
    for (Ticks played = between_pictures; played <= std::chrono::minutes{minutes};
         played += between_pictures) {
        client.picture_after(between_pictures);
        if (client.scene().phase == Phase::over) {
            SDL_Event new_run = key_event(SDL_SCANCODE_N, true, SDLK_n);
            SDL_PushEvent(&new_run);
            client.run_frame();
            client.run_frame();
            ++runs;
        }
        if (played % std::chrono::minutes{10} == Ticks{}) {
            peaks.push_back(rounded(peak_resident_mib().value_or(0)));
        }
    }
    return {{"runs", runs}, {"peak_rss_mib_each_ten_minutes", peaks}};
}

} // namespace shardmaze
