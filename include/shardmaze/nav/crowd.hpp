#pragma once

#include "shardmaze/core/grid.hpp"

#include <vector>

namespace shardmaze {

/// A uniform grid through which bodies find their neighbours. Bodies are numbered in the order they are
/// added.
class Crowd {
public:
    /// Takes time for the bodies that were in it, not for the area.
    void reset(Point columns) {
        const Point size = columns / square_side + 1;
        if (newest_.size() != size) {
            newest_ = Grid<int>(size, none);
        } else {
            for (const Entry& entry : entries_) {
                newest_[entry.square] = none;
            }
        }
        entries_.clear();
    }

    void add(Vec3 position) {
        const Point square = square_at(position);
        entries_.push_back({square, newest_[square]});
        newest_[square] = static_cast<int>(entries_.size()) - 1;
    }

    /// Visits every body whose plan position is in `area`, and some near it; at most `limit` from each
    /// square.
    void for_each_near(const Box& area, int limit, auto&& visit) const {
        for_each_point(square_at(area.min), square_at(area.max), [&](Point square) {
            int left = limit;
            for (int body = newest_[square]; body != none && left > 0; body = entries_[body].older, --left) {
                visit(static_cast<std::size_t>(body));
            }
        });
    }

private:
    static constexpr int square_side = 2;
    static constexpr int none = -1;
    struct Entry {
        Point square;
        int older;
    };

    Point square_at(Vec3 position) const {
        return glm::clamp(column_at(position) / square_side, Point{0}, newest_.size() - 1);
    }

    Grid<int> newest_;
    std::vector<Entry> entries_;
};

} // namespace shardmaze
