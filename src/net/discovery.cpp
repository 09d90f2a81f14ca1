#include "shardmaze/net/discovery.hpp"

#include "shardmaze/sim/command.hpp"
#include "shardmaze/store/tape.hpp"

namespace shardmaze {
namespace {

constexpr std::uint16_t discovery_port = 28471;
constexpr Address everyone{0xffff'ffff, discovery_port};
constexpr std::size_t max_games = 100;
constexpr int max_packets_at_once = 32;

/// Longer than any answer, so that nobody gains by asking in another's name.
std::string question() {
    return std::string("Shardmaze?").append(150, ' ');
}

void fields(Tape& tape, Listing& listing) {
    tape.text(listing.version, 60);
    tape.text(listing.host_name, max_name_bytes);
    tape(listing.mode, listing.has_password);
    tape.number(listing.people, 0, GameSetup::max_seats);
    tape.narrow(listing.port, 1, UINT16_MAX);
}

std::optional<Listing> listing_in(std::string_view bytes) {
    try {
        Tape tape(bytes);
        Listing listing;
        fields(tape, listing);
        return listing;
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

} // namespace

Beacon::Beacon() : socket_(discovery_port) {}

void Beacon::answer(Listing listing) const {
    for (int count = 0; count < max_packets_at_once; ++count) {
        const std::optional<Packet> packet = socket_.receive();
        if (!packet) {
            return;
        }
        if (packet->bytes == question()) {
            Tape tape;
            fields(tape, listing);
            socket_.send(packet->from, tape.take());
        }
    }
}

bool Finder::ask() {
    std::erase_if(games_, [&](const auto& game) {
        return ++unanswered_[game.first] > 3 && unanswered_.erase(game.first) > 0;
    });
    return socket_.send(everyone, question());
}

const std::map<Address, Listing>& Finder::games() {
    for (int count = 0; count < max_packets_at_once && games_.size() < max_games; ++count) {
        const std::optional<Packet> packet = socket_.receive();
        if (const auto listing = packet ? listing_in(packet->bytes) : std::nullopt) {
            const Address address{packet->from.ip, listing->port};
            games_[address] = *listing;
            unanswered_[address] = 0;
        }
    }
    return games_;
}

} // namespace shardmaze
