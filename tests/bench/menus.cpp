#include "menus.hpp"

#include "shardmaze/app/client.hpp"
#include "statistics.hpp"
#include "support/scratch_folder.hpp"
#include "support/sdl_events.hpp"

#include <iostream>

namespace shardmaze {
namespace {

/// Copies the first file of each shelf in the sample.
void fill_shelves(const DataFolder& folder, int files) {
    const DataFolder sample(utf8_path(SHARDMAZE_SAMPLES) / "format-1");
    for (const Shelf shelf : {Shelf::runs, Shelf::scores, Shelf::replays}) {
        const std::filesystem::path original = sample.files(shelf).at(0);
        for (int copy = 0; copy < files; ++copy) {
            std::filesystem::copy_file(original, folder.file_to_write(shelf, GameId::fresh().text()));
        }
    }
}

} // namespace

nlohmann::ordered_json measure_menus(PlayOptions options, int files) {
    const ScratchFolder folder;
    fill_shelves(DataFolder(folder.path()), files);
    options.data_dir = folder.path();
    options.shows_title = true;

    Stopwatch watch;
    Client client(options, Pacing::tick_per_frame, std::cerr);
    client.run_frame();
    nlohmann::ordered_json report{{"first_frame_ms", rounded(watch.lap_ms())}};
    const auto visit = [&](std::initializer_list<SDL_Scancode> keys) {
        std::vector<double> frame_ms;
        const auto run_frame = [&] {
            client.run_frame();
            frame_ms.push_back(watch.lap_ms());
        };
        for (const SDL_Scancode key : keys) {
            client.handle(key_event(key, true, SDL_GetKeyFromScancode(key)));
            run_frame();
        }
        while (frame_ms.size() < 120) {
            run_frame();
        }
        report[client.title()] = {{"mean_ms", rounded(mean(frame_ms))},
                                  {"max_ms", rounded(percentile(frame_ms, 100))}};
    };
    visit({});
    visit({SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    visit({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_UP, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN});
    visit({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
    visit({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_RIGHT, SDL_SCANCODE_RETURN});
    return report;
}

} // namespace shardmaze
