#pragma once

#include "shardmaze/audio/device.hpp"
#include "shardmaze/audio/sounds.hpp"
#include "shardmaze/core/angle.hpp"
#include "shardmaze/core/time.hpp"
#include "shardmaze/world/world.hpp"

namespace shardmaze {

struct Listener {
    Vec3 position{};
    View view;
    /// Of everything in the world: below 1 in Focus.
    float pitch = 1;
    float master_volume = 1;
    /// Of all but the music.
    float effects_volume = 1;
};

/// Plays sounds through a fixed number of voices, placed round the listener and muffled by walls.
/// It needs an open AudioDevice.
class Mixer {
public:
    static constexpr int voice_count = 32;

    /// Synthesises every sound, which takes longer than a frame. Any thread may do it.
    Mixer();

    /// With no position, the sound is the listener's own. When all voices are busy the faintest gives way,
    /// unless the new sound is fainter still.
    void play(Sound sound, std::optional<Vec3> position = {}, float gain = 1);
    /// Starts what `play` asked for, and follows the listener.
    void update(const World& world, const Listener& listener, Seconds elapsed);

private:
    struct Request {
        Sound sound = Sound::menu;
        std::optional<Vec3> position;
        float gain = 0;
    };
    struct Voice {
        AlObject source;
        Request request;
        float seconds_left = 0;
        float length = 1;
        float pitch = 1;
        /// 1 behind a wall.
        float muffling = 0;
    };
    struct Sample {
        std::vector<AlObject> takes;
        float seconds = 0;
        float loudness = 0;
        float pitch_spread = 0;
    };

    float audibility(const Request& request) const;
    float audibility(const Voice& voice) const;
    void start(const Request& request, const World& world);
    void shape(const Voice& voice) const;

    // Sources come last, so that they go before the buffers and the effect that they hold on to.
    EnumArray<Sound, Sample> samples_;
    AlObject filter_;
    AlObject reverb_;
    AlObject reverb_slot_;
    std::vector<Voice> voices_;
    std::vector<Request> requests_;
    Listener listener_;
    Random random_;
    float gain_ = 1;
};

} // namespace shardmaze
