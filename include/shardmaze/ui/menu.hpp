#pragma once

#include "shardmaze/ui/canvas.hpp"

#include <optional>
#include <span>

namespace shardmaze {

/// What the player did to a menu in one frame.
struct MenuInput {
    /// Steps right and down.
    Point move{};
    bool confirm = false;
    /// A number key, counted from 0.
    std::optional<int> slot;
    /// In pixels, if it moved or clicked.
    std::optional<Vec2> pointer;
    bool click = false;
};

/// Which of some items is highlighted. Keys and the pointer both move it.
class Selection {
public:
    /// `step` is how far the keys moved it. True if the highlighted item was chosen.
    bool update(const Canvas& canvas, std::span<const Rect> items, const MenuInput& input, int step);
    std::size_t index() const { return index_; }

private:
    std::size_t index_ = 0;
};

} // namespace shardmaze
