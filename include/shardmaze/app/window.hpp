#pragma once

#include "shardmaze/core/geometry.hpp"
#include "shardmaze/core/time.hpp"

#include <SDL.h>

#include <memory>
#include <optional>
#include <string>

namespace shardmaze {

/// SDL, a window and its OpenGL 3.3 context, which is current for as long as this lives.
class Window {
public:
    /// With no size, it takes most of the desktop. Throws if there is no display or no OpenGL 3.3.
    Window(std::optional<Point> size, bool vsync);

    /// In pixels, which on a high-density display are more than the pointer's units.
    Point drawable_size() const;
    float pixels_per_unit() const;
    /// The least time between frames. It matters where vsync does not work.
    Seconds frame_interval() const;
    bool is_minimised() const;

    void set_title(const std::string& title);
    void capture_pointer(bool captured);
    void toggle_full_screen();
    void present();

private:
    struct Library {
        Library();
        Library(const Library&) = delete;
        Library& operator=(const Library&) = delete;
        ~Library();
    };

    Library library_;
    std::unique_ptr<SDL_Window, void (*)(SDL_Window*)> window_{nullptr, SDL_DestroyWindow};
    std::unique_ptr<void, void (*)(SDL_GLContext)> context_{nullptr, SDL_GL_DeleteContext};
    std::string title_;
    bool has_vsync_ = false;
    bool captured_ = false;
};

} // namespace shardmaze
