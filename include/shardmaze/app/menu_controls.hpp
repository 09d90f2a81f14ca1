#pragma once

#include "shardmaze/app/input_reader.hpp"
#include "shardmaze/core/time.hpp"
#include "shardmaze/ui/menu_input.hpp"

#include <deque>
#include <span>

namespace shardmaze {

/// Turns events into what menus understand. They queue, so that a slow frame loses none and keeps their
/// order.
class MenuControls {
public:
    struct Context {
        float pixels_per_unit = 1;
        /// Letters are then text, and neither steer nor are shortcuts.
        bool is_typing = false;
    };

    void handle(const SDL_Event& event, std::span<const Signal> signals, const Context& context);
    /// Call for each frame, so that a held direction repeats.
    void update(Seconds elapsed);
    /// The next one, or an input that does nothing.
    MenuInput take();
    void clear() { *this = {}; }

    bool is_idle() const { return queue_.empty() && !held_; }

private:
    struct Held {
        Input input;
        MenuInput effect;
        Seconds until_repeat{};
    };

    void point(Vec2 pixel);

    std::deque<MenuInput> queue_;
    std::optional<Held> held_;
    bool is_button_held_ = false;
};

} // namespace shardmaze
