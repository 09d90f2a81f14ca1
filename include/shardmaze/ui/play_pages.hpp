#pragma once

#include "shardmaze/scene/scene.hpp"
#include "shardmaze/ui/conversation.hpp"

namespace shardmaze {

// The pages that open over a game. Each keeps a reference to that game's latest scene.

/// What the scoreboard's key shows in a game alone.
void draw_run_so_far(const Canvas& canvas, const Scene& scene);

class PausePage final : public Page {
public:
    /// `conversation` is null unless the game is over a network.
    PausePage(Services services, const Scene& scene, Conversation* conversation)
        : services_(services), scene_(scene), conversation_(conversation) {}
    std::string_view name() const override { return "paused"; }

private:
    void show(const Canvas& canvas, const MenuInput& input) override;

    Services services_;
    const Scene& scene_;
    Conversation* conversation_;
    Menu menu_;
};

/// The run's summary.
class GameOverPage final : public Page {
public:
    GameOverPage(Services services, const Scene& scene, GameId id, Standing standing);
    std::string_view name() const override { return "game over"; }

private:
    void show(const Canvas& canvas, const MenuInput& input) override;

    Services services_;
    const Scene& scene_;
    GameId id_;
    /// Its place among the high scores, or why it has none.
    std::string verdict_;
    bool is_high_score_ = false;
    Menu menu_;
};

/// It closes by itself once the offer is gone.
class UpgradePage final : public Page {
public:
    UpgradePage(const Scene& scene, std::optional<Upgrade>& chosen,
                std::function<std::unique_ptr<Page>()> pause_page)
        : scene_(scene), chosen_(chosen), pause_page_(std::move(pause_page)) {}
    std::string_view name() const override { return "choose an upgrade"; }
    bool halts_game() const override { return false; }

private:
    void show(const Canvas& canvas, const MenuInput& input) override;

    const Scene& scene_;
    std::optional<Upgrade>& chosen_;
    std::function<std::unique_ptr<Page>()> pause_page_;
    int selected_ = 0;
};

/// The same mode and difficulty on a new seed.
GameSetup fresh_run_like(const GameSetup& setup);

} // namespace shardmaze
