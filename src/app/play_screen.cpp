#include "shardmaze/app/play_screen.hpp"

#include "shardmaze/ui/match_hud.hpp"
#include "shardmaze/ui/play_pages.hpp"
#include "shardmaze/world/raycast.hpp"

namespace shardmaze {
namespace {

/// Long enough to see the fall, and for a finger to leave the trigger before a menu takes clicks.
constexpr WorldTime summary_delay = 1.0_s;

} // namespace

PlayScreen::PlayScreen(Services services, const Presenter& presenter, std::unique_ptr<Session> session)
    : services_(services), presenter_(presenter), session_(std::move(session)),
      feed_{session_->scene(), session_->events(), session_->scene()},
      controls_(services.profile.settings().controls) {
    controls_.face(feed_.after.viewer.view);
    if (feed_.after.round == 1 && feed_.after.setup.mode == Mode::rounds && !session_->is_autoplay()) {
        tutor_.emplace();
    }
    if (Peer* peer = session_->peer()) {
        conversation_ = {.say = [peer](const std::string& line) { peer->say(line); }};
    }
}

float PlayScreen::speed() const {
    return page() != nullptr && page()->halts_game() && session_->peer() == nullptr ? 0 : 1;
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
    feed_.push(session_->scene(), session_->events());

    const Scene& scene = feed_.after;
    if (tutor_ && scene.phase == Phase::fighting) {
        tutor_->notice(command, full_map_, std::ranges::any_of(scene.enemies, [&](const EnemyPose& enemy) {
                           return has_line_of_sight(*scene.world, scene.viewer.eye, enemy.position + up);
                       }));
    }
    if (const auto view = session_->take_facing()) {
        controls_.face(*view);
        full_map_ = false;
    }
    if (conversation_) {
        conversation_->notice(feed_.events);
        conversation_->log.update(Ticks{1});
        for (const Chat& line : session_->peer()->take_chat()) {
            conversation_->hear(line, scene);
        }
    }
    if (is_run_over() && scene.phase_time >= summary_delay) {
        has_ended_ = true;
        session_->close_replay();
        open(std::make_unique<GameOverPage>(services_, scene, session_->id(), session_->standing()));
    } else if (!scene.status.offer.empty() && page() == nullptr && !session_->is_autoplay()) {
        open(std::make_unique<UpgradePage>(scene, chosen_upgrade_, [this] { return pause_page(); }));
    }
}

Showing PlayScreen::show(float share) const {
    Showing showing{.scene = interpolate(feed_.before, feed_.after, share),
                    .speed = speed(),
                    .hud = page() == nullptr || !page()->hides_hud(),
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
    if (const auto failure = session_->peer() == nullptr ? std::nullopt : session_->peer()->failure()) {
        services_.notices.warn(capitalised(*failure));
        return ToTitle{};
    }
    if (!scene.contenders.empty() && (page() == nullptr || !page()->hides_hud())) {
        draw_match(canvas, input.is_from_pad);
    }
    if (page() != nullptr) {
        return pages().run(canvas, input);
    }
    if (shows_scoreboard_ && scene.contenders.empty()) {
        draw_run_so_far(canvas, scene);
    }
    if (tutor_ && scene.phase == Phase::fighting && !full_map_ && !shows_scoreboard_ &&
        services_.profile.settings().hud.shows_hints) {
        tutor_->draw(canvas, services_, input.is_from_pad);
    }
    // Restarting does not wait for the summary.
    if (is_run_over() && (input.letter == 'r' || input.letter == 'n')) {
        return input.letter == 'r' ? scene.setup : fresh_run_like(scene.setup);
    }
    return std::nullopt;
}

void PlayScreen::draw_match(const Canvas& canvas, bool on_pad) const {
    const Scene& scene = feed_.after;
    const Peer* peer = session_->peer();
    const Vec2 remark{canvas.size().x / 2, 130};
    if (peer != nullptr && !peer->is_playing()) {
        canvas.text(remark, Font::medium, inks::gold, "Finding the others...", Align::centre);
    } else if (scene.phase == Phase::choosing) {
        canvas.text(remark, Font::medium, inks::gold, "The others are choosing their upgrades",
                    Align::centre);
    }
    if (conversation_) {
        conversation_->draw(canvas, page() != nullptr);
    }
    if (shows_scoreboard_ || scene.phase == Phase::over) {
        Pings pings;
        for (const Member& member :
             peer == nullptr ? std::vector<Member>{} : peer->replica().roster.members) {
            pings[static_cast<std::size_t>(member.seat)] = member.ping_ms;
        }
        draw_scoreboard(canvas, scene, pings, services_.prompt(Action::jump, on_pad));
    }
}

void PlayScreen::handle(const Signal& signal) {
    if (reads_menu_input()) {
        return;
    }
    full_map_ = full_map_ != signal.starts(Action::map);
    if (std::ranges::find(signal.actions, Action::scoreboard) != signal.actions.end()) {
        shows_scoreboard_ = signal.level >= 0.5f;
    }
    if (signal.starts(Action::pause)) {
        open(pause_page());
    } else if (signal.starts(Action::chat) && conversation_) {
        open(std::make_unique<ChatPage>(services_, *conversation_));
    }
}

void PlayScreen::lose_player() {
    if ((page() == nullptr || !page()->halts_game()) && !session_->is_autoplay() && !is_run_over()) {
        open(pause_page());
    }
}

std::unique_ptr<Page> PlayScreen::pause_page() {
    return std::make_unique<PausePage>(services_, feed_.after, conversation_ ? &*conversation_ : nullptr);
}

void PlayScreen::open(std::unique_ptr<Page> page) {
    shows_scoreboard_ = false;
    controls_.release_all();
    pages().push(std::move(page));
}

} // namespace shardmaze
