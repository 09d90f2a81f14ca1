#pragma once

#include <algorithm>

namespace shardmaze {

/// A whole-number setting. It carries its limits, which the settings file and the menu both go by.
struct Dial {
    int value = 0;
    int least = 0;
    int most = 100;
    int step = 5;

    void set(int wanted) { value = std::clamp(wanted, least, most); }
    /// For one that counts percent.
    float factor() const { return static_cast<float>(value) / 100; }

    friend bool operator==(Dial, Dial) = default;
};

} // namespace shardmaze
