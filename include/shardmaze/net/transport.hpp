#pragma once

#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace shardmaze {

/// IPv4, in this machine's byte order.
struct Address {
    std::uint32_t ip = 0;
    std::uint16_t port = 0;

    bool is_loopback() const { return ip >> 24U == 127; }
    /// "10.0.0.7:28470".
    std::string text() const;
    /// What this address, heard from `teller`, means here: the teller's loopback is the teller's machine.
    Address as_told_by(Address teller) const { return {is_loopback() ? teller.ip : ip, port}; }

    friend auto operator<=>(Address, Address) = default;
};

enum class Delivery : std::uint8_t {
    /// It may be lost, doubled or overtaken.
    at_once,
    /// Once, and in order with others sent so.
    surely,
};

struct Packet {
    Address from;
    std::string bytes;
};

/// Carries packets between peers. Nothing here waits, and a peer that has gone is only ever silent.
class Transport {
public:
    Transport() = default;
    Transport(const Transport&) = delete;
    Transport& operator=(const Transport&) = delete;
    virtual ~Transport() = default;

    /// Starts a link, unless there is one. Until it is up, what is sent is lost.
    virtual void connect(Address to) = 0;
    /// Ends a link once what was sent surely has arrived.
    virtual void drop(Address peer) = 0;
    virtual void send(Address to, Delivery delivery, std::string_view bytes) = 0;
    /// Call after a tick's sending.
    virtual void flush() = 0;
    virtual std::optional<Packet> receive() = 0;
    /// The one that it listens on.
    virtual std::uint16_t port() const = 0;
};

} // namespace shardmaze
