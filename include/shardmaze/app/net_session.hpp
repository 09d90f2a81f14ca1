#pragma once

#include "shardmaze/app/session.hpp"
#include "shardmaze/net/discovery.hpp"
#include "shardmaze/net/prediction.hpp"

namespace shardmaze {

/// A match over the network.
class NetSession final : public Session {
public:
    struct Terms {
        Identity identity;
        /// Of this machine. With an ip of 0 it listens on all its addresses, and with a port of 0 on any
        /// port.
        Address local;
        std::optional<Skill> autopilot;
        /// It steps no further once this is true.
        std::function<bool(const Game&)> is_done = [](const Game&) { return false; };
    };

    /// Hosts a match. Throws if the port cannot be opened.
    NetSession(const Terms& terms, const GameSetup& setup);
    /// Joins one. There is no game to look at until the peer is playing.
    NetSession(const Terms& terms, Address address);
    /// Says goodbye.
    ~NetSession() override;

    void tick(const Command& command) override;
    const Game& game() const override { return peer_->replica().game; }
    PlayerId seat() const override { return peer_->replica().seat; }
    Scene scene() const override { return prediction_.scene(game()); }
    const Events& events() const override { return events_; }
    Peer* peer() override { return peer_.get(); }

private:
    MatchWatcher watcher_for(const Terms& terms);
    void predict();
    void advertise();

    Address local_;
    Prediction prediction_;
    Events events_;
    std::optional<Beacon> beacon_;
    bool has_tried_beacon_ = false;
    std::unique_ptr<Peer> peer_;
};

} // namespace shardmaze
