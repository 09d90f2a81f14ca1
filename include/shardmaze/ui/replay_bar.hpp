#pragma once

#include "shardmaze/core/time.hpp"
#include "shardmaze/ui/menu.hpp"

namespace shardmaze {

/// How a replay is being watched.
struct Watching {
    static constexpr std::array speeds{0.125f, 0.25f, 0.5f, 1.0f, 2.0f, 4.0f, 8.0f};

    bool paused = false;
    int speed_index = 3;
    bool free_camera = false;

    float speed() const { return paused ? 0 : speeds[speed_index]; }
};

/// The viewer's seek bar and buttons. It hides while the replay plays untouched.
class ReplayBar {
public:
    struct Request {
        std::optional<Ticks> seek;
        bool leave = false;
    };

    /// Draws it, and changes `watching` as the input asks.
    Request run(const Canvas& canvas, const MenuInput& input, Ticks position, Ticks length,
                Watching& watching);
    void update(Seconds elapsed) { untouched_ += elapsed; }

private:
    Seconds untouched_{};
    bool is_dragging_ = false;
};

} // namespace shardmaze
