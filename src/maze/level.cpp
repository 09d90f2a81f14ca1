#include "shardmaze/maze/level.hpp"

#include <stdexcept>

namespace shardmaze {
namespace {

constexpr int least_floor_tiles = 7;
/// More floor than this on the border is part of the plan, and not a way in and a way out.
constexpr int most_doors = 8;

bool is_on_border(const Maze& maze, Point tile) {
    return tile.x == 0 || tile.y == 0 || tile.x == maze.size().x - 1 || tile.y == maze.size().y - 1;
}

/// The part from `corner` on, which may reach outside the maze, with its marks. All outside is wall.
MazePlan reframed(const MazePlan& plan, Point corner, Point size) {
    MazePlan framed{Maze(size)};
    for_each_point(size,
                   [&](Point tile) { framed.maze[tile] = plan.maze.value_or(corner + tile, Tile::wall); });
    const auto move_marks = [&](const std::vector<Point>& from, std::vector<Point>& to) {
        for (const Point mark : from) {
            if (is_floor(framed.maze, mark - corner)) {
                to.push_back(mark - corner);
            }
        }
    };
    move_marks(plan.ghosts, framed.ghosts);
    move_marks(plan.capsules, framed.capsules);
    framed.start = plan.start ? std::optional(*plan.start - corner) : std::nullopt;
    return framed;
}

/// Bricks up a few doors, stepping a start that stood in one inside. Otherwise builds a wall all round.
MazePlan sealed(MazePlan plan) {
    std::vector<Point> doors;
    for_each_point(plan.maze.size(), [&](Point tile) {
        if (is_on_border(plan.maze, tile) && plan.maze[tile] == Tile::floor) {
            doors.push_back(tile);
        }
    });
    const Point size = plan.maze.size();
    const Point inside = plan.start ? glm::max(glm::min(*plan.start, size - 2), 1) : Point{};
    const bool are_few = std::ssize(doors) <= std::min(most_doors, (size.x + size.y) / 2);
    if (!are_few || std::min(size.x, size.y) < 3 || (plan.start && !is_floor(plan.maze, inside))) {
        return reframed(plan, {-1, -1}, size + 2);
    }
    for (const Point door : doors) {
        plan.maze[door] = Tile::wall;
    }
    plan.start = plan.start ? std::optional(inside) : std::nullopt;
    return plan;
}

/// Between two walls that are more than lone posts.
bool is_corridor(const Maze& maze, Point tile) {
    const auto is_wall_run = [&](Point wall) {
        return !is_floor(maze, wall) &&
               std::ranges::any_of(compass, [&](Point way) { return !is_floor(maze, wall + way); });
    };
    return (is_wall_run(tile + compass[0]) && is_wall_run(tile + compass[2])) ||
           (is_wall_run(tile + compass[1]) && is_wall_run(tile + compass[3]));
}

/// Takes the floor that is joined to `from` out of `unclaimed`.
std::vector<Point> claim_region(Maze& unclaimed, Point from) {
    std::vector<Point> region{from};
    unclaimed[from] = Tile::wall;
    for (std::size_t index = 0; index < region.size(); ++index) {
        for (const Point way : compass) {
            if (const Point next = region[index] + way; is_floor(unclaimed, next)) {
                unclaimed[next] = Tile::wall;
                region.push_back(next);
            }
        }
    }
    return region;
}

/// Corridors count for far more than open floor, so that a small maze wins over the empty field round it.
std::vector<Point> main_region(const MazePlan& plan) {
    constexpr std::ptrdiff_t corridor_worth = 50;
    Maze unclaimed = plan.maze;
    if (plan.start) {
        return claim_region(unclaimed, *plan.start);
    }
    std::vector<Point> best;
    std::ptrdiff_t best_worth = 0;
    for_each_point(plan.maze.size(), [&](Point tile) {
        std::vector<Point> region =
            is_floor(unclaimed, tile) ? claim_region(unclaimed, tile) : std::vector<Point>{};
        const std::ptrdiff_t worth =
            std::ssize(region) + corridor_worth * std::ranges::count_if(region, [&](Point floor) {
                                     return is_corridor(plan.maze, floor);
                                 });
        if (worth > best_worth && region.size() >= least_floor_tiles) {
            best = std::move(region);
            best_worth = worth;
        }
    });
    return best;
}

/// On a lattice, floor in an even row or column only ever joins the floor on either side of it.
Spacing spacing_of(const Maze& maze) {
    bool is_lattice = maze.size() % 2 == Point{1, 1};
    for_each_point(maze.size(), [&](Point tile) {
        for (const Point way : {Point{1, 0}, Point{0, 1}}) {
            const bool is_thin = (tile.x * way.x + tile.y * way.y) % 2 == 0 && is_floor(maze, tile);
            is_lattice =
                is_lattice && (!is_thin || (is_floor(maze, tile - way) && is_floor(maze, tile + way)));
        }
    });
    return is_lattice ? Spacing::lattice : Spacing::uniform;
}

Point most_central_floor(const Maze& maze) {
    Point best{};
    int least = std::numeric_limits<int>::max();
    for_each_point(maze.size(), [&](Point tile) {
        const Point offset = 2 * tile + 1 - maze.size();
        if (const int remoteness = offset.x * offset.x + offset.y * offset.y;
            remoteness < least && is_floor(maze, tile)) {
            best = tile;
            least = remoteness;
        }
    });
    return best;
}

} // namespace

Level make_level(const MazePlan& plan) {
    MazePlan closed = sealed(plan);
    const std::vector<Point> region = main_region(closed);
    if (region.size() < least_floor_tiles) {
        throw std::runtime_error("it has no " + std::to_string(least_floor_tiles) +
                                 " floor tiles in one piece to play on");
    }
    closed.maze.fill(Tile::wall);
    Point first = region.front();
    Point last = first;
    for (const Point tile : region) {
        closed.maze[tile] = Tile::floor;
        first = glm::min(first, tile);
        last = glm::max(last, tile);
    }
    if (std::max(last.x - first.x, last.y - first.y) + 3 > max_tiles_a_side) {
        throw std::runtime_error("with a wall round it, it is more than " + std::to_string(max_tiles_a_side) +
                                 " tiles a side");
    }
    MazePlan cropped = reframed(closed, first - 1, last - first + 3);
    const Point start = cropped.start ? *cropped.start : most_central_floor(cropped.maze);
    std::erase(cropped.ghosts, start);
    std::erase(cropped.capsules, start);
    return {cropped.maze, spacing_of(cropped.maze), start, cropped.ghosts, cropped.capsules};
}

MazePlan plan_of(const Level& level) {
    return {level.maze, level.start, level.ghosts, level.capsules};
}

} // namespace shardmaze
