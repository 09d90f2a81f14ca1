#pragma once

#include "shardmaze/audio/mixer.hpp"
#include "shardmaze/audio/music_stream.hpp"
#include "shardmaze/scene/preferences.hpp"
#include "shardmaze/scene/scene.hpp"

namespace shardmaze {

/// Turns scenes and events into sound. It needs an open AudioDevice.
class Soundscape {
public:
    /// Call for each tick, with the scenes on either side of it.
    void notice(const Events& events, const Scene& before, const Scene& after);
    void click() { mixer_.play(Sound::menu); }
    /// Call for each frame.
    void update(const Scene& scene, const Volumes& volumes, bool paused, Seconds elapsed);

private:
    void play_footsteps(const Scene& before, const Scene& after);
    void play_ghosts(const Scene& before, const Scene& after);
    void play_repeating(const Scene& scene);

    Mixer mixer_;
    MusicStream music_;
    float danger_ = 0;
    float pitch_ = 1;
};

/// How tense the music should be, from 0 to 1.
float danger_of(const Scene& scene);

/// Each fifth of health has its own.
Sound hurt_sound(int health_left);

} // namespace shardmaze
