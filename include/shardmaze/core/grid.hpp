#pragma once

#include "shardmaze/core/geometry.hpp"

#include <algorithm>
#include <cstddef>
#include <stdexcept>
#include <vector>

namespace shardmaze {

/// Visits every point from `first` to `last` inclusive, row by row.
void for_each_point(Point first, Point last, auto&& visit) {
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            visit(Point{x, y});
        }
    }
}

void for_each_point(Point size, auto&& visit) {
    for_each_point(Point{0, 0}, size - 1, visit);
}

/// Visits every cell from `first` to `last` inclusive, column by column.
void for_each_cell(Cell first, Cell last, auto&& visit) {
    for_each_point(column_of(first), column_of(last), [&](Point column) {
        for (int y = first.y; y <= last.y; ++y) {
            visit(Cell{column.x, y, column.y});
        }
    });
}

/// A rectangle of values.
template <class T>
class Grid {
public:
    Grid() = default;
    explicit Grid(Point size, const T& value = {})
        : size_(size), values_(static_cast<std::size_t>(size.x) * size.y, value) {}

    Point size() const { return size_; }
    bool contains(Point point) const {
        return point.x >= 0 && point.y >= 0 && point.x < size_.x && point.y < size_.y;
    }
    T& operator[](Point point) { return values_[index_of(point)]; }
    const T& operator[](Point point) const { return values_[index_of(point)]; }
    T value_or(Point point, T outside) const { return contains(point) ? (*this)[point] : outside; }
    void fill(const T& value) { std::ranges::fill(values_, value); }

    auto begin() const { return values_.begin(); }
    auto end() const { return values_.end(); }

    friend bool operator==(const Grid&, const Grid&) = default;
    void serialize(auto& archive) {
        archive(size_, values_);
        if (size_.x < 0 || size_.y < 0 || values_.size() != static_cast<std::size_t>(size_.x) * size_.y) {
            throw std::invalid_argument("a grid's values do not match its size");
        }
    }

private:
    std::size_t index_of(Point point) const { return static_cast<std::size_t>(point.y) * size_.x + point.x; }

    Point size_{};
    std::vector<T> values_;
};

} // namespace shardmaze
