#pragma once

#include <algorithm>
#include <limits>

namespace shardmaze {

/// Watches a queue that is filled by the network and drained once a tick. Running dry deepens such a queue by
/// itself, at the cost of a stutter. This says when it has been deeper than it needed to be, and so only adds
/// delay.
class Slack {
public:
    /// Call once a tick, with what is left after draining. True if one more should go.
    bool has_excess(int left) {
        least_ = std::min(least_, left);
        if (++ticks_ < (least_ > 4 * spare ? 2 : window_ticks)) {
            return false;
        }
        const bool is_excess = least_ > spare;
        *this = {};
        return is_excess;
    }

private:
    static constexpr int spare = 1;
    static constexpr int window_ticks = 90;

    int least_ = std::numeric_limits<int>::max();
    int ticks_ = 0;
};

} // namespace shardmaze
