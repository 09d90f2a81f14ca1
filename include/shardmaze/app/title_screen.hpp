#pragma once

#include "shardmaze/app/screen.hpp"
#include "shardmaze/app/session.hpp"

namespace shardmaze {

/// The title page, over a game that the autopilot plays.
class TitleScreen final : public Screen {
public:
    TitleScreen(Services services, std::optional<Seed>& seed, ToTitle arrival);

    float speed() const override { return 1; }
    void tick() override;
    const Feed& feed() const override { return feed_; }
    Showing show(float share) const override { return {interpolate(feed_.before, feed_.after, share)}; }
    std::optional<Destination> run_menus(const Canvas& canvas, const MenuInput& input) override {
        return pages().run(canvas, input);
    }
    std::string title() const override { return "Shardmaze"; }
    bool is_heard() const override { return false; }

private:
    void start_demo();

    std::unique_ptr<SoloSession> demo_;
    Feed feed_;
};

} // namespace shardmaze
