#pragma once

#include "shardmaze/world/sweep.hpp"

#include <limits>

namespace shardmaze {

/// Walks through the cells that a ray crosses, in order (Amanatides and Woo's traversal).
class CellWalk {
public:
    CellWalk(Vec3 from, Vec3 move) : cell_(cell_at(from)) {
        for (int axis = 0; axis < 3; ++axis) {
            if (move[axis] != 0) {
                step_[axis] = move[axis] > 0 ? 1 : -1;
                stride_[axis] = 1 / std::abs(move[axis]);
                const int boundary = cell_[axis] + (move[axis] > 0 ? 1 : 0);
                exits_[axis] = std::abs(static_cast<float>(boundary) - from[axis]) * stride_[axis];
            }
        }
    }

    Cell cell() const { return cell_; }
    /// The fractions of the move at which the ray enters and leaves this cell.
    float entry() const { return entry_; }
    float exit() const { return std::min({exits_.x, exits_.y, exits_.z}); }
    /// The face through which the ray entered; zero in the first cell.
    Vec3 entry_normal() const { return entry_normal_; }

    void advance() {
        entry_ = exit();
        // Spelled out, because indexing by axis keeps the vectors out of registers.
        if (exits_.x == entry_) {
            cross(cell_.x, exits_.x, step_.x, stride_.x, {1, 0, 0});
        } else if (exits_.z == entry_) {
            cross(cell_.z, exits_.z, step_.z, stride_.z, {0, 0, 1});
        } else {
            cross(cell_.y, exits_.y, step_.y, stride_.y, up);
        }
    }

private:
    void cross(int& coordinate, float& next_exit, int step, float stride, Vec3 axis) {
        coordinate += step;
        next_exit += stride;
        entry_normal_ = axis * static_cast<float>(-step);
    }

    Cell cell_;
    Cell step_{};
    Vec3 stride_{};
    Vec3 exits_{std::numeric_limits<float>::max()};
    float entry_ = 0;
    Vec3 entry_normal_{};
};

/// The first visible block on the way from one point to another. A ray that starts in a block meets it at
/// once.
std::optional<Contact> raycast(const World& world, Vec3 from, Vec3 to);

inline bool has_line_of_sight(const World& world, Vec3 from, Vec3 to) {
    return !raycast(world, from, to);
}

} // namespace shardmaze
