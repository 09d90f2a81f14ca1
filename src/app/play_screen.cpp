#include "shardmaze/app/play_screen.hpp"

#include "shardmaze/ui/play_pages.hpp"

namespace shardmaze {
namespace {

/// Long enough to see the fall, and for a finger to leave the trigger before a menu takes clicks.
constexpr WorldTime summary_delay = 1.0_s;

} // namespace

PlayScreen::PlayScreen(Services services, const Presenter& presenter, std::unique_ptr<Session> session)
    : services_(services), presenter_(presenter), session_(std::move(session)),
      feed_{session_->scene(), session_->game().events, session_->scene()},
      controls_(services.profile.settings().controls) {
    controls_.face(feed_.after.viewer.view);
    if (feed_.after.round == 1 && feed_.after.setup.mode == Mode::rounds && !session_->is_autoplay()) {
        tutor_.emplace();
    }
}

float PlayScreen::speed() const {
    return page() != nullptr && page()->halts_game() ? 0 : 1;
}

void PlayScreen::steer(Seconds elapsed) {
    controls_.keep_to_grid(!feed_.after.is_armed() && services_.profile.settings().controls.chase_on_grid);
    if (is_steered()) {
        controls_.update(elapsed, presenter_.zoom(), aim_assist_target(feed_.after, controls_.view()));
    }
}

void PlayScreen::tick() {
    Command command = controls_.take_command(feed_.after.status);
    command.upgrade = std::exchange(chosen_upgrade_, std::nullopt);
    session_->tick(command);
    feed_.push(session_->scene(), session_->game().events);

    const Scene& scene = feed_.after;
    if (tutor_ && scene.phase == Phase::fighting) {
        tutor_->notice(command, full_map_);
    }
    if (contains(feed_.events, News::round_started)) {
        controls_.face(scene.viewer.view);
        full_map_ = false;
    }
    if (scene.phase == Phase::over && scene.phase_time >= summary_delay) {
        has_ended_ = true;
        session_->close_replay();
        open(std::make_unique<GameOverPage>(services_, scene, session_->id(), session_->standing()));
    } else if (!scene.status.offer.empty() && page() == nullptr && !session_->is_autoplay()) {
        open(std::make_unique<UpgradePage>(services_, scene, chosen_upgrade_));
    }
}

Showing PlayScreen::show(float share) const {
    Showing showing{.scene = interpolate(feed_.before, feed_.after, share),
                    .speed = speed(),
                    .hud = page() == nullptr,
                    .full_map = full_map_,
                    .music = speed() > 0 || page()->is_lively()};
    if (!session_->is_autoplay() && showing.scene.viewer.alive) {
        // The view follows the mouse at the display's rate, and does not wait for a tick.
        showing.scene.viewer.view = controls_.view();
    }
    return showing;
}

std::optional<Destination> PlayScreen::run_menus(const Canvas& canvas, const MenuInput& input) {
    const Scene& scene = feed_.after;
    if (page() != nullptr) {
        return pages().run(canvas, input);
    }
    if (tutor_ && scene.phase == Phase::fighting && !full_map_ &&
        services_.profile.settings().hud.shows_hints) {
        tutor_->draw(canvas, services_, input.is_from_pad);
    }
    // Restarting does not wait for the summary.
    if (scene.phase == Phase::over && (input.letter == 'r' || input.letter == 'n')) {
        return input.letter == 'r' ? scene.setup : fresh_run_like(scene.setup);
    }
    return std::nullopt;
}

void PlayScreen::handle(const Signal& signal) {
    if (reads_menu_input()) {
        return;
    }
    full_map_ = full_map_ != signal.starts(Action::map);
    if (signal.starts(Action::pause)) {
        pause();
    }
}

void PlayScreen::lose_player() {
    if (speed() > 0 && !session_->is_autoplay() && game()->phase != Phase::over) {
        pause();
    }
}

void PlayScreen::pause() {
    open(std::make_unique<PausePage>(services_, feed_.after));
}

void PlayScreen::open(std::unique_ptr<Page> page) {
    controls_.release_all();
    pages().push(std::move(page));
}

} // namespace shardmaze
