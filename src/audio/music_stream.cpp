#include "shardmaze/audio/music_stream.hpp"

#include <AL/al.h>

#include <algorithm>

namespace shardmaze {
namespace {

/// Together a quarter of a second, which outlasts any ordinary slow frame.
constexpr std::size_t block_samples = 1024;
constexpr std::size_t block_count = 11;
constexpr float music_gain = 0.5f;

} // namespace

MusicStream::MusicStream() : source_(alGenSources, alDeleteSources) {
    while (buffers_.size() < block_count) {
        idle_buffers_.push_back(buffers_.emplace_back(alGenBuffers, alDeleteBuffers).name());
    }
    alSourcei(source_.name(), AL_SOURCE_RELATIVE, AL_TRUE);
}

void MusicStream::update(float danger, float pitch, float volume) {
    const ALuint source = source_.name();
    const auto read = [&](ALenum parameter) {
        ALint value = 0;
        alGetSourcei(source, parameter, &value);
        return value;
    };
    for (ALint played = read(AL_BUFFERS_PROCESSED); played > 0; --played) {
        alSourceUnqueueBuffers(source, 1, &idle_buffers_.emplace_back());
    }
    for (const ALuint buffer : std::exchange(idle_buffers_, {})) {
        std::array<float, block_samples> block{};
        std::array<std::int16_t, block_samples> pcm{};
        composer_.mix_into(block, danger);
        std::ranges::transform(block, pcm.begin(), [](float sample) { return to_pcm(sample * 0.7f); });
        alBufferData(buffer, AL_FORMAT_MONO16, pcm.data(), sizeof pcm, sample_rate);
        alSourceQueueBuffers(source, 1, &buffer);
    }
    alSourcef(source, AL_PITCH, pitch);
    alSourcef(source, AL_GAIN, music_gain * volume);
    if (read(AL_SOURCE_STATE) != AL_PLAYING) {
        alSourcePlay(source);
    }
}

} // namespace shardmaze
