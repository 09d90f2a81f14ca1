#pragma once

#include "shardmaze/net/follower.hpp"
#include "shardmaze/net/sequencer.hpp"

namespace shardmaze {

/// One player's end of a match. It is the sequencer or a follower, and changes between them as others come
/// and go.
class Peer {
public:
    /// Hosts `game`, in its first seat.
    Peer(std::unique_ptr<Transport> transport, Identity identity, MatchWatcher watcher, Game game,
         Instant now);
    /// Joins the match that the peer at an address is in.
    Peer(std::unique_ptr<Transport> transport, Identity identity, MatchWatcher watcher, Address address,
         Instant now);
    /// Its roles point into it, so it stays where it is.
    Peer(const Peer&) = delete;
    Peer& operator=(const Peer&) = delete;
    ~Peer() = default;

    /// Call 60 times a second. It may step the game once, several times or not at all.
    void tick(const Command& own, Instant now);
    void say(const std::string& text);
    /// Says goodbye. Without it, the others learn by the silence.
    void leave();

    const Replica& replica() const { return replica_; }
    std::vector<Chat> take_chat() { return std::exchange(replica_.chat, {}); }
    /// Null while it is the sequencer.
    const Follower* follower() const { return follower_ ? &*follower_ : nullptr; }
    /// False while it is joining, or looking for the next sequencer.
    bool is_playing() const { return !follower_ || follower_->state() == Follower::State::following; }
    /// Set once it is out of the match for good.
    std::optional<std::string> failure() const;
    /// The watcher is done, and nobody needs anything more from this peer.
    bool can_stop() const { return replica_.is_done() && (!sequencer_ || sequencer_->is_caught_up()); }

private:
    void thaw(Instant now);
    void take_over(Instant now);

    Replica replica_;
    std::optional<Sequencer> sequencer_;
    std::optional<Follower> follower_;
    Instant last_tick_;
};

} // namespace shardmaze
