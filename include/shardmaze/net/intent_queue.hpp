#pragma once

#include "shardmaze/net/messages.hpp"
#include "shardmaze/net/slack.hpp"

#include <deque>

namespace shardmaze {

/// One player's intents on the sequencer. Exactly one command comes out in each tick, however many or few go
/// in, which is why no client can move faster.
class IntentQueue {
public:
    /// Takes those that are new and follow on from the last.
    void add(int first, const std::vector<Intent>& intents);
    /// For the tick after `now`. With none to hand it repeats the held keys for a moment, and then lets go.
    Command take(Ticks now);

    int received() const { return used_ + static_cast<int>(waiting_.size()); }
    int used() const { return used_; }
    /// It keeps the view until the first intent arrives.
    void face(View view) { held_.command.view = view; }

private:
    /// The first two become one, with the presses of both.
    void merge();

    std::deque<Intent> waiting_;
    int used_ = 0;
    Intent held_;
    Ticks starved_{};
    Slack slack_;
};

} // namespace shardmaze
