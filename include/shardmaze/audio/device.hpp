#pragma once

#include <AL/alc.h>

#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace shardmaze {

/// An OpenAL device and its context, which is current for as long as this lives.
class AudioDevice {
public:
    /// Nothing if there is no way to make a sound.
    static std::optional<AudioDevice> open_default();
    /// One that plays only when `render` asks it to, for tests and recordings.
    static AudioDevice open_loopback();

    /// False once it has been unplugged or has failed.
    bool is_connected() const;

    /// For a loopback device: the next `frames` pairs of left and right samples.
    std::vector<float> render(int frames) const;

private:
    struct CloseDevice {
        void operator()(ALCdevice* device) const;
    };
    struct DestroyContext {
        void operator()(ALCcontext* context) const;
    };

    static std::optional<AudioDevice> start(ALCdevice* device, std::vector<ALCint> attributes);

    std::unique_ptr<ALCdevice, CloseDevice> device_;
    std::unique_ptr<ALCcontext, DestroyContext> context_;
};

/// Owns one OpenAL object. It must not outlive the device.
class AlObject {
public:
    using Make = void (*)(int, unsigned*);
    using Destroy = void (*)(int, const unsigned*);

    AlObject(Make make, Destroy destroy) : destroy_(destroy) { make(1, &name_); }
    AlObject(AlObject&& other) noexcept
        : destroy_(std::exchange(other.destroy_, nullptr)), name_(other.name_) {}
    AlObject& operator=(AlObject&&) = delete;
    ~AlObject() {
        if (destroy_ != nullptr) {
            destroy_(1, &name_);
        }
    }

    unsigned name() const { return name_; }

private:
    Destroy destroy_;
    unsigned name_ = 0;
};

} // namespace shardmaze
