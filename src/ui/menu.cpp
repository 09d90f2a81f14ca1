#include "shardmaze/ui/menu.hpp"

#include <algorithm>

namespace shardmaze {

bool Selection::update(const Canvas& canvas, std::span<const Rect> items, const MenuInput& input, int step) {
    const int count = static_cast<int>(items.size());
    index_ = ((static_cast<int>(index_) + step) % count + count) % count;
    const auto hovered = std::ranges::find_if(items, [&](const Rect& item) {
        return input.pointer && item.contains(*input.pointer / canvas.scale());
    });
    if (hovered != items.end()) {
        index_ = hovered - items.begin();
    }
    return input.confirm || (input.click && hovered != items.end());
}

} // namespace shardmaze
