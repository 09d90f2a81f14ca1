#pragma once

#include "shardmaze/net/peer.hpp"
#include "shardmaze/net/prediction.hpp"

#include <list>
#include <map>

namespace shardmaze {

/// Carries packets inside one process, as badly as it is told to, and the same way for the same seed.
class FakeNetwork {
public:
    struct Weather {
        Instant round_trip{150};
        Instant jitter{30};
        float loss = 0.05f;
        float doubling = 0.02f;
    };

    explicit FakeNetwork(Weather weather) : weather_(weather) {}

    /// When it goes, so does whatever it has not yet got through.
    std::unique_ptr<Transport> open(Address address);

    Instant now{};
    /// With the headers of IP, UDP and ENet, and what had to be sent again.
    std::map<Address, std::size_t> bytes_to;

private:
    class Socket;

    void post(Address from, Address to, Delivery delivery, std::string_view bytes);

    Weather weather_;
    Random random_{1};
    std::map<Address, std::multimap<Instant, Packet>> in_flight_;
    std::map<std::pair<Address, Address>, Instant> last_sure_arrival_;
};

/// Peers on a fake network, with a record of the hash that each had at each confirmed tick.
class FakeMatch {
public:
    struct Member {
        Address address;
        std::unique_ptr<Peer> peer;
        Prediction prediction;
        /// Gives its command in each tick. The autopilot does if it is not set.
        std::function<Command(Member&)> hands;
        std::optional<Autopilot> autopilot;
        bool is_frozen = false;
        int snapshots = 0;

        const Game& game() const { return peer->replica().game; }
        const Player& player() const { return game()[peer->replica().seat]; }
    };

    explicit FakeMatch(Game game, FakeNetwork::Weather weather = {}, std::string password = {});

    Member& join(Identity identity = {"Guest"});
    /// Joins, and runs until it has spawned.
    Member& seat(Identity identity = {"Guest"});
    Member& sequencer();
    void remove(const Member& member, bool says_goodbye);
    void run(Seconds time);
    /// False if `time` runs out first.
    bool run_until(Seconds time, const std::function<bool()>& is_done);

    FakeNetwork network;
    std::list<Member> members;
    /// How often a peer confirmed a tick that another had too, and how often their hashes differed.
    int comparisons = 0;
    int disagreements = 0;

private:
    Member& add();
    MatchWatcher watcher_for(Member& member);
    void tick();

    std::map<Ticks, std::uint64_t> hashes_;
    Ticks clock_{};
    std::uint32_t last_ip_ = 0x0a00'0000;
};

inline Game forts_for_ten(int bots = 0) {
    return new_game({.seed = Seed(1), .mode = Mode::forts, .seats = GameSetup::max_seats, .bots = bots});
}

/// The enemies barely move or hurt and do not die, so the load holds.
Game arena_for_ten(int enemies);

} // namespace shardmaze
