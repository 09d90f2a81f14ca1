#include "shardmaze/app/client.hpp"

#include "shardmaze/app/menu_controls.hpp"

#include <fmt/core.h>

#include <thread>

namespace shardmaze {
namespace {

/// Long enough to see the fall, and for a finger to leave the trigger before a menu takes clicks.
constexpr WorldTime summary_delay = 1.0_s;
constexpr WorldTime upgrade_delay = 0.35_s;
/// Nothing on the screen outlasts this, so a screenshot need not present what came earlier.
constexpr Ticks longest_effect{15 * ticks_per_second};

std::string title_of(const Scene& scene, Screen screen) {
    constexpr std::array notes{"", " - paused", " - choose an upgrade", " - game over"};
    return fmt::format("Shardmaze - seed {}{}", scene.setup.seed.text(),
                       notes[static_cast<std::size_t>(screen)]);
}

} // namespace

Client::Client(const PlayOptions& options, Pacing pacing)
    : options_(options), pacing_(pacing),

      window_(options.window_size, pacing == Pacing::real_time), presenter_(!options.screenshot) {
    const QualityGovernor governor(reinterpret_cast<const char*>(glGetString(GL_RENDERER)));
    preferences_ = {options.setup.mode,
                    options.setup.difficulty,
                    {options.quality.value_or(governor.quality()), options.scale_percent}};
    if (!options.quality && pacing == Pacing::real_time) {
        governor_ = governor;
    }
    start(options.setup);
}

void Client::start(const GameSetup& setup) {
    session_ =
        std::make_unique<Session>(setup, options_.autoplay ? std::optional(options_.skill) : std::nullopt);
    presenter_.notice(*session_);
    controls_.face(session_->scene().viewer.view);
    paused_ = false;
    full_map_ = false;
}

Screen Client::screen() const {
    const Scene& scene = session_->scene();
    if (scene.phase == Phase::over && scene.phase_time >= summary_delay) {
        return Screen::game_over;
    }
    if (paused_) {
        return Screen::paused;
    }
    return scene.status.offer.empty() ? Screen::playing : Screen::upgrades;
}

bool Client::run_frame() {
    const std::chrono::nanoseconds elapsed = wait_for_frame();
    // Time spent in the pause menu is not part of the game.
    const bool was_paused = paused_;
    menu_input_ = {};
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        handle(event);
        follow_screen();
    }
    if (const auto request = std::exchange(request_, std::nullopt)) {
        grant(*request);
    }

    const std::chrono::nanoseconds played =
        was_paused ? std::chrono::nanoseconds{}
                   : std::min<std::chrono::nanoseconds>(elapsed, TickClock::longest_frame);
    controls_.update(played, presenter_.zoom());
    const int due = pacing_ == Pacing::real_time ? clock_.advance(played) : 1;
    for (int count = 0; count < due && !paused_ && !is_finished(); ++count) {
        tick();
    }
    follow_screen();

    Scene scene = interpolate(session_->previous_scene(), session_->scene(),
                              pacing_ == Pacing::real_time ? clock_.share() : 1);
    if (!session_->is_autoplay() && scene.viewer.alive) {
        // The view follows the mouse at the display's rate, and does not wait for a tick.
        scene.viewer.view = controls_.view();
    }
    presenter_.advance(scene, layout(), paused_, pacing_ == Pacing::real_time ? Seconds(played) : Ticks{1});
    if (!window_.is_minimised()) {
        draw(scene);
        window_.present();
    }
    if (!was_paused) {
        measure(elapsed);
    }
    return running_ && !is_finished();
}

bool Client::is_finished() const {
    return options_.ticks && game().tick.count() >= *options_.ticks;
}

std::chrono::nanoseconds Client::wait_for_frame() {
    if (pacing_ == Pacing::real_time) {
        const auto interval = std::chrono::duration_cast<Clock::duration>(window_.frame_interval());
        std::this_thread::sleep_until(next_frame_);
        // Counting from when the frame was due, not from when the sleep ended, keeps the rate exact.
        next_frame_ = std::max(next_frame_ + interval, Clock::now());
        // The pause menu changes only with input, which can take one more frame to show.
        if (paused_ && !menu_input_.confirm && !menu_input_.click && menu_input_.move == Point{}) {
            SDL_WaitEvent(nullptr);
        }
    }
    const Clock::time_point now = Clock::now();
    return now - std::exchange(frame_start_, now);
}

void Client::measure(Seconds frame_length) {
    fps_.add_frame(frame_length);
    if (governor_ && governor_->quality() != preferences_.graphics.quality) {
        governor_.reset(); // The player has chosen.
    }
    if (governor_ && screen() == Screen::playing) {
        governor_->add_frame(frame_length);
        preferences_.graphics.quality = governor_->quality();
    }
}

void Client::handle(const SDL_Event& event) {
    if (screen() == Screen::playing) {
        controls_.handle(event);
    } else {
        add_to_menu_input(event, window_.pixels_per_unit(), menu_input_);
    }
    if (event.type == SDL_QUIT) {
        running_ = false;
    } else if (event.type == SDL_KEYDOWN && event.key.repeat == 0) {
        handle_key(event.key.keysym);
    } else if (event.type == SDL_WINDOWEVENT) {
        const bool has_left = event.window.event == SDL_WINDOWEVENT_FOCUS_LOST && !session_->is_autoplay();
        paused_ = paused_ || has_left || event.window.event == SDL_WINDOWEVENT_MINIMIZED;
    }
}

void Client::handle_key(const SDL_Keysym& key) {
    // Escape, like the menus' letters, goes by name: people often move it to Caps Lock.
    if (key.sym == SDLK_ESCAPE) {
        paused_ = !paused_;
    } else if (key.scancode == SDL_SCANCODE_F11) {
        window_.toggle_full_screen();
    } else if (key.scancode == SDL_SCANCODE_F12) {
        wants_screenshot_ = true;
    } else if (paused_ || game().phase == Phase::over) {
        const std::optional<Request> request = request_for(key);
        // Q lies next to the keys that a player is still hammering at the moment of death.
        if (request && (request != Request::quit || screen() != Screen::playing)) {
            request_ = request;
        }
    } else if (key.scancode == SDL_SCANCODE_M) {
        full_map_ = !full_map_;
    }
}

void Client::grant(Request request) {
    const auto start_with = [&](const Seed& seed) {
        start({seed, preferences_.mode, preferences_.difficulty});
    };
    switch (request) {
    case Request::resume:
        paused_ = false;
        break;
    case Request::retry:
        start(GameSetup(game().setup));
        break;
    case Request::new_run:
        start_with(Seed::fresh());
        break;
    case Request::daily_run:
        start_with(daily_seed(std::chrono::system_clock::now()));
        break;
    case Request::quit:
        running_ = false;
        break;
    }
}

void Client::follow_screen() {
    const Screen now = screen();
    if (std::exchange(shown_screen_, now) != now) {
        controls_.release_all();
        selection_ = {};
        menu_input_ = {};
    }
    window_.capture_pointer(now == Screen::playing && !session_->is_autoplay() &&
                            pacing_ == Pacing::real_time);
    window_.set_title(title_of(session_->scene(), now));
}

void Client::tick() {
    Command command = controls_.take_command(session_->scene().status);
    command.upgrade = std::exchange(chosen_upgrade_, std::nullopt);
    session_->tick(command);
    presenter_.notice(*session_);
    if (contains(game().events, News::round_started)) {
        controls_.face(session_->scene().viewer.view);
        full_map_ = false;
    }
}

Presenter::Layout Client::layout() const {
    const bool hud = screen() == Screen::playing && session_->scene().viewer.alive;
    return {window_.drawable_size(), preferences_.graphics, hud, full_map_, fps_.fps()};
}

void Client::draw(const Scene& scene) {
    presenter_.draw(scene, layout(), [&](const Canvas& canvas) {
        const std::size_t highlighted = selection_.index();
        run_menus(canvas, scene);
        if (selection_.index() != highlighted) {
            presenter_.click();
        }
    });
    if (std::exchange(wants_screenshot_, false)) {
        take_screenshot();
    }
}

void Client::run_menus(const Canvas& canvas, const Scene& scene) {
    if (screen() == Screen::paused) {
        request_ = pause_screen(canvas, scene, menu_input_, selection_, preferences_);
    } else if (screen() == Screen::game_over) {
        request_ = game_over_screen(canvas, scene, menu_input_, selection_, preferences_);
    } else if (screen() == Screen::upgrades) {
        const auto upgrade = upgrade_screen(canvas, scene, menu_input_, selection_);
        if (upgrade && scene.phase_time >= upgrade_delay) {
            chosen_upgrade_ = upgrade;
        }
    }
}

void Client::take_screenshot() {
    try {
        const std::filesystem::path file = new_screenshot_path();
        save_png(read_window(window_.drawable_size()), file);
        presenter_.say("Saved " + to_utf8(file));
    } catch (const std::exception& error) {
        presenter_.say(fmt::format("No screenshot: {}", error.what()));
    }
}

Picture Client::picture_at(Ticks last) {
    while (game().tick < last - longest_effect) {
        session_->tick({});
    }
    presenter_.advance(session_->scene(), layout(), false, {});
    while (game().tick < last) {
        tick();
        presenter_.advance(session_->scene(), layout(), false, Ticks{1});
    }
    draw(session_->scene());
    return read_window(window_.drawable_size());
}

} // namespace shardmaze
