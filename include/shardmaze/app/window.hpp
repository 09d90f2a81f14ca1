#pragma once

#include "shardmaze/core/time.hpp"
#include "shardmaze/store/settings.hpp"
#include "shardmaze/ui/page.hpp"

#include <SDL.h>

#include <memory>

namespace shardmaze {

/// SDL, a window and its OpenGL 3.3 context, which is current for as long as this lives.
class Window final : public Desktop {
public:
    /// `size` is taken as it is. Otherwise the window goes where it last was, as far as that still makes
    /// sense. Throws if there is no display or no OpenGL 3.3.
    Window(std::optional<Point> size, const DisplaySettings& settings);

    /// In pixels, which on a high-density display are more than the pointer's units.
    Point drawable_size() const;
    float pixels_per_unit() const;
    /// The least time between frames. It matters where vsync does not work.
    Seconds frame_interval(int frame_cap) const;
    bool is_minimised() const;
    /// Notes its size and monitor after the player has changed them.
    void remember_place(const SDL_WindowEvent& event, DisplaySettings& settings) const;

    // Each of these does nothing if it is so already.
    void set_title(const std::string& title);
    void set_full_screen(bool full_screen);
    void set_vsync(bool vsync);
    /// True if that changed anything.
    bool capture_pointer(bool captured);
    static void take_text(bool wanted);

    void present();

    std::filesystem::path home_folder() const override;
    std::string clipboard() const override;
    void copy(const std::string& text) override;
    std::string label_of(const std::string& input) const override;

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
    std::optional<bool> wants_vsync_;
    bool has_vsync_ = false;
    bool full_screen_ = false;
    bool captured_ = false;
};

/// `saved` if a window of that size is usable and fits in `room`, or else a size that is.
Point usable_window_size(Point saved, Point room);

/// The player's own folder for the game's files, if the system gives one.
std::optional<std::filesystem::path> default_data_dir();

} // namespace shardmaze
