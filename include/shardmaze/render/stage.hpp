#pragma once

#include "shardmaze/render/camera_rig.hpp"
#include "shardmaze/render/effects.hpp"
#include "shardmaze/render/quality.hpp"

namespace shardmaze {

/// What a frame drew, for the benchmark.
struct FrameLoad {
    int enemies = 0;
    int shards = 0;
    int lights = 0;
};

/// One frame, ready to draw.
struct Frame {
    const World* world = nullptr;
    Mode mode = Mode::rounds;
    Viewing viewing;
    Palette palette{};
    float seconds = 0;
    Visibility visibility;
    LightGrid light_grid;
    DrawList view;
    DrawList hands;
    FrameLoad load;
};

/// Turns scenes and events into frames. This half of rendering needs no OpenGL.
class Stage {
public:
    /// Call for each tick, with the scene from before it.
    void notice(const Events& events, const Scene& scene);
    /// Forgets what earlier events left behind, as after a jump in time.
    void cut();
    void compose(const Scene& scene, float aspect, const QualitySpec& quality, const Viewing& viewing,
                 Seconds elapsed);

    const Frame& frame() const { return frame_; }
    float zoom() const { return camera_.zoom(); }

private:
    void tint_palette(const Scene& scene, Seconds elapsed);
    void gather_lights(const QualitySpec& quality);

    CameraRig camera_;
    WeaponRig weapon_;
    Effects effects_;
    float focus_tint_ = 0;
    float phase_tint_ = 0;
    Frame frame_;
};

/// Adds a scene's players, enemies, shots, pickups, flares and brick preview to `frame.view`.
void cast_scene(const Scene& scene, const QualitySpec& quality, Vec3 muzzle, Frame& frame);

} // namespace shardmaze
