#pragma once

#include "shardmaze/net/transport.hpp"
#include "shardmaze/store/settings.hpp"

#include <memory>

namespace shardmaze {

// Everything that touches a real network. No socket opens until one of these is made.

inline constexpr auto default_port = static_cast<std::uint16_t>(MatchSettings::usual_port);

/// "HOST" or "HOST:PORT", by name or number. Throws std::runtime_error with the cause.
Address resolve(std::string_view text, std::uint16_t port_if_none = default_port);

/// ENet. With port 0 the system picks one. Throws std::runtime_error, as when the port is in use.
std::unique_ptr<Transport> open_transport(Address local);

/// Bare datagrams, for finding games.
class DatagramSocket {
public:
    /// Several may share a port, and each then hears every broadcast to it. Throws std::runtime_error.
    explicit DatagramSocket(std::uint16_t port);
    DatagramSocket(const DatagramSocket&) = delete;
    DatagramSocket& operator=(const DatagramSocket&) = delete;
    ~DatagramSocket();

    /// False if there is no route.
    bool send(Address to, std::string_view bytes) const;
    std::optional<Packet> receive() const;

private:
    std::intptr_t socket_;
};

} // namespace shardmaze
