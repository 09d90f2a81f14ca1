#pragma once

#include "shardmaze/core/easing.hpp"
#include "shardmaze/render/camera.hpp"
#include "shardmaze/scene/preferences.hpp"
#include "shardmaze/scene/scene.hpp"

namespace shardmaze {

/// Turns the player's eye into a camera that has weight: it smooths stairs and crouching, bobs, dips on
/// landing, shakes, zooms and falls with the player.
class CameraRig {
public:
    void notice(const Events& events, const Scene& scene);
    Camera update(const Scene& scene, float aspect, const Viewing& viewing, Seconds elapsed);

    /// Against the ordinary field of view, for scaling mouse movement.
    float zoom() const { return zoom_; }

private:
    std::optional<float> smoothed_height_;
    Spring dip_{11};
    Spring punch_{16};
    float trauma_ = 0;
    float bob_ = 0;
    float lean_ = 0;
    float zoom_ = 1;
    float fall_ = 0;
    float seconds_ = 0;
};

} // namespace shardmaze
