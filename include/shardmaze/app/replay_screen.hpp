#pragma once

#include "shardmaze/app/screen.hpp"
#include "shardmaze/replay/playback.hpp"
#include "shardmaze/ui/replay_bar.hpp"

namespace shardmaze {

/// Watches a replay, through the player's eyes or a free camera.
class ReplayScreen final : public Screen {
public:
    ReplayScreen(Services services, Presenter& presenter, Replay replay, ToTitle way_back);

    float speed() const override { return watching_.speed(); }
    void tick() override;
    const Feed& feed() const override { return watching_.free_camera ? free_feed_ : playback_.feed(); }
    void steer(Seconds elapsed) override;
    Showing show(float share) const override;
    std::optional<Destination> run_menus(const Canvas& canvas, const MenuInput& input) override;

    Controls* controls() override { return watching_.free_camera ? &controls_ : nullptr; }
    void handle(const Signal& signal) override { full_map_ = full_map_ != signal.starts(Action::map); }
    void lose_player() override { watching_ = {.paused = true, .speed_index = watching_.speed_index}; }

    std::string title() const override;
    bool has_ended() const override { return playback_.is_at_end(); }

private:
    /// A file that was made to deceive can fail at any point.
    void guarded(const std::function<void()>& move);
    void seek(Ticks position);
    void detach_camera();

    Services services_;
    Presenter& presenter_;
    Playback playback_;
    ToTitle way_back_;
    Watching watching_;
    ReplayBar bar_;
    bool full_map_ = false;
    bool has_failed_ = false;

    Controls controls_;
    Vec3 eye_{};
    Feed free_feed_;
};

} // namespace shardmaze
