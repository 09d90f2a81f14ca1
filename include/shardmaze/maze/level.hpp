#pragma once

#include "shardmaze/maze/plan.hpp"

#include <memory>

namespace shardmaze {

/// How wide a maze's tiles are built.
enum class Spacing : std::uint8_t {
    /// Cells and thin walls.
    lattice,
    /// Every tile as wide as a corridor.
    uniform,
    count,
};

/// A maze that is fit to play: it has a closed border, and all its floor can be reached from the start.
struct Level {
    Maze maze;
    Spacing spacing = Spacing::lattice;
    Point start{1, 1};
    std::vector<Point> ghosts;
    std::vector<Point> capsules;

    friend bool operator==(const Level&, const Level&) = default;
    void serialize(auto& archive) { archive(maze, spacing, start, ghosts, capsules); }
};

/// Seals the border, keeps the part that holds the start or else is most like a maze, and starts at the mark
/// or the most central floor tile. Throws std::runtime_error if too little is left to play in.
Level make_level(const MazePlan& plan);
/// `make_level` gives the level back.
MazePlan plan_of(const Level& level);

/// A player's own maze, or none. It is cheap to copy.
class ImportedMaze {
public:
    ImportedMaze() = default;
    ImportedMaze(std::string name, Level level)
        : name_(std::move(name)), level_(std::make_shared<Level>(std::move(level))) {}

    explicit operator bool() const { return level_ != nullptr; }
    const Level& level() const { return *level_; }
    const std::string& name() const { return name_; }

    friend bool operator==(const ImportedMaze& a, const ImportedMaze& b) {
        return a && b ? a.level() == b.level() : !a && !b;
    }
    void serialize(auto& archive) { archive(name_, level_); }

private:
    std::string name_;
    std::shared_ptr<Level> level_;
};

} // namespace shardmaze
