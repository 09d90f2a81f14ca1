#pragma once

#include "shardmaze/app/screen.hpp"
#include "shardmaze/app/session.hpp"
#include "shardmaze/ui/conversation.hpp"
#include "shardmaze/ui/tutor.hpp"

namespace shardmaze {

/// A game, with its pause, upgrade and game-over pages.
class PlayScreen final : public Screen {
public:
    PlayScreen(Services services, const Presenter& presenter, std::unique_ptr<Session> session);

    float speed() const override;
    void tick() override;
    const Feed& feed() const override { return feed_; }
    void steer(Seconds elapsed) override;
    Showing show(float share) const override;
    std::optional<Destination> run_menus(const Canvas& canvas, const MenuInput& input) override;

    Controls* controls() override { return is_steered() ? &controls_ : nullptr; }
    bool reads_menu_input() const override { return page() != nullptr || is_run_over(); }
    void handle(const Signal& signal) override;
    void lose_player() override;
    void open(std::unique_ptr<Page> page) override;

    std::string title() const override { return "Shardmaze - seed " + feed_.after.setup.seed.text(); }
    bool has_ended() const override { return has_ended_; }
    Session* session() const override { return session_.get(); }

private:
    bool is_steered() const { return !reads_menu_input() && !session_->is_autoplay(); }

    /// A match is never over: it goes on to its rematch.
    bool is_run_over() const { return feed_.after.phase == Phase::over && feed_.after.setup.seats == 1; }
    std::unique_ptr<Page> pause_page();
    void draw_match(const Canvas& canvas, bool on_pad) const;

    Services services_;
    const Presenter& presenter_;
    std::unique_ptr<Session> session_;
    Feed feed_;
    Controls controls_;
    std::optional<Tutor> tutor_;
    std::optional<Upgrade> chosen_upgrade_;
    /// Only over a network.
    std::optional<Conversation> conversation_;
    bool shows_scoreboard_ = false;
    bool full_map_ = false;
    bool has_ended_ = false;
};

} // namespace shardmaze
