#pragma once

#include "shardmaze/core/geometry.hpp"
#include "shardmaze/core/hash.hpp"
#include "shardmaze/core/seed.hpp"

#include <cstdint>
#include <utility>
#include <vector>

namespace shardmaze {

/// Each use draws from a stream of its own, so that retuning one leaves the others as they were.
/// The values are part of every seed's meaning: add at the end.
enum class Stream : std::uint8_t { maze, play, autopilot, arena, weapons, upgrades, chase };

/// SplitMix64, with distributions that give the same values in every standard library.
class Random {
public:
    Random() = default;
    explicit Random(std::uint64_t state) : state_(state) {}
    Random(const Seed& seed, int round, Stream stream) : state_(hash_values(seed.value(), round, stream)) {}

    std::uint64_t bits() { return scramble(state_ += 0x9e3779b97f4a7c15U); }
    /// In [0, count), with a bias below count / 2^32.
    int below(int count) {
        return static_cast<int>(((bits() >> 32U) * static_cast<std::uint64_t>(count)) >> 32U);
    }
    /// In [low, high].
    int between(int low, int high) { return low + below(high - low + 1); }
    /// In [0, 1).
    float fraction() { return static_cast<float>(bits() >> 40U) * 0x1p-24f; }
    float between(float low, float high) { return low + (high - low) * fraction(); }
    bool chance(float probability) { return fraction() < probability; }

    /// Uniform over the unit ball.
    Vec3 in_ball() {
        while (true) {
            // Unlike arguments in parentheses, those in braces are evaluated in order.
            const Vec3 point{between(-1.0f, 1.0f), between(-1.0f, 1.0f), between(-1.0f, 1.0f)};
            if (length_squared(point) <= 1) {
                return point;
            }
        }
    }

    template <class T>
    const T& pick(const std::vector<T>& items) {
        return items[below(static_cast<int>(items.size()))];
    }

    template <class T>
    void shuffle(std::vector<T>& items) {
        for (int count = static_cast<int>(items.size()); count > 1; --count) {
            std::swap(items[count - 1], items[below(count)]);
        }
    }

    void serialize(auto& archive) { archive(state_); }

private:
    std::uint64_t state_ = 0;
};

} // namespace shardmaze
