#pragma once

#include "shardmaze/scene/scene.hpp"
#include "shardmaze/ui/page.hpp"

namespace shardmaze {

// The pages that open over a game. Each keeps a reference to that game's latest scene.

class PausePage final : public Page {
public:
    PausePage(Services services, const Scene& scene) : services_(services), scene_(scene) {}
    std::string_view name() const override { return "paused"; }

private:
    void show(const Canvas& canvas, const MenuInput& input) override;

    Services services_;
    const Scene& scene_;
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
    UpgradePage(Services services, const Scene& scene, std::optional<Upgrade>& chosen)
        : services_(services), scene_(scene), chosen_(chosen) {}
    std::string_view name() const override { return "choose an upgrade"; }
    bool halts_game() const override { return false; }

private:
    void show(const Canvas& canvas, const MenuInput& input) override;

    Services services_;
    const Scene& scene_;
    std::optional<Upgrade>& chosen_;
    int selected_ = 0;
};

/// The same mode and difficulty on a new seed.
GameSetup fresh_run_like(const GameSetup& setup);

} // namespace shardmaze
