#pragma once

#include "shardmaze/audio/device.hpp"
#include "shardmaze/audio/music.hpp"

namespace shardmaze {

/// Keeps a few blocks of the Composer's music queued on the device. It needs an open AudioDevice.
class MusicStream {
public:
    MusicStream();
    /// The music stops by itself soon after the calls do.
    void update(float danger, float pitch, float volume);

private:
    Composer composer_;
    std::vector<AlObject> buffers_;
    std::vector<unsigned> idle_buffers_;
    AlObject source_;
};

} // namespace shardmaze
