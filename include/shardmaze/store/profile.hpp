#pragma once

#include "shardmaze/store/clerk.hpp"
#include "shardmaze/store/saved_run.hpp"
#include "shardmaze/store/scores.hpp"
#include "shardmaze/store/settings.hpp"

#include <set>

namespace shardmaze {

/// One player's stored things, as the menus and the game use them. Writing happens in the background, and
/// reading waits for it.
class Profile {
public:
    explicit Profile(DataFolder folder);

    /// Change them in place, then call store_settings.
    Settings& settings() { return settings_; }
    const Settings& settings() const { return settings_; }
    /// Writes `settings` unless that is what is stored already.
    void store_settings(const Settings& settings);

    std::vector<SavedRun> runs();
    std::vector<Score> scores();
    /// The latest first.
    std::vector<std::filesystem::path> replays();

    const DataFolder& folder() const { return folder_; }
    Clerk& clerk() { return clerk_; }
    /// What has gone wrong since the last call. Nothing is told twice.
    Problems take_problems();

private:
    DataFolder folder_;
    Problems problems_;
    std::set<std::string> told_;
    Settings settings_;
    Settings stored_;
    Clerk clerk_;
};

} // namespace shardmaze
