#pragma once

#include "shardmaze/net/replica.hpp"
#include "shardmaze/net/slack.hpp"

#include <deque>
#include <map>

namespace shardmaze {

/// A peer that sends its intents to the sequencer, and steps the game by the turns that come back.
class Follower {
public:
    enum class State : std::uint8_t {
        /// Asking each of some addresses in turn for a snapshot.
        seeking,
        following,
        /// None of them answered.
        alone,
        refused,
    };

    Follower(Replica& replica, std::vector<Address> candidates, Instant now);

    void tick(const Command& own, Instant now);
    void say(const std::string& text) const { replica_.send(sequencer_, Delivery::surely, Chat{{}, text}); }
    void leave() const { replica_.send(sequencer_, Delivery::surely, Farewell{}); }
    /// This peer has been standing still, so the silence was its own.
    void excuse_silence(Instant now);

    State state() const { return state_; }
    /// Why it is alone or refused.
    const std::string& trouble() const { return trouble_; }
    /// Those that the game does not show yet, oldest first.
    const std::deque<Intent>& unconfirmed() const { return link_.intents; }
    /// How many it has made since it last got a snapshot.
    int intents_made() const { return link_.intents_used + static_cast<int>(link_.intents.size()); }

private:
    /// All that starts afresh with each attempt.
    struct Link {
        Attempt attempt = 0;
        std::string snapshot;
        int parts = 0;
        std::map<Ticks, Turn> turns;
        std::map<Ticks, std::uint32_t> checks;
        Slack slack;
        std::deque<Intent> intents;
        int intents_used = 0;
        int intents_received = 0;
        std::optional<Instant> last_hello;
    };

    void seek(std::vector<Address> candidates);
    void try_next();
    void keep_asking();
    void lose_sequencer(bool has_resigned);

    void receive(const Packet& packet);
    void take(const SnapshotPart& part);
    void take(const Turns& turns);
    void take(Roster roster);
    void take(const Redirect& redirect);

    Ticks has_through() const;
    void play_turns();
    bool play_turn();
    void send_inputs(const Command& own);

    Replica& replica_;
    Instant now_;
    State state_ = State::seeking;
    std::string trouble_;
    Address sequencer_;
    /// With the next one last.
    std::vector<Address> candidates_;
    /// Others may not have heard yet that it has gone, and send this peer back to it.
    std::optional<Address> resigned_;
    int redirects_ = 0;
    Instant last_heard_{};
    Instant last_progress_{};
    std::optional<Instant> thawed_;
    Link link_;
};

} // namespace shardmaze
