#include "shardmaze/net/peer.hpp"

namespace shardmaze {
namespace {

/// A little short of the others' patience, so that it never carries on after they have given it up.
constexpr Instant longest_stall = patience - Instant{100};
/// Some peers may have had a few turns that the new sequencer never got. Its ticks start beyond those, so
/// that no tick is ever confirmed in two ways.
constexpr Ticks epoch_gap{ticks_per_second};

} // namespace

Peer::Peer(std::unique_ptr<Transport> transport, Identity identity, MatchWatcher watcher, Game game,
           Instant now)
    : replica_{std::move(transport), std::move(identity), std::move(watcher), std::move(game)},
      last_tick_(now) {
    replica_.roster.has_password = !replica_.identity.password.empty();
    sequencer_.emplace(replica_, now);
    replica_.watcher.on_start(replica_.game, replica_.seat);
}

Peer::Peer(std::unique_ptr<Transport> transport, Identity identity, MatchWatcher watcher, Address address,
           Instant now)
    : replica_{std::move(transport), std::move(identity), std::move(watcher)}, last_tick_(now) {
    follower_.emplace(replica_, std::vector{address}, now);
}

void Peer::tick(const Command& own, Instant now) {
    if (now - std::exchange(last_tick_, now) > longest_stall) {
        thaw(now);
    }
    if (follower_) {
        follower_->tick(own, now);
        if (follower_->state() == Follower::State::alone && replica_.has_game()) {
            take_over(now);
        }
    } else if (sequencer_) {
        sequencer_->tick(own, now);
    }
    replica_.transport->flush();
}

/// The others will have gone on without it, so a sequencer looks for them as any follower would.
void Peer::thaw(Instant now) {
    if (follower_) {
        follower_->excuse_silence(now);
    } else if (replica_.roster.members.size() > 1) {
        std::vector<Address> others;
        for (const Member& member : std::span(replica_.roster.members).subspan(1)) {
            replica_.transport->drop(others.emplace_back(member.address));
        }
        sequencer_.reset();
        follower_.emplace(replica_, std::move(others), now);
    }
}

void Peer::take_over(Instant now) {
    follower_.reset();
    replica_.game.tick += epoch_gap;
    replica_.game.events.clear();
    sequencer_.emplace(replica_, now);
    replica_.watcher.on_start(replica_.game, replica_.seat);
}

void Peer::say(const std::string& text) {
    if (follower_) {
        follower_->say(text);
    } else if (sequencer_) {
        sequencer_->say(text);
    }
}

void Peer::leave() {
    if (follower_) {
        follower_->leave();
    } else if (sequencer_) {
        sequencer_->resign();
    }
    replica_.transport->flush();
}

std::optional<std::string> Peer::failure() const {
    return follower_ && follower_->state() > Follower::State::following ? std::optional(follower_->trouble())
                                                                        : std::nullopt;
}

} // namespace shardmaze
