#pragma once

#include "shardmaze/app/display.hpp"
#include "shardmaze/app/gamepads.hpp"
#include "shardmaze/app/menu_controls.hpp"
#include "shardmaze/app/net_session.hpp"
#include "shardmaze/app/screen.hpp"
#include "shardmaze/app/screenshot.hpp"

#include <iosfwd>

namespace shardmaze {

enum class Pacing : std::uint8_t {
    real_time,
    /// As fast as frames can be drawn, and the same on every machine.
    tick_per_frame,
};

/// The game in a window: input, the fixed-timestep loop, and the way from one screen to the next.
class Client {
public:
    /// Whatever the player is warned of goes to `warnings` too, a line each.
    Client(const PlayOptions& options, Pacing pacing, std::ostream& warnings);
    Client(const Client&) = delete;
    Client& operator=(const Client&) = delete;
    /// Stores what is not stored yet.
    ~Client();

    /// Handles input, runs the ticks that are due, and draws. False once the player has quit.
    bool run_frame();
    /// Each frame starts by passing it the events that SDL has.
    void handle(const SDL_Event& event);
    /// Plays on for `ticks` without drawing what comes before their end.
    Image picture_after(Ticks ticks);

    /// Null unless one is being played.
    const Session* session() const { return screen_->session(); }
    const Game* game() const { return session() == nullptr ? nullptr : &session()->game(); }
    const Scene& scene() const { return screen_->feed().after; }
    /// The window's, which names the screen and its page.
    std::string title() const;
    Profile& profile() { return profile_; }
    const FrameLoad& load() const { return presenter_.load(); }
    Graphics graphics() const { return display_.graphics(); }
    Point window_size() const { return display_.window().drawable_size(); }

private:
    Services services() { return {profile_, display_.window(), notices_}; }
    /// Throws if it cannot, and then the screen stays as it was.
    void go(const Destination& destination);
    void enter(std::unique_ptr<Screen> screen);
    void open(const OpenFile& request);
    void play(std::unique_ptr<Session> session);

    std::string player_name() const { return options_.name.value_or(profile_.settings().match.name); }
    NetSession::Terms terms_for(std::uint16_t port, const std::string& password) const;
    void join(const JoinMatch& request);
    void follow_joining();

    bool is_still() const;
    std::chrono::nanoseconds wait_for_frame();
    void handle_window(const SDL_WindowEvent& event);
    void route(const SDL_Event& event, std::span<const Signal> signals);
    void follow_screen();
    void follow_settings(Seconds elapsed);
    void pass_on(const Problems& problems);
    void run_ticks(int count);
    bool is_finished() const;
    Presenter::Layout layout() const { return {window_size(), graphics(), frames_.per_second()}; }
    void draw(const Showing& showing);
    void take_screenshot();

    PlayOptions options_;
    Pacing pacing_;
    std::ostream& warnings_;
    Profile profile_;

    Display display_;
    Presenter presenter_;
    Gamepads gamepads_;
    Notices notices_;
    std::optional<Seed> seed_field_;
    std::unique_ptr<Screen> screen_;
    std::optional<Destination> destination_;
    std::unique_ptr<NetSession> joining_;

    InputReader reader_;
    std::optional<ControlSettings> configured_;
    MenuControls menu_controls_;
    bool is_on_pad_ = false;
    /// Hiding the pointer can move it, which is no movement of the mouse.
    bool ignores_motion_ = false;

    FrameLimiter limiter_;
    TickClock clock_;
    TimingMeter frames_;
    TimingMeter ticks_;
    Ticks ticks_run_{};
    Seconds since_stored_{};
    /// A menu shows the result of an input in the frame after it.
    int frames_owed_ = 1;
    bool wants_screenshot_ = false;
    bool running_ = true;
};

} // namespace shardmaze
