#pragma once

#include "shardmaze/replay/replay.hpp"
#include "shardmaze/scene/feed.hpp"

namespace shardmaze {

/// Plays a replay's scene track. It never runs the rules, so it plays what any release recorded.
///
/// Anything here throws std::runtime_error if a record is malformed in spite of its checksum.
class Playback {
public:
    /// At the start.
    explicit Playback(Replay replay);
    /// The scenes point into it, so it stays where it is.
    Playback(const Playback&) = delete;
    Playback& operator=(const Playback&) = delete;
    ~Playback() = default;

    /// To the nearest moment that there is.
    void seek(int moment);
    /// False at the end.
    bool advance();

    const Replay& replay() const { return replay_; }
    int position() const { return replay_.entries()[entry_].first_moment + index_; }
    bool is_at_end() const { return position() + 1 == replay_.length(); }
    const Feed& feed() const { return feed_; }
    /// False if the scene is made up from those on either side.
    bool is_on_recorded_scene() const { return moments_[index_].scene.has_value(); }

private:
    void enter(std::size_t entry);
    void apply(const Moment& moment);
    Scene current_scene() const;

    Replay replay_;
    World world_;
    std::size_t entry_ = 0;
    std::vector<Moment> moments_;
    int index_ = 0;
    Feed feed_;
};

} // namespace shardmaze
