#pragma once

#include "shardmaze/scene/scene.hpp"

namespace shardmaze {

/// What presentation needs of one tick, whether it was played or comes from a replay.
struct Feed {
    Scene before;
    Events events;
    Scene after;

    void push(Scene scene, const Events& new_events) {
        before = std::exchange(after, std::move(scene));
        events = new_events;
    }
};

} // namespace shardmaze
