#include "shardmaze/net/sockets.hpp"

#include "shardmaze/core/text.hpp"
#include "shardmaze/net/messages.hpp"

#include <enet/enet.h>
#include <fmt/format.h>

#include <cerrno>
#include <map>
#include <stdexcept>
#include <system_error>

namespace shardmaze {
namespace {

/// Room for ten players, for those who are being turned away, and for links that are closing.
constexpr std::size_t max_links = 64;
constexpr enet_uint32 link_timeout_ms = 8000;

void start_enet() {
    static const bool is_started = enet_initialize() == 0;
    if (!is_started) {
        throw std::runtime_error("the network cannot be started");
    }
}

ENetAddress to_enet(Address address) {
    return {ENET_HOST_TO_NET_32(address.ip), address.port};
}

Address from_enet(const ENetAddress& address) {
    return {ENET_NET_TO_HOST_32(address.host), address.port};
}

[[noreturn]] void fail_to_listen(Address local) {
    // ENet does not say why. If any other port will do, the fault is this one's.
    constexpr int first_free_port = 1024;
    const ENetAddress any_port = to_enet({local.ip, 0});
    ENetHost* trial = enet_host_create(&any_port, 1, 1, 0, 0);
    if (trial == nullptr) {
        throw std::runtime_error(
            fmt::format("cannot listen on {}: this machine has no such address", local.text()));
    }
    enet_host_destroy(trial);
    throw std::runtime_error(fmt::format("port {} is in use by another program or game{}", local.port,
                                         local.port < first_free_port ? ", or is kept for the system" : ""));
}

class EnetTransport final : public Transport {
public:
    explicit EnetTransport(Address local) {
        const ENetAddress address = to_enet(local);
        host_.reset(enet_host_create(&address, max_links, 1, 0, 0));
        if (!host_) {
            fail_to_listen(local);
        }
        // ENet would otherwise set aside up to 32 MiB at a stranger's word. What is merely too large gets
        // through, so that its sender is found out.
        host_->maximumPacketSize = 32 * max_message_bytes;
        host_->maximumWaitingData = 512 * max_message_bytes;
    }

    ~EnetTransport() override {
        enet_host_flush(host_.get());
        for (const auto& [address, link] : links_) {
            enet_peer_disconnect_now(link, 0);
        }
    }

    void connect(Address to) override {
        const ENetAddress address = to_enet(to);
        if (ENetPeer* link = links_.contains(to) ? nullptr : enet_host_connect(host_.get(), &address, 1, 0)) {
            links_[to] = link;
        }
    }

    void drop(Address peer) override {
        if (const auto link = links_.extract(peer)) {
            enet_peer_disconnect_later(link.mapped(), 0);
        }
    }

    void send(Address to, Delivery delivery, std::string_view bytes) override {
        const auto link = links_.find(to);
        if (link == links_.end()) {
            return;
        }
        const enet_uint32 flags = delivery == Delivery::surely
                                      ? ENET_PACKET_FLAG_RELIABLE
                                      : ENET_PACKET_FLAG_UNSEQUENCED | ENET_PACKET_FLAG_UNRELIABLE_FRAGMENT;
        ENetPacket* packet = enet_packet_create(bytes.data(), bytes.size(), flags);
        if (enet_peer_send(link->second, 0, packet) < 0) {
            enet_packet_destroy(packet);
        }
    }

    std::uint16_t port() const override { return host_->address.port; }
    void flush() override { enet_host_flush(host_.get()); }

    std::optional<Packet> receive() override {
        for (ENetEvent event; enet_host_service(host_.get(), &event, 0) > 0;) {
            const Address from = from_enet(event.peer->address);
            if (event.type == ENET_EVENT_TYPE_CONNECT) {
                // ENet thins out unreliable packets when the delay varies, which would only add to the loss.
                enet_peer_throttle_configure(event.peer, ENET_PEER_PACKET_THROTTLE_INTERVAL,
                                             ENET_PEER_PACKET_THROTTLE_SCALE, 0);
                enet_peer_timeout(event.peer, 0, link_timeout_ms, link_timeout_ms);
                links_[from] = event.peer;
            } else if (event.type == ENET_EVENT_TYPE_DISCONNECT) {
                std::erase_if(links_, [&](const auto& link) { return link.second == event.peer; });
            } else {
                const std::unique_ptr<ENetPacket, void (*)(ENetPacket*)> packet(event.packet,
                                                                                enet_packet_destroy);
                return Packet{from, {reinterpret_cast<const char*>(packet->data), packet->dataLength}};
            }
        }
        return std::nullopt;
    }

private:
    std::unique_ptr<ENetHost, void (*)(ENetHost*)> host_{nullptr, enet_host_destroy};
    std::map<Address, ENetPeer*> links_;
};

} // namespace

Address resolve(std::string_view text, std::uint16_t port_if_none) {
    start_enet();
    text = trimmed(text);
    const std::size_t colon = text.find(':');
    const std::string host(text.substr(0, colon));
    const std::optional<int> port =
        colon == std::string_view::npos ? port_if_none : parse_number(text.substr(colon + 1), 1, UINT16_MAX);
    if (!port) {
        throw std::runtime_error(
            fmt::format("'{}' is not a name or IPv4 address with a port from 1 to 65535", text));
    }
    ENetAddress address{.port = static_cast<std::uint16_t>(*port)};
    if (host.empty() || enet_address_set_host(&address, host.c_str()) != 0) {
        throw std::runtime_error(fmt::format("no machine named '{}' can be found", host));
    }
    return from_enet(address);
}

std::unique_ptr<Transport> open_transport(Address local) {
    start_enet();
    return std::make_unique<EnetTransport>(local);
}

DatagramSocket::DatagramSocket(std::uint16_t port)
    : socket_((start_enet(), enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM))) {
    const auto socket = static_cast<ENetSocket>(socket_);
    for (const ENetSocketOption option :
         {ENET_SOCKOPT_NONBLOCK, ENET_SOCKOPT_BROADCAST, ENET_SOCKOPT_REUSEADDR}) {
        enet_socket_set_option(socket, option, 1);
    }
    if (const ENetAddress address = to_enet({0, port}); enet_socket_bind(socket, &address) != 0) {
        enet_socket_destroy(socket);
        fail_to_listen({0, port});
    }
}

DatagramSocket::~DatagramSocket() {
    enet_socket_destroy(static_cast<ENetSocket>(socket_));
}

bool DatagramSocket::send(Address to, std::string_view bytes) const {
    const ENetAddress address = to_enet(to);
    // The order of its members differs between platforms.
    ENetBuffer buffer{};
    buffer.data = const_cast<char*>(bytes.data());
    buffer.dataLength = bytes.size();
    return enet_socket_send(static_cast<ENetSocket>(socket_), &address, &buffer, 1) > 0;
}

std::optional<Packet> DatagramSocket::receive() const {
    std::string bytes(max_message_bytes, '\0');
    ENetAddress from{};
    ENetBuffer buffer{};
    buffer.data = bytes.data();
    buffer.dataLength = bytes.size();
    const int length = enet_socket_receive(static_cast<ENetSocket>(socket_), &from, &buffer, 1);
    return length > 0 ? std::optional(Packet{from_enet(from), bytes.substr(0, length)}) : std::nullopt;
}

} // namespace shardmaze
