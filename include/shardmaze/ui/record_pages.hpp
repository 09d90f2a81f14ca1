#pragma once

#include "shardmaze/ui/page.hpp"

namespace shardmaze {

// The lists of what has been played.

class ScoresPage final : public Page {
public:
    explicit ScoresPage(Services services);
    std::string_view name() const override { return "scores"; }

private:
    void show(const Canvas& canvas, const MenuInput& input) override;

    Services services_;
    std::vector<Score> scores_;
    Mode mode_ = Mode::rounds;
    Difficulty difficulty_;
    Menu menu_;
};

class ReplaysPage final : public Page {
public:
    explicit ReplaysPage(Services services);
    std::string_view name() const override { return "replays"; }
    bool is_lively() const override { return true; }

private:
    struct Entry {
        std::filesystem::path file;
        bool is_kept = false;
        /// Empty until the file has been read.
        std::vector<std::string> cells;
        std::string help;
    };

    void show(const Canvas& canvas, const MenuInput& input) override;
    void read_one_in_view();

    Services services_;
    std::vector<Entry> entries_;
    Menu menu_;
};

class SavedRunsPage final : public Page {
public:
    explicit SavedRunsPage(Services services) : services_(services), runs_(services.profile.runs()) {}
    std::string_view name() const override { return "saved runs"; }

private:
    void show(const Canvas& canvas, const MenuInput& input) override;
    void erase(const GameId& id);

    Services services_;
    std::vector<SavedRun> runs_;
    /// Deleting takes a second press.
    std::optional<GameId> doomed_;
    Menu menu_;
};

/// "Rounds, hard".
std::string describe(const GameSetup& setup);
/// Why a run is not ranked, or nothing if it is.
std::string_view explain(Standing standing);

} // namespace shardmaze
