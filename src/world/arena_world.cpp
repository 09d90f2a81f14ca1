#include "shardmaze/world/arena_world.hpp"

#include "shardmaze/core/random.hpp"

#include <optional>

namespace shardmaze {
namespace {

/// One storey of half-block stairs fits a plot exactly.
constexpr int plot_side = 2 * storey_height;
constexpr Point plot_count{6, 6};
constexpr int outer_wall_height = 6;

struct Storey {
    int stairs;
    int plots;
    int pads;
};
constexpr std::array<Storey, 3> upper_storeys{{{3, 14, 3}, {2, 6, 1}, {1, 2, 1}}};

enum class Feature : std::uint8_t { none, spawn, stairs, pad };

/// A square of the map, with a deck on every storey up to `top`.
struct Plot {
    int top = 0;
    /// What stands on the top deck. A plot with a feature grows no higher.
    Feature feature = Feature::none;
    /// The way to the higher plot that stairs or a pad lead to.
    Point way{};
};
using Plan = Grid<Plot>;

struct Site {
    Point plot;
    Point way;
};

/// A free plot as high as `top`, and the way to a neighbour that suits.
std::optional<Site> find_site(const Plan& plan, int top, Random& random, auto&& neighbour_suits) {
    std::vector<Site> sites;
    for_each_point(plan.size(), [&](Point plot) {
        for (const Point way : compass) {
            if (plan[plot].top == top && plan[plot].feature == Feature::none && plan.contains(plot + way) &&
                neighbour_suits(plan[plot + way])) {
                sites.push_back({plot, way});
            }
        }
    });
    return sites.empty() ? std::nullopt : std::optional(random.pick(sites));
}

/// Decks start at the head of stairs and spread from there, which is why all are in reach.
bool plan_storey(Plan& plan, int level, const Storey& storey, Random& random) {
    const auto is_free = [&](const Plot& plot) {
        return plot.top == level - 1 && plot.feature == Feature::none;
    };
    const auto is_raised = [&](const Plot& plot) { return plot.top == level; };
    int plots = 0;
    for (; plots < storey.stairs; ++plots) {
        const auto site = find_site(plan, level - 1, random, is_free);
        if (!site) {
            return false;
        }
        plan[site->plot] = {level - 1, Feature::stairs, site->way};
        plan[site->plot + site->way].top = level;
    }
    for (; plots < storey.plots; ++plots) {
        if (const auto site = find_site(plan, level - 1, random, is_raised)) {
            plan[site->plot].top = level;
        }
    }
    for (int pad = 0; pad < storey.pads; ++pad) {
        if (const auto site = find_site(plan, level - 1, random, is_raised)) {
            plan[site->plot] = {level - 1, Feature::pad, site->way};
        }
    }
    return true;
}

Plan plan_arena(Random& random) {
    while (true) {
        Plan plan(plot_count);
        for_each_point({2, 2},
                       [&](Point corner) { plan[corner * (plot_count - 1)].feature = Feature::spawn; });
        bool complete = true;
        int level = 0;
        for (const Storey& storey : upper_storeys) {
            complete = complete && plan_storey(plan, ++level, storey, random);
        }
        if (complete) {
            return plan;
        }
    }
}

/// Builds on one plot, in coordinates where x runs along `way`.
struct PlotBuilder {
    World& world;
    Point plot;
    Point way;

    void fill(Cell first, Cell last, BlockKind kind) const {
        for_each_cell(first, last, [&](Cell local) {
            const int along = way.x + way.y > 0 ? local.x : plot_side - 1 - local.x;
            const Point column =
                1 + plot * plot_side + (way.x != 0 ? Point{along, local.z} : Point{local.z, along});
            world.set({column.x, local.y, column.y}, {kind});
        });
    }

    void deck(int height) const {
        fill({0, height - 1, 0}, {plot_side - 1, height - 1, plot_side - 1}, BlockKind::shell);
        for (const int corner : {0, plot_side - 1}) {
            fill({corner, height - storey_height, corner}, {corner, height - 2, corner}, BlockKind::shell);
        }
    }

    void stairs(int height) const {
        for (int step = 1; step < plot_side; ++step) {
            fill({step, height, 2}, {step, height + step / 2 - 1, 5}, BlockKind::shell);
            if (step % 2 == 1) {
                fill({step, height + step / 2, 2}, {step, height + step / 2, 5}, BlockKind::step);
            }
        }
    }

    /// Keeps to the middle of the plot, so that the way round it stays open.
    void furnish(int height, Random& random) const {
        const int roll = random.below(6);
        if (roll == 0 && height > 0) {
            fill({3, height - 1, 2}, {5, height - 1, 4}, BlockKind::air);
        } else if (roll == 1) {
            fill({3, height, 2}, {3, height + 1, 5}, BlockKind::stone);
        } else if (roll == 2) {
            fill({3, height, 3}, {4, height, 4}, BlockKind::stone);
            fill({2, height, 3}, {2, height, 4}, BlockKind::half);
        }
    }
};

} // namespace

World build_arena(const Seed& seed) {
    Random random(seed, 1, Stream::arena);
    const Plan plan = plan_arena(random);
    const Point columns = plot_count * plot_side + 2;
    World world({columns.x, storey_height * static_cast<int>(upper_storeys.size() + 1), columns.y});

    for_each_cell({}, {columns.x - 1, outer_wall_height - 1, columns.y - 1}, [&](Cell cell) {
        if (!world.is_inside_shell(column_of(cell))) {
            world.set(cell, {BlockKind::shell});
        }
    });
    for_each_point(plot_count, [&](Point where) {
        const Plot& plot = plan[where];
        const PlotBuilder builder{world, where, plot.way == Point{} ? compass[random.below(4)] : plot.way};
        for (int level = 0; level <= plot.top; ++level) {
            const int height = level * storey_height;
            if (level > 0) {
                builder.deck(height);
            }
            if (level < plot.top || plot.feature == Feature::none) {
                builder.furnish(height, random);
            } else if (plot.feature == Feature::stairs) {
                builder.stairs(height);
            } else if (plot.feature == Feature::pad) {
                builder.fill({plot_side - 2, height, 3}, {plot_side - 1, height, 4}, BlockKind::pad);
            }
        }
    });
    return world;
}

std::array<Vec3, 4> arena_corners(const World& arena) {
    constexpr float inset = 3.5f;
    const Vec3 last = Vec3(arena.size()) - inset;
    return {{{inset, 0, inset}, {last.x, 0, last.z}, {last.x, 0, inset}, {inset, 0, last.z}}};
}

} // namespace shardmaze
