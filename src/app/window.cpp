#include "shardmaze/app/window.hpp"

#include "shardmaze/app/input.hpp"
#include "shardmaze/app/options.hpp"
#include "shardmaze/core/image.hpp"

#include <fmt/format.h>
#include <glad/gl.h>

#include <stdexcept>
#include <utility>

namespace shardmaze {
/// Defined by the build.
std::string_view app_asset(std::string_view name);

namespace {

void set_icon(SDL_Window* window) {
    Image icon = decode_image(app_asset("shardmaze.png"));
    const std::unique_ptr<SDL_Surface, void (*)(SDL_Surface*)> surface(
        SDL_CreateRGBSurfaceWithFormatFrom(icon.pixels.data(), icon.size.x, icon.size.y, 32, 4 * icon.size.x,
                                           SDL_PIXELFORMAT_RGBA32),
        SDL_FreeSurface);
    SDL_SetWindowIcon(window, surface.get());
}

Point room_on(int monitor) {
    SDL_Rect desktop{0, 0, 1280, 720};
    SDL_GetDisplayUsableBounds(monitor, &desktop);
    return {desktop.w, desktop.h};
}

[[noreturn]] void lack_opengl(std::string_view cause) {
    throw std::runtime_error(
        fmt::format("the game needs OpenGL 3.3, which the graphics driver does not offer ({})", cause));
}

} // namespace

Point usable_window_size(Point saved, Point room) {
    if (glm::all(glm::greaterThanEqual(saved, least_window_size))) {
        return glm::min(saved, room);
    }
    // Half as much again, where that still leaves room round it.
    constexpr Point usual{1280, 720};
    return glm::all(glm::greaterThan(room, usual * 7 / 4)) ? usual * 3 / 2 : glm::min(usual, room);
}

std::optional<std::filesystem::path> default_data_dir() {
    const std::unique_ptr<char, void (*)(void*)> folder(SDL_GetPrefPath("", "shardmaze"), SDL_free);
    return folder ? std::optional(utf8_path(folder.get())) : std::nullopt;
}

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

Window::Window(std::optional<Point> size, const DisplaySettings& settings) {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);
    for (const SDL_GLattr channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE}) {
        SDL_GL_SetAttribute(channel, 8);
    }
    // The 3D view has a depth buffer of its own.
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);

    const int monitor = settings.monitor < SDL_GetNumVideoDisplays() ? settings.monitor : 0;
    const auto centred = static_cast<int>(SDL_WINDOWPOS_CENTERED_DISPLAY(monitor));
    const Point wanted = size ? *size : usable_window_size(settings.window_size, room_on(monitor));
    window_.reset(SDL_CreateWindow("Shardmaze", centred, centred, wanted.x, wanted.y,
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
    SDL_SetWindowMinimumSize(window_.get(), least_window_size.x, least_window_size.y);
    set_icon(window_.get());
    take_text(false);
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

Seconds Window::frame_interval(int frame_cap) const {
    if (frame_cap != DisplaySettings::cap_of_display) {
        return frame_cap == DisplaySettings::no_cap ? Seconds{} : Seconds{1} / std::max(frame_cap, 10);
    }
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

void Window::remember_place(const SDL_WindowEvent& event, DisplaySettings& settings) const {
    if (full_screen_ || (SDL_GetWindowFlags(window_.get()) & SDL_WINDOW_MAXIMIZED) != 0) {
        return;
    }
    if (event.event == SDL_WINDOWEVENT_RESIZED) {
        settings.window_size = {event.data1, event.data2};
    } else if (event.event == SDL_WINDOWEVENT_MOVED) {
        settings.monitor = std::max(SDL_GetWindowDisplayIndex(window_.get()), 0);
    }
}

void Window::set_full_screen(bool full_screen) {
    if (std::exchange(full_screen_, full_screen) != full_screen) {
        SDL_SetWindowFullscreen(window_.get(), full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
}

void Window::set_vsync(bool vsync) {
    if (std::exchange(wants_vsync_, vsync) != vsync) {
        has_vsync_ = SDL_GL_SetSwapInterval(vsync ? 1 : 0) == 0 && vsync;
    }
}

bool Window::capture_pointer(bool captured) {
    const bool changes = std::exchange(captured_, captured) != captured;
    if (changes) {
        SDL_SetRelativeMouseMode(captured ? SDL_TRUE : SDL_FALSE);
    }
    return changes;
}

void Window::take_text(bool wanted) {
    // Left on, as it is from the start, it would raise accent pickers over held keys.
    if ((SDL_IsTextInputActive() == SDL_TRUE) != wanted) {
        (wanted ? SDL_StartTextInput : SDL_StopTextInput)();
    }
}

std::filesystem::path Window::home_folder() const {
    for (const char* variable : {"HOME", "USERPROFILE"}) {
        if (const char* folder = SDL_getenv(variable)) {
            return utf8_path(folder);
        }
    }
    return "/";
}

std::string Window::clipboard() const {
    const std::unique_ptr<char, void (*)(void*)> text(SDL_GetClipboardText(), SDL_free);
    return text ? text.get() : "";
}

void Window::copy(const std::string& text) {
    SDL_SetClipboardText(text.c_str());
}

std::string Window::label_of(const std::string& input) const {
    const std::optional<Input> found = input_named(input);
    return found ? shardmaze::label_of(*found, SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(found->code)))
                 : input;
}

void Window::present() {
    SDL_GL_SwapWindow(window_.get());
}

} // namespace shardmaze
