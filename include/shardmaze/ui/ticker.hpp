#pragma once

#include "shardmaze/core/time.hpp"
#include "shardmaze/ui/canvas.hpp"

#include <vector>

namespace shardmaze {

/// A few lines that come and, after a while, go.
class Ticker {
public:
    Ticker(std::size_t max_lines, Seconds lifetime) : max_lines_(max_lines), lifetime_(lifetime) {}

    void add(std::string words, Ink ink);
    void clear() { lines_.clear(); }
    void update(Seconds elapsed);
    /// The newest is at `anchor`, and each older one a `step` further. `recalls` shows those that have gone
    /// too.
    void draw(const Canvas& canvas, Vec2 anchor, float step, Align align, bool recalls = false) const;

    /// Empty if there has been none.
    std::string_view latest() const { return lines_.empty() ? std::string_view() : lines_.back().words; }

private:
    struct Line {
        std::string words;
        Ink ink{};
        Seconds age{};
    };

    std::size_t max_lines_;
    Seconds lifetime_;
    std::vector<Line> lines_;
};

} // namespace shardmaze
