#include "shardmaze/store/replay_shelf.hpp"

#include "shardmaze/store/scores.hpp"

#include <set>

namespace shardmaze {
namespace {

namespace fs = std::filesystem;

std::set<GameId> replays_in_use(const DataFolder& folder) {
    Problems told_on_loading;
    std::set<GameId> used;
    // Going by file names spares the replays of what cannot be read, which may yet be mended.
    for (const Shelf shelf : {Shelf::scores, Shelf::runs}) {
        std::ranges::transform(folder.files(shelf), std::inserter(used, used.end()), GameId::of);
    }
    const std::vector<Score> scores = load_scores(folder, told_on_loading);
    for (const Score& score : scores) {
        used.erase(score.id);
    }
    for (const Mode mode : all_of<Mode>) {
        for (const Difficulty difficulty : all_of<Difficulty>) {
            std::ranges::transform(score_table(scores, mode, difficulty), std::inserter(used, used.end()),
                                   &Score::id);
        }
    }

    return used;
}

void remove_stale_partials(const DataFolder& folder) {
    const auto yesterday = fs::file_time_type::clock::now() - std::chrono::days{1};
    for (const Shelf shelf : all_of<Shelf>) {
        for (const fs::path& file : files_in(folder.path_of(shelf), partial_ending)) {
            // The folder may be any that --data-dir names, so go only by the whole of our own pattern.
            const bool is_ours = file.stem().stem().extension() == folder.file(shelf, "name").extension();
            if (std::error_code gone; is_ours && fs::last_write_time(file, gone) < yesterday && !gone) {
                fs::remove(file);
            }
        }
    }
}

} // namespace

void mark_prunable(const DataFolder& folder, const GameId& id) {
    replace_file(folder.file_to_write(Shelf::prunable, id.text()), "");
}

void keep_replay(const DataFolder& folder, const GameId& id) {
    fs::remove(folder.file(Shelf::prunable, id.text()));
}

bool is_prunable(const DataFolder& folder, const GameId& id) {
    std::error_code ignored;
    return fs::exists(folder.file(Shelf::prunable, id.text()), ignored);
}

void discard_replay(const DataFolder& folder, const GameId& id) {
    if (is_prunable(folder, id)) {
        fs::remove(folder.file(Shelf::replays, id.text()));
        fs::remove(folder.file(Shelf::prunable, id.text()));
    }
}

void prune_replays(const DataFolder& folder, const GameId& current) {
    std::vector<fs::path> marks = folder.files(Shelf::prunable);
    marks.resize(marks.size() - std::min(marks.size(), recent_replay_count));
    const std::set<GameId> used = replays_in_use(folder);
    for (const fs::path& mark : marks) {
        if (const GameId id = GameId::of(mark); id != current && !used.contains(id)) {
            discard_replay(folder, id);
        }
    }
    remove_stale_partials(folder);
}

} // namespace shardmaze
