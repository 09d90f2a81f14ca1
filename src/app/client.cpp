#include "shardmaze/app/client.hpp"

#include "shardmaze/app/open_file.hpp"
#include "shardmaze/app/play_screen.hpp"
#include "shardmaze/app/replay_screen.hpp"
#include "shardmaze/app/title_screen.hpp"
#include "shardmaze/core/overloaded.hpp"
#include "shardmaze/ui/match_pages.hpp"
#include "shardmaze/ui/maze_preview_page.hpp"

#include <fmt/format.h>

#include <ostream>

namespace shardmaze {
namespace {

/// Nothing on the screen outlasts this, so a screenshot need not present what came earlier.
constexpr Ticks longest_effect{15 * ticks_per_second};
/// How often a still screen wakes, for notices and for what the clerk has to report.
constexpr int doze_milliseconds = 250;
/// Dragging a slider changes the settings in every frame.
constexpr Seconds store_interval{0.25f};
constexpr int frames_after_input = 3;

} // namespace

Client::Client(const PlayOptions& options, Pacing pacing, std::ostream& warnings)
    : options_(options), pacing_(pacing), warnings_(warnings),
      profile_(DataFolder(options.data_dir ? options.data_dir : default_data_dir())),

      display_(options, profile_.settings().display, pacing == Pacing::real_time),
      presenter_(profile_.settings(), !options.screenshot) {
    if (options.replay) {
        enter(std::make_unique<ReplayScreen>(services(), presenter_, *options.replay, ToTitle{}));
    } else if (options.join) {
        go(ToTitle{});
        go(JoinMatch{*options.join, options.password});
    } else if (options.host_port) {
        go(HostMatch{options.setup, static_cast<std::uint16_t>(*options.host_port), options.password});
    } else {
        go(options.shows_title ? Destination(ToTitle{}) : options.setup);
    }
    follow_settings({});
    limiter_.lap();
}

Client::~Client() {
    screen_.reset();
    profile_.store_settings(profile_.settings());
    profile_.clerk().finish();
    pass_on(profile_.take_problems());
}

void Client::go(const Destination& destination) {
    std::visit(
        Overloaded{
            [&](ToTitle arrival) { enter(std::make_unique<TitleScreen>(services(), seed_field_, arrival)); },
            [&](const GameSetup& setup) {
                play(std::make_unique<SoloSession>(setup, options_.autopilot(), player_name()));
            },
            [&](const SavedRun& run) { play(std::make_unique<SoloSession>(run, options_.autopilot())); },
            [&](const OpenFile& request) { open(request); },
            [&](const HostMatch& host) {
                play(std::make_unique<NetSession>(terms_for(host.port, host.password), host.setup));
            },
            [&](const JoinMatch& request) { join(request); }, [&](Quit) { running_ = false; }},
        destination);
}

NetSession::Terms Client::terms_for(std::uint16_t port, const std::string& password) const {
    return {{player_name(), password}, options_.local_address(port), options_.autopilot()};
}

void Client::join(const JoinMatch& request) {
    const Address address = resolve(request.address);
    joining_ = std::make_unique<NetSession>(terms_for(0, request.password), address);
    screen_->open(std::make_unique<JoiningPage>(request.address, [this] { return joining_ != nullptr; }));
}

void Client::follow_joining() {
    joining_->tick({});
    const bool is_cancelled = dynamic_cast<const JoiningPage*>(screen_->page()) == nullptr;
    const std::optional<std::string> failure = joining_->peer()->failure();
    if (!is_cancelled && !failure && !joining_->peer()->is_playing()) {
        return;
    }
    std::unique_ptr<NetSession> session = std::move(joining_);
    const bool is_from_command_line = std::exchange(options_.join, std::nullopt).has_value();
    if (failure && is_from_command_line) {
        throw std::runtime_error(*failure);
    }
    if (failure) {
        pass_on({capitalised(*failure)});
    } else if (!is_cancelled) {
        ticks_run_ = {};
        notices_ = {};
        play(std::move(session));
    }
}

void Client::open(const OpenFile& request) {
    profile_.clerk().finish();
    std::visit(Overloaded{[&](Replay replay) {
                              enter(std::make_unique<ReplayScreen>(services(), presenter_, std::move(replay),
                                                                   request.way_back));
                          },
                          [&](importer::MazeFile maze) {
                              // A game waits under the preview, but a replay has no pages.
                              if (game() == nullptr && screen_->page() == nullptr) {
                                  go(ToTitle{});
                              }
                              screen_->lose_player();
                              screen_->open(std::make_unique<MazePreviewPage>(services(), std::move(maze)));
                              frames_owed_ = frames_after_input;
                          }},
               open_file(request.file));
}

void Client::enter(std::unique_ptr<Screen> screen) {
    screen_ = std::move(screen);
    presenter_.cut();
    presenter_.notice(screen_->feed(), screen_->is_heard());
    menu_controls_.clear();
    frames_owed_ = frames_after_input;
}

void Client::play(std::unique_ptr<Session> session) {
    // Taking a picture is not playing a game.
    const auto folder = options_.screenshot ? std::nullopt : std::optional(profile_.folder());
    session->keep(profile_.clerk(), {folder, std::exchange(options_.record, std::nullopt)});
    if (session->standing() == Standing::edited) {
        notices_.tell("This saved run was edited, so its score will not be ranked");
    }
    enter(std::make_unique<PlayScreen>(services(), presenter_, std::move(session)));
}

bool Client::run_frame() {
    const bool was_running = screen_->speed() > 0;
    const std::chrono::nanoseconds elapsed = wait_for_frame();
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        handle(event);
    }
    ignores_motion_ = false;
    if (const auto destination = std::exchange(destination_, std::nullopt)) {
        try {
            go(*destination);
        } catch (const std::exception& error) {
            pass_on({capitalised(error.what())});
        }
    }
    if (joining_) {
        follow_joining();
    }
    follow_settings(elapsed);
    const bool has_notices = !notices_.empty();
    notices_.update(elapsed);
    if (is_still() && (!has_notices || display_.window().is_minimised())) {
        return running_;
    }

    const bool is_live = pacing_ == Pacing::real_time;
    const Seconds step = is_live ? std::min<Seconds>(elapsed, TickClock::longest_frame) : Ticks{1};
    menu_controls_.update(step);
    screen_->steer(step);
    run_ticks(is_live ? clock_.advance(elapsed, was_running ? screen_->speed() : 0) : 1);

    if (!display_.window().is_minimised()) {
        const Showing showing = screen_->show(is_live ? clock_.share() : 1);
        presenter_.advance(showing, layout(), step);
        draw(showing);
        display_.window().present();
    } else {
        presenter_.cut();
    }
    follow_screen();
    if (was_running) {
        frames_.add(elapsed, elapsed);
        display_.measure(elapsed);
    }
    frames_owed_ = std::max(frames_owed_ - 1, 0);
    return running_ && !is_finished();
}

bool Client::is_still() const {
    const Page* page = screen_->page();
    const bool moves =
        screen_->speed() > 0 || screen_->controls() != nullptr || (page != nullptr && page->is_lively());
    // The others in a match depend on this one, seen or not.
    const bool is_networked =
        joining_ || (screen_->session() != nullptr && screen_->session()->peer() != nullptr);
    return (display_.window().is_minimised() && !is_networked) ||
           (!moves && frames_owed_ == 0 && menu_controls_.is_idle() && !destination_);
}

std::chrono::nanoseconds Client::wait_for_frame() {
    if (pacing_ == Pacing::real_time) {
        const Window& window = display_.window();
        limiter_.wait(window.is_minimised() ? Ticks{1}
                                            : window.frame_interval(profile_.settings().display.frame_cap));
        if (is_still()) {
            SDL_WaitEventTimeout(nullptr, doze_milliseconds);
        }
    }
    return limiter_.lap();
}

void Client::run_ticks(int count) {
    for (; count > 0 && screen_->speed() > 0 && !is_finished(); --count) {
        const auto start = FrameLimiter::Clock::now();
        screen_->tick();
        ticks_.add(FrameLimiter::Clock::now() - start, Ticks{1});
        ++ticks_run_;
        // A minimised match goes on, but nothing would play or clear what was noticed.
        if (!display_.window().is_minimised()) {
            presenter_.notice(screen_->feed(), screen_->is_heard());
        }
        if (is_on_pad_ && game() != nullptr) {
            gamepads_.shake(rumble_of(screen_->feed()), profile_.settings().controls.pad.rumble.factor());
        }
        frames_owed_ = frames_after_input;
    }
}

bool Client::is_finished() const {
    return options_.ticks && !joining_ && (ticks_run_.count() >= *options_.ticks || screen_->has_ended());
}

void Client::handle(const SDL_Event& event) {
    gamepads_.handle(event);
    const std::vector<Signal> signals = reader_.read(event);
    route(event, signals);
    if (event.type == SDL_QUIT) {
        running_ = false;
    } else if (event.type == SDL_WINDOWEVENT) {
        handle_window(event.window);
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        screen_->lose_player();
        notices_.tell("The gamepad is disconnected");
    } else if (event.type == SDL_DROPFILE) {
        const std::unique_ptr<char, void (*)(void*)> name(event.drop.file, SDL_free);
        destination_ = OpenFile{utf8_path(name.get())};
    }
    if (!signals.empty() || event.type == SDL_WINDOWEVENT || event.type == SDL_CONTROLLERDEVICEREMOVED) {
        frames_owed_ = frames_after_input;
    }
}

void Client::handle_window(const SDL_WindowEvent& event) {
    display_.window().remember_place(event, profile_.settings().display);
    if (event.event == SDL_WINDOWEVENT_FOCUS_LOST || event.event == SDL_WINDOWEVENT_MINIMIZED) {
        screen_->lose_player();
        menu_controls_.clear();
        follow_screen();
    }
}

void Client::route(const SDL_Event& event, std::span<const Signal> signals) {
    const Page* page = screen_->page();
    const bool is_typing = page != nullptr && page->takes_text();
    const bool is_spoken_for = is_typing || (page != nullptr && page->takes_any_input());
    if (screen_->reads_menu_input()) {
        menu_controls_.handle(event, signals, {display_.window().pixels_per_unit(), is_typing});
    }
    if (Controls* controls = screen_->controls();
        controls != nullptr && event.type == SDL_MOUSEMOTION && !ignores_motion_) {
        controls->move_mouse({event.motion.xrel, event.motion.yrel});
    }
    for (const Signal& signal : signals) {
        is_on_pad_ = signal.level > 0 ? signal.input.is_on_pad() : is_on_pad_;
        if (Controls* controls = screen_->controls()) {
            controls->handle(signal);
        }
        screen_->handle(signal);
        wants_screenshot_ = wants_screenshot_ || (signal.starts(Action::screenshot) && !is_spoken_for);
        if (signal.starts(Action::full_screen) && !is_spoken_for) {
            profile_.settings().display.full_screen = !display_.is_full_screen();
            display_.stop_staying_windowed();
        }
    }
}

std::string Client::title() const {
    const Page* page = screen_->page();
    return page == nullptr || page->name().empty() ? screen_->title()
                                                   : fmt::format("{} - {}", screen_->title(), page->name());
}

void Client::follow_screen() {
    Window& window = display_.window();
    const Page* page = screen_->page();
    ignores_motion_ = window.capture_pointer(screen_->controls() != nullptr && pacing_ == Pacing::real_time);
    Window::take_text(page != nullptr && page->takes_text());
    window.set_title(title());
    if (!screen_->reads_menu_input()) {
        menu_controls_.clear();
    }
}

void Client::follow_settings(Seconds elapsed) {
    const Settings& settings = profile_.settings();
    display_.follow_settings();
    if (configured_ != settings.controls) {
        const Problems problems = reader_.configure(settings.controls);
        pass_on(std::exchange(configured_, settings.controls) ? Problems{} : problems);
    }
    since_stored_ += elapsed;
    if (since_stored_ >= store_interval) {
        since_stored_ = {};
        profile_.store_settings(settings);
    }
    pass_on(profile_.take_problems());
}

void Client::pass_on(const Problems& problems) {
    for (const std::string& problem : problems) {
        notices_.warn(problem);
        warnings_ << "shardmaze: " << problem << '\n';
    }
}

void Client::draw(const Showing& showing) {
    MenuInput input = menu_controls_.take();
    input.is_from_pad = is_on_pad_;
    if (screen_->page() != nullptr &&
        (input.move != Point{} || input.section != 0 || input.confirm || input.click || input.back)) {
        presenter_.click();
    }
    frames_owed_ =
        input.pointer || !input.pressed.empty() || !input.typed.empty() ? frames_after_input : frames_owed_;
    presenter_.draw(showing, layout(), [&](const Canvas& canvas) {
        destination_ = screen_->run_menus(canvas, input);
        if (profile_.settings().hud.shows_timings) {
            draw_timings(canvas, frames_.timing(), ticks_.timing());
        }
        notices_.draw(canvas);
    });
    if (std::exchange(wants_screenshot_, false)) {
        take_screenshot();
    }
}

void Client::take_screenshot() {
    // Compressing a large picture takes many frames' time.
    profile_.clerk().post("The screenshot was not saved",
                          [picture = read_window(window_size()), folder = profile_.folder()] {
                              save_png(picture, new_screenshot_path(folder));
                          });
    notices_.tell("Saving a screenshot in " + to_utf8(profile_.folder().path_of(Shelf::screenshots)));
}

Image Client::picture_after(Ticks ticks) {
    presenter_.advance(screen_->show(1), layout(), {});
    for (Ticks left = ticks; left > Ticks{} && screen_->speed() > 0; --left) {
        screen_->tick();
        if (left <= longest_effect) {
            presenter_.notice(screen_->feed(), false);
        } else {
            presenter_.cut();
        }
        if (left <= longest_effect || screen_->speed() == 0) {
            presenter_.advance(screen_->show(1), layout(), Ticks{1});
        }
    }
    draw(screen_->show(1));
    return read_window(window_size());
}

} // namespace shardmaze
