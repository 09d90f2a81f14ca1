#pragma once

#include "shardmaze/core/geometry.hpp"

#include <optional>
#include <string>

namespace shardmaze {

/// One thing that the player did to a menu, with any device.
struct MenuInput {
    /// Steps right and down.
    Point move{};
    /// Steps through a page's sections, and lines of the wheel, downwards.
    int section = 0;
    int scroll = 0;
    bool confirm = false;
    bool back = false;
    /// Whatever is bound to pausing.
    bool pause = false;
    bool erase = false;
    bool copy = false;
    bool paste = false;
    /// A number key, counted from 0.
    std::optional<int> slot;
    /// A letter key in lower case, or a space.
    char letter = 0;
    /// Only while a page takes text.
    std::string typed;
    /// The name of the key or button that went down, for binding it.
    std::string pressed;

    /// In pixels, if it moved or clicked.
    std::optional<Vec2> pointer;
    bool click = false;

    // These two last from one input to the next.
    bool is_button_held = false;
    bool is_from_pad = false;
};

} // namespace shardmaze
