#pragma once

#include "shardmaze/app/client.hpp"
#include "support/scratch_folder.hpp"
#include "support/sdl_events.hpp"

#include <sstream>

namespace shardmaze {

/// The real client, with a data folder of its own. It needs no display or sound card, and holds the driver to
/// OpenGL 3.3.
struct TestClient {
    ScratchFolder folder;
    std::ostringstream warnings;
    std::unique_ptr<Client> client;

    explicit TestClient(const PlayOptions& options) { restart(options); }

    /// As after quitting and launching again.
    void restart(PlayOptions options) {
        SDL_setenv("SDL_VIDEODRIVER", "offscreen", 1);
        SDL_setenv("SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS", "1", 1);
        SDL_setenv("ALSOFT_DRIVERS", "null", 1);
        SDL_setenv("MESA_GL_VERSION_OVERRIDE", "3.3", 1);
        SDL_setenv("MESA_GLSL_VERSION_OVERRIDE", "330", 1);
        options.window_size = options.window_size.value_or(Point{320, 240});
        options.quality = options.quality.value_or(Quality::low);
        options.data_dir = folder.path();
        client.reset();
        client = std::make_unique<Client>(options, Pacing::tick_per_frame, warnings);
    }

    Client* operator->() const { return client.get(); }
    const Game& game() const { return *client->game(); }
    const Player& player() const { return game().players.front(); }
    Settings& settings() const { return client->profile().settings(); }
    bool shows(std::string_view page) const { return client->title().ends_with(page); }

    void run(int frames) const {
        for (; frames > 0; --frames) {
            client->run_frame();
        }
    }
    /// Not through SDL's queue, because SDL 2 over SDL 3 garbles the text and files that are pushed there.
    void send(const SDL_Event& event) const {
        client->handle(event);
        run(1);
    }
    void press(std::initializer_list<SDL_Scancode> keys, SDL_Keymod modifiers = KMOD_NONE) const {
        for (const SDL_Scancode key : keys) {
            for (const bool down : {true, false}) {
                SDL_Event event = key_event(key, down, SDL_GetKeyFromScancode(key));
                event.key.keysym.mod = modifiers;
                send(event);
            }
        }
    }
    void click(int x, int y) const {
        SDL_Event event = click_event(x, y);
        send(event);
        event.type = SDL_MOUSEBUTTONUP;
        send(event);
    }
    void type(std::string_view text) const {
        SDL_Event event{.text = {.type = SDL_TEXTINPUT}};
        text.copy(event.text.text, sizeof event.text.text - 1);
        send(event);
    }
};

} // namespace shardmaze
