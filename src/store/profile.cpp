#include "shardmaze/store/profile.hpp"

#include <utility>

namespace shardmaze {

Profile::Profile(DataFolder folder)
    : folder_(std::move(folder)), settings_(load_settings(folder_, problems_)), stored_(settings_) {}

void Profile::store_settings(const Settings& settings) {
    if (settings != stored_) {
        stored_ = settings;
        clerk_.post("The settings were not saved", [this, settings] { save_settings(folder_, settings); });
    }
}

std::vector<SavedRun> Profile::runs() {
    clerk_.finish();
    return load_runs(folder_, problems_);
}

std::vector<Score> Profile::scores() {
    clerk_.finish();
    return load_scores(folder_, problems_);
}

std::vector<std::filesystem::path> Profile::replays() {
    clerk_.finish();
    std::vector<std::filesystem::path> files = folder_.files(Shelf::replays);
    std::ranges::reverse(files);
    return files;
}

Problems Profile::take_problems() {
    Problems problems = std::exchange(problems_, {});
    std::ranges::move(clerk_.take_problems(), std::back_inserter(problems));
    std::erase_if(problems, [&](const std::string& problem) { return !told_.insert(problem).second; });
    return problems;
}

} // namespace shardmaze
