#include "shardmaze/app/window.hpp"

#include <fmt/core.h>
#include <glad/gl.h>

#include <stdexcept>
#include <utility>

namespace shardmaze {
namespace {

/// 1280x720, or half as much again where that still leaves room round it.
Point default_size() {
    constexpr Point usual{1280, 720};
    SDL_Rect desktop{0, 0, usual.x, usual.y};
    SDL_GetDisplayUsableBounds(0, &desktop);
    const Point room{desktop.w, desktop.h};
    return glm::all(glm::greaterThan(room, usual * 7 / 4)) ? usual * 3 / 2 : glm::min(usual, room);
}

[[noreturn]] void lack_opengl(std::string_view cause) {
    throw std::runtime_error(
        fmt::format("the game needs OpenGL 3.3, which the graphics driver does not offer ({})", cause));
}

} // namespace

Window::Library::Library() {

    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        throw std::runtime_error(fmt::format("cannot open a display ({})", SDL_GetError()));
    }
    // With no display, SDL quietly falls back on drivers that show nothing.
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    if ((driver == "offscreen" || driver == "dummy") && SDL_getenv("SDL_VIDEODRIVER") == nullptr) {
        SDL_Quit();
        throw std::runtime_error("cannot open a display: start the game from a desktop, or check DISPLAY");
    }
}

Window::Library::~Library() {
    SDL_Quit();
}

Window::Window(std::optional<Point> size, bool vsync) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
        SDL_GL_SetAttribute(channel, 8);
    }
    // The 3D view has a depth buffer of its own.
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);

    const Point wanted = size ? *size : default_size();
    window_.reset(SDL_CreateWindow("Shardmaze", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, wanted.x,
                                   wanted.y,
                                   SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI));
    context_.reset(window_ ? SDL_GL_CreateContext(window_.get()) : nullptr);
    if (!context_) {
        lack_opengl(SDL_GetError());
    }
    const int version = gladLoadGL(
        [](const char* name) { return reinterpret_cast<GLADapiproc>(SDL_GL_GetProcAddress(name)); });
    if (version < GLAD_MAKE_VERSION(3, 3)) {
        lack_opengl(fmt::format("it has {}.{}", GLAD_VERSION_MAJOR(version), GLAD_VERSION_MINOR(version)));
    }
    has_vsync_ = SDL_GL_SetSwapInterval(vsync ? 1 : 0) == 0 && vsync;
    SDL_SetWindowMinimumSize(window_.get(), 320, 240);
    // It is on from the start, and would raise accent pickers over held keys.
    SDL_StopTextInput();
}

Point Window::drawable_size() const {
    Point size{};
    SDL_GL_GetDrawableSize(window_.get(), &size.x, &size.y);
    return glm::max(size, 1);
}

float Window::pixels_per_unit() const {
    int width = 1;
    SDL_GetWindowSize(window_.get(), &width, nullptr);
    return static_cast<float>(drawable_size().x) / static_cast<float>(std::max(width, 1));
}

Seconds Window::frame_interval() const {
    SDL_DisplayMode mode{};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
    const int rate = std::max(mode.refresh_rate, ticks_per_second);
    // Some drivers accept vsync and ignore it, so there is a limit even then, out of its way.
    return Seconds{1} / (has_vsync_ ? 2 * rate : rate);
}

bool Window::is_minimised() const {
    return (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MINIMIZED) != 0;
}

void Window::set_title(const std::string& title) {
    if (title != title_) {
        title_ = title;
        SDL_SetWindowTitle(window_.get(), title.c_str());
    }
}

void Window::capture_pointer(bool captured) {
    if (std::exchange(captured_, captured) != captured) {
        SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
    }
}

void Window::toggle_full_screen() {
    const bool is_full = (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_FULLSCREEN) != 0;
    SDL_SetWindowFullscreen(window_.get(), is_full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void Window::present() {
    SDL_GL_SwapWindow(window_.get());
}

} // namespace shardmaze
