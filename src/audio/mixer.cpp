#include "shardmaze/audio/mixer.hpp"

#include "shardmaze/audio/device.hpp"
#include "shardmaze/core/easing.hpp"
#include "shardmaze/world/raycast.hpp"

#include <AL/al.h>
#include <AL/efx.h>

#include <algorithm>

namespace shardmaze {
namespace {

constexpr float master_gain = 0.62f;
constexpr float reference_distance = 3;
constexpr float rolloff = 0.6f;
/// Copies of a sound that start together add up to one loud click, and say nothing that two do not.
constexpr int max_copies_at_once = 2;

float muffling_of(const World& world, Vec3 listener, std::optional<Vec3> source) {
    // Stopping short keeps a sound that is made on a wall's face from hiding in that wall.
    return source && !has_line_of_sight(world, listener, move_towards(*source, listener, 0.4f)) ? 1 : 0;
}

} // namespace

Mixer::Mixer()
    : filter_(alGenFilters, alDeleteFilters), reverb_(alGenEffects, alDeleteEffects),
      reverb_slot_(alGenAuxiliaryEffectSlots, alDeleteAuxiliaryEffectSlots) {
    for (const Sound sound : all_of<Sound>) {
        const Recipe recipe = recipe_for(sound);
        Sample& sample = samples_[sound];
        sample.loudness = recipe.loudness;
        sample.pitch_spread = recipe.pitch_spread;
        for (const Take& take : synthesise_takes(sound)) {
            const AlObject& buffer = sample.takes.emplace_back(alGenBuffers, alDeleteBuffers);
            alBufferData(buffer.name(), AL_FORMAT_MONO16, take.samples.data(),
                         static_cast<ALsizei>(std::span(take.samples).size_bytes()), take.rate);
            sample.seconds = std::max(sample.seconds, take.seconds());
        }
    }

    alFilteri(filter_.name(), AL_FILTER_TYPE, AL_FILTER_LOWPASS);
    alEffecti(reverb_.name(), AL_EFFECT_TYPE, AL_EFFECT_REVERB);
    alEffectf(reverb_.name(), AL_REVERB_DECAY_TIME, 1.3f);
    alEffectf(reverb_.name(), AL_REVERB_GAIN, 0.14f);
    alEffectf(reverb_.name(), AL_REVERB_GAINHF, 0.4f);
    alAuxiliaryEffectSloti(reverb_slot_.name(), AL_EFFECTSLOT_EFFECT, static_cast<ALint>(reverb_.name()));

    while (std::ssize(voices_) < voice_count) {
        const ALuint source = voices_.emplace_back(Voice{{alGenSources, alDeleteSources}}).source.name();
        alSourcef(source, AL_REFERENCE_DISTANCE, reference_distance);
        alSourcef(source, AL_ROLLOFF_FACTOR, rolloff);
        alSourcef(source, AL_MAX_GAIN, 2);
    }
}

void Mixer::play(Sound sound, std::optional<Vec3> position, float gain) {
    requests_.push_back({sound, position, gain * samples_[sound].loudness});
}

float Mixer::audibility(const Request& request) const {
    const float distance = request.position ? glm::distance(*request.position, listener_.position) : 0;
    return request.gain / (1 + rolloff * std::max(distance / reference_distance - 1, 0.0f));
}

float Mixer::audibility(const Voice& voice) const {
    const float life = std::max(voice.seconds_left, 0.0f) / voice.length;
    return audibility(voice.request) * life * life;
}

void Mixer::update(const World& world, const Listener& listener, Seconds elapsed) {
    listener_ = listener;
    const std::array<Vec3, 2> orientation{listener.view.level_forward(), up};
    alListener3f(AL_POSITION, listener.position.x, listener.position.y, listener.position.z);
    alListenerfv(AL_ORIENTATION, &orientation[0].x);

    std::ranges::sort(requests_, std::greater{}, [&](const Request& request) { return audibility(request); });
    EnumArray<Sound, int> copies;
    for (const Request& request : std::exchange(requests_, {})) {
        if (++copies[request.sound] <= max_copies_at_once) {
            start(request, world);
        }
    }

    // A crowd of sounds is turned down as a whole, which leaves the device's limiter only stray peaks.
    float power = 0;
    for (Voice& voice : voices_) {
        if (voice.seconds_left > 0) {
            power += audibility(voice) * audibility(voice);
            ease(voice.muffling, muffling_of(world, listener.position, voice.request.position), 14,
                 elapsed.count());
            shape(voice);
            voice.seconds_left -= elapsed.count() * voice.pitch * listener.pitch;
        }
    }
    gain_ = std::min(gain_ + 0.8f * elapsed.count(), master_gain / std::sqrt(std::max(power, 1.0f)));
    alListenerf(AL_GAIN, gain_ * listener.master_volume);
}

void Mixer::start(const Request& request, const World& world) {
    Voice& voice =
        *std::ranges::min_element(voices_, {}, [&](const Voice& other) { return audibility(other); });
    if (audibility(voice) >= audibility(request)) {
        return;
    }
    const Sample& sample = samples_[request.sound];
    voice.request = request;
    voice.seconds_left = voice.length = sample.seconds;
    voice.pitch = 1 + sample.pitch_spread * random_.between(-1.0f, 1.0f);
    voice.muffling = muffling_of(world, listener_.position, request.position);

    const ALuint source = voice.source.name();
    const Vec3 position = request.position.value_or(Vec3{});
    alSourceStop(source);
    alSourcei(source, AL_BUFFER, static_cast<ALint>(random_.pick(sample.takes).name()));
    alSourcei(source, AL_SOURCE_RELATIVE, request.position ? AL_FALSE : AL_TRUE);
    alSource3f(source, AL_POSITION, position.x, position.y, position.z);
    shape(voice);
    alSourcePlay(source);
}

void Mixer::shape(const Voice& voice) const {
    const ALuint source = voice.source.name();
    const auto filter = static_cast<ALint>(filter_.name());
    alSourcef(source, AL_GAIN, voice.request.gain * listener_.effects_volume);
    alSourcef(source, AL_PITCH, voice.pitch * listener_.pitch);
    // A source copies the filter's settings as it is attached, so one filter serves them all.
    alFilterf(filter_.name(), AL_LOWPASS_GAIN, 1 - 0.4f * voice.muffling);
    alFilterf(filter_.name(), AL_LOWPASS_GAINHF, 1 - 0.96f * voice.muffling);
    alSourcei(source, AL_DIRECT_FILTER, filter);
    alSource3i(source, AL_AUXILIARY_SEND_FILTER, static_cast<ALint>(reverb_slot_.name()), 0, filter);
}

} // namespace shardmaze
