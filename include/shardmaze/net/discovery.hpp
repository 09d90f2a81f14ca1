#pragma once

#include "shardmaze/net/sockets.hpp"
#include "shardmaze/sim/setup.hpp"

#include <map>

namespace shardmaze {

// A player who looks for games broadcasts a question, and each host answers it. Hosts never broadcast.

/// What a host says of its game.
struct Listing {
    std::string version;
    std::string host_name;
    Mode mode = Mode::forts;
    int people = 0;
    bool has_password = false;
    std::uint16_t port = 0;
};

class Beacon {
public:
    Beacon();
    /// Answers whoever has asked since the last call.
    void answer(Listing listing) const;

private:
    DatagramSocket socket_;
};

class Finder {
public:
    /// Forgets the games that left the last three questions unanswered. False if there is no network to ask
    /// on.
    bool ask();
    /// Those that have answered so far, by the address to join.
    const std::map<Address, Listing>& games();

private:
    DatagramSocket socket_{0};
    std::map<Address, Listing> games_;
    std::map<Address, int> unanswered_;
};

} // namespace shardmaze
