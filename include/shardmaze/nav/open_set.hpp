#pragma once

#include <algorithm>
#include <cstdint>
#include <functional>
#include <limits>
#include <utility>
#include <vector>

namespace shardmaze {

/// A binary heap of keys, least first. In a corridor the key added last is usually the next one wanted, so
/// the least of the newcomers waits beside the heap and most never enter it.
class OpenSet {
public:
    using Key = std::uint64_t;

    bool empty() const { return newcomer_ == none && heap_.empty(); }

    void clear() {
        newcomer_ = none;
        heap_.clear();
    }

    void push(Key key) {
        const Key greater = std::max(key, newcomer_);
        newcomer_ = std::min(key, newcomer_);
        if (greater != none) {
            heap_.push_back(greater);
            std::ranges::push_heap(heap_, std::greater{});
        }
    }

    Key pop() {
        if (heap_.empty() || newcomer_ < heap_.front()) {
            return std::exchange(newcomer_, none);
        }
        std::ranges::pop_heap(heap_, std::greater{});
        const Key least = heap_.back();
        heap_.pop_back();
        return least;
    }

private:
    static constexpr Key none = std::numeric_limits<Key>::max();

    Key newcomer_ = none;
    std::vector<Key> heap_;
};

} // namespace shardmaze
