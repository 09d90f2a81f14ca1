#pragma once

#include "shardmaze/app/controls.hpp"
#include "shardmaze/app/options.hpp"
#include "shardmaze/app/pacing.hpp"
#include "shardmaze/app/presenter.hpp"
#include "shardmaze/app/screenshot.hpp"
#include "shardmaze/app/window.hpp"
#include "shardmaze/ui/screens.hpp"

namespace shardmaze {

enum class Pacing : std::uint8_t {
    real_time,
    /// As fast as frames can be drawn, and the same on every machine.
    tick_per_frame,
};

enum class Screen : std::uint8_t { playing, paused, upgrades, game_over };

/// The game in a window: input, the fixed-timestep loop and the screens.
class Client {
public:
    Client(const PlayOptions& options, Pacing pacing);

    /// Handles input, runs the ticks that are due, and draws. False once the player has quit.
    bool run_frame();
    /// Plays to tick `last` without drawing what comes before it.
    Picture picture_at(Ticks last);

    const Game& game() const { return session_->game(); }
    const FrameLoad& load() const { return presenter_.load(); }
    Graphics graphics() const { return preferences_.graphics; }
    Point window_size() const { return window_.drawable_size(); }
    Screen screen() const;

private:
    using Clock = std::chrono::steady_clock;

    void start(const GameSetup& setup);
    std::chrono::nanoseconds wait_for_frame();
    void measure(Seconds frame_length);
    bool is_finished() const;
    void handle(const SDL_Event& event);
    void handle_key(const SDL_Keysym& key);
    void grant(Request request);
    void follow_screen();
    void tick();
    Presenter::Layout layout() const;
    void draw(const Scene& scene);
    void run_menus(const Canvas& canvas, const Scene& scene);
    void take_screenshot();

    PlayOptions options_;
    Pacing pacing_;

    Window window_;
    Presenter presenter_;
    std::unique_ptr<Session> session_;
    Controls controls_;

    Clock::time_point frame_start_ = Clock::now();
    Clock::time_point next_frame_ = frame_start_;
    TickClock clock_;
    FpsCounter fps_;
    std::optional<QualityGovernor> governor_;

    Preferences preferences_;
    Screen shown_screen_ = Screen::playing;
    MenuInput menu_input_;
    Selection selection_;
    std::optional<Request> request_;
    std::optional<Upgrade> chosen_upgrade_;
    bool paused_ = false;
    bool full_map_ = false;
    bool wants_screenshot_ = false;
    bool running_ = true;
};

} // namespace shardmaze
