#pragma once

#include "shardmaze/store/data_folder.hpp"
#include "shardmaze/store/run_fields.hpp"

namespace shardmaze {

struct Score {
    /// The name of its file, and of its replay.
    GameId id;
    GameSetup setup;
    Result result;
    std::string date;
};

inline constexpr std::size_t score_table_size = 10;

/// The best first, and of equals the earlier.
std::vector<Score> load_scores(const DataFolder& folder, Problems& problems);
/// The high scores of one mode and difficulty, out of what load_scores gave.
std::vector<Score> score_table(std::vector<Score> scores, Mode mode, Difficulty difficulty);
/// Stores it if it makes its table. No score's file is ever changed or removed.
void add_score(const DataFolder& folder, Score score);

} // namespace shardmaze
