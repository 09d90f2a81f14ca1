#include "shardmaze/audio/device.hpp"

#include "shardmaze/audio/synth.hpp"

#include <AL/alext.h>

#include <stdexcept>

namespace shardmaze {

void AudioDevice::CloseDevice::operator()(ALCdevice* device) const {
    alcCloseDevice(device);
}

void AudioDevice::DestroyContext::operator()(ALCcontext* context) const {
    alcMakeContextCurrent(nullptr);
    alcDestroyContext(context);
}

std::optional<AudioDevice> AudioDevice::start(ALCdevice* device, std::vector<ALCint> attributes) {
    if (device == nullptr) {
        return std::nullopt;
    }
    AudioDevice audio;
    audio.device_.reset(device);
    attributes.insert(attributes.end(), {ALC_OUTPUT_LIMITER_SOFT, ALC_TRUE, 0});
    audio.context_.reset(alcCreateContext(device, attributes.data()));
    if (!audio.context_ || alcMakeContextCurrent(audio.context_.get()) == ALC_FALSE) {
        return std::nullopt;
    }
    return audio;
}

std::optional<AudioDevice> AudioDevice::open_default() {
    return start(alcOpenDevice(nullptr), {});
}

AudioDevice AudioDevice::open_loopback() {
    auto audio = start(alcLoopbackOpenDeviceSOFT(nullptr),
                       {ALC_FORMAT_CHANNELS_SOFT, ALC_STEREO_SOFT, ALC_FORMAT_TYPE_SOFT, ALC_FLOAT_SOFT,
                        ALC_FREQUENCY, sample_rate});
    if (!audio) {
        throw std::runtime_error("OpenAL cannot open a loopback device");
    }
    return std::move(*audio);
}

bool AudioDevice::is_connected() const {
    ALCint connected = ALC_TRUE;
    alcGetIntegerv(device_.get(), ALC_CONNECTED, 1, &connected);
    return connected != ALC_FALSE;
}

std::vector<float> AudioDevice::render(int frames) const {
    std::vector<float> samples(2 * static_cast<std::size_t>(frames));
    alcRenderSamplesSOFT(device_.get(), samples.data(), frames);
    return samples;
}

} // namespace shardmaze
