#include "shardmaze/app/net_session.hpp"

namespace shardmaze {
namespace {

Instant instant_now() {
    return std::chrono::duration_cast<Instant>(std::chrono::steady_clock::now().time_since_epoch());
}

} // namespace

NetSession::NetSession(const Terms& terms, const GameSetup& setup)
    : Session(Standing::match, terms.autopilot), local_(terms.local) {
    // First, so that a setup that is refused opens no socket.
    Game game = new_game(setup);
    events_ = game.events;
    peer_ = std::make_unique<Peer>(open_transport(local_), terms.identity, watcher_for(terms),
                                   std::move(game), instant_now());
    predict();
}

NetSession::NetSession(const Terms& terms, Address address)
    : Session(Standing::match, terms.autopilot), local_(terms.local),
      peer_(std::make_unique<Peer>(open_transport(local_), terms.identity, watcher_for(terms), address,
                                   instant_now())) {}

NetSession::~NetSession() {
    close_replay();
    peer_->leave();
}

MatchWatcher NetSession::watcher_for(const Terms& terms) {
    return {.on_start = [this](const Game& game, PlayerId seat) { note_start(game, seat); },
            .on_step =
                [this](const Game& game, std::span<const Command> commands) {
                    note_step(game, seat(), commands);
                    events_.insert(events_.end(), game.events.begin(), game.events.end());
                },
            .is_done = terms.is_done};
}

void NetSession::tick(const Command& command) {
    events_.clear();
    const bool has_game = peer_->replica().has_game();
    peer_->tick(has_game ? command_for(prediction_.player(), command) : command, instant_now());
    if (peer_->replica().has_game()) {
        predict();
        advertise();
    }
}

void NetSession::predict() {
    if (const Follower* follower = peer_->follower()) {
        prediction_.update(game(), seat(), follower->unconfirmed(), follower->intents_made());
        events_ = prediction_.events(std::move(events_));
    } else {
        // The sequencer's own commands are confirmed as they are made.
        prediction_ = Prediction(game()[seat()]);
    }
}

void NetSession::advertise() {
    if (peer_->follower() != nullptr || local_.is_loopback()) {
        return;
    }
    if (!std::exchange(has_tried_beacon_, true)) {
        try {
            beacon_.emplace();
        } catch (const std::runtime_error&) {
            return; // Another program has the port. The match can still be joined by its address.
        }
    }
    if (beacon_) {
        const Replica& replica = peer_->replica();
        beacon_->answer({network_version(), game()[seat()].name, game().setup.mode,
                         static_cast<int>(replica.roster.members.size()), replica.roster.has_password,
                         replica.transport->port()});
    }
}

} // namespace shardmaze
