#pragma once

#include "shardmaze/bot/crew.hpp"
#include "shardmaze/net/intent_queue.hpp"
#include "shardmaze/net/replica.hpp"

namespace shardmaze {

/// The peer that closes each tick on its own clock, lists everyone's commands and sends them out. It never
/// waits.
class Sequencer {
public:
    /// Those in the replica's roster keep their seats for a while, to rejoin in.
    Sequencer(Replica& replica, Instant now);

    void tick(const Command& own, Instant now);
    void say(const std::string& text) { relay({replica_.seat, text}); }
    /// Tells everyone, so that the next in line takes over at once.
    void resign();

    /// True if everyone has every turn.
    bool is_caught_up() const;

private:
    /// So much can be spent at once, and it comes back at a steady rate.
    struct Allowance {
        float burst;
        float per_second;
        float left = burst;
        Instant counted{};

        bool spend(Instant now);
    };

    struct Guest {
        Address address;
        PlayerId seat{};
        std::string name;
        /// Not set while it is expected back after a handover.
        std::optional<Attempt> attempt;
        bool is_seated = false;
        bool is_leaving = false;
        Instant last_heard{};
        /// The rest are of its current attempt.
        Ticks has_through{};
        int missing = 0;
        IntentQueue intents;
        float ping_ms = 0;
        Allowance packets{600, 200};
        Allowance snapshots{3, 0.5f};
        Allowance lines{5, 0.7f};
    };

    struct ClosedTurn {
        std::vector<Command> commands;
        std::array<int, GameSetup::max_seats> intents_used{};
        Instant time{};
    };

    void receive(const Packet& packet);
    void greet(Address from, const Hello& hello);
    std::optional<std::string> objection_to(const Hello& hello, bool is_known) const;
    void send_snapshot(const Guest& guest, Attempt attempt) const;
    void take(Guest& guest, const Inputs& inputs);
    void turn_away(Address address, std::string reason);
    void dismiss(Guest& guest) const;
    void relay(const Chat& line);

    void close_tick(const Command& own);
    Command command_of(Guest& guest);
    void send_turns(const Guest& guest, Ticks first, Ticks last) const;
    void send_roster();
    Ticks first_logged() const { return replica_.game.tick + Ticks{1} - Ticks(log_.size()); }

    Replica& replica_;
    Instant now_;
    /// In order of succession.
    std::vector<Guest> guests_;
    Crew crew_;
    std::deque<ClosedTurn> log_;
    Ticks checked_tick_{};
    std::uint32_t checked_hash_ = 0;
    int calls_ = 0;
    bool is_roster_stale_ = true;
};

} // namespace shardmaze
