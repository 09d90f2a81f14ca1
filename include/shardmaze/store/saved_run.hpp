#pragma once

#include "shardmaze/store/data_folder.hpp"
#include "shardmaze/store/run_fields.hpp"

namespace shardmaze {

/// A run that can be continued from the start of its latest round.
struct SavedRun {
    /// The name of its file, and of its replay.
    GameId id;
    std::string date;
    Standing standing = Standing::ranked;
    Checkpoint checkpoint;
};

/// People's runs before the autopilot's, and the latest first.
std::vector<SavedRun> load_runs(const DataFolder& folder, Problems& problems);
/// A new run replaces only those in which a person has cleared no round.
void save_run(const DataFolder& folder, SavedRun run);
void erase_run(const DataFolder& folder, const GameId& id);

} // namespace shardmaze
