#include "shardmaze/net/sequencer.hpp"

#include "shardmaze/core/overloaded.hpp"
#include "shardmaze/core/text.hpp"
#include "shardmaze/sim/match.hpp"
#include "shardmaze/sim/snapshot.hpp"
#include "shardmaze/store/compression.hpp"

#include <fmt/format.h>

namespace shardmaze {
namespace {

constexpr Instant guest_patience{5000};
/// Long enough for a large snapshot on a slow link.
constexpr Instant joiner_patience{30'000};
constexpr std::size_t logged_turns = 40 * std::size_t{ticks_per_second};
/// A newcomer spawns once it is this near the present.
constexpr Ticks caught_up{45};
/// Turns go out in every second tick, so each is in three packets.
constexpr int send_interval = 2;
constexpr int resend_interval = 8;
constexpr int max_resent_turns = 8 * max_turns_in_message;

/// After a handover the same machine may show another of its addresses.
bool is_same_peer(Address a, Address b) {
    return a.port == b.port && (a.ip == b.ip || a.is_loopback() || b.is_loopback());
}

} // namespace

bool Sequencer::Allowance::spend(Instant now) {
    left = std::min(left + per_second * in_seconds(now - std::exchange(counted, now)), burst);
    return left >= 1 && (left -= 1) >= 0;
}

Sequencer::Sequencer(Replica& replica, Instant now) : replica_(replica), now_(now) {
    const Game& game = replica.game;
    for (const Member& member : replica.roster.members) {
        if (member.seat != replica.seat && static_cast<std::size_t>(member.seat) < game.players.size() &&
            game[member.seat].presence == Presence::person) {
            Guest& guest = guests_.emplace_back(
                Guest{.address = member.address, .seat = member.seat, .is_seated = true, .last_heard = now});
            guest.intents.face(game[member.seat].view);
        }
    }
    send_roster();
}

void Sequencer::tick(const Command& own, Instant now) {
    now_ = now;
    ++calls_;
    for (int count = 0; count < max_packets_in_a_tick; ++count) {
        const std::optional<Packet> packet = replica_.transport->receive();
        if (!packet) {
            break;
        }
        receive(*packet);
    }
    for (Guest& guest : guests_) {
        if (now - guest.last_heard > (guest.is_seated ? guest_patience : joiner_patience)) {
            dismiss(guest);
        }
    }
    is_roster_stale_ =
        std::erase_if(guests_, [](const Guest& guest) { return guest.is_leaving; }) > 0 || is_roster_stale_;

    if (!replica_.is_done()) {
        close_tick(own);
    }
    const Ticks latest = replica_.game.tick;
    for (const Guest& guest : guests_) {
        if (calls_ % send_interval == 0) {
            send_turns(guest, std::max(guest.has_through, latest - Ticks{max_turns_in_message}) + Ticks{1},
                       latest);
        }
        if (calls_ % resend_interval == 1 && guest.missing > 0) {
            send_turns(guest, guest.has_through + Ticks{1},
                       guest.has_through + Ticks{std::min(guest.missing, max_resent_turns)});
        }
    }
    if (is_roster_stale_ || calls_ % ticks_per_second == 0) {
        send_roster();
    }
}

void Sequencer::receive(const Packet& packet) {
    const auto found = std::ranges::find(guests_, packet.from, &Guest::address);
    Guest* guest = found == guests_.end() ? nullptr : &*found;
    if (guest != nullptr && guest->is_leaving) {
        return;
    }
    const std::optional<Message> message = decode_message(packet.bytes);
    if (!message || (guest != nullptr && !guest->packets.spend(now_))) {
        turn_away(packet.from, message ? "this game sent too many packets"
                                       : "this game sent a packet that makes no sense");
        return;
    }
    if (const auto* hello = std::get_if<Hello>(&*message)) {
        greet(packet.from, *hello);
    } else if (guest != nullptr) {
        std::visit(
            Overloaded{[&](const Inputs& inputs) { take(*guest, inputs); },
                       [&](const Chat& line) {
                           if (guest->is_seated && guest->lines.spend(now_)) {
                               relay({guest->seat, line.text});
                           }
                       },
                       [&](Farewell) { dismiss(*guest); },
                       // A peer that was the sequencer until just now may still have these on their way.
                       [](const auto&) {}},
            *message);
    }
}

std::optional<std::string> Sequencer::objection_to(const Hello& hello, bool is_known) const {
    if (hello.version != network_version()) {
        return fmt::format("the match is on Shardmaze {}, and this game is {}", network_version(),
                           hello.version);
    }
    if (!is_known && replica_.roster.has_password && hello.password_hash != replica_.password_hash()) {
        return "the password is wrong";
    }
    return std::nullopt;
}

void Sequencer::greet(Address from, const Hello& hello) {
    auto guest = std::ranges::find_if(guests_, [&](const Guest& other) {
        return !other.is_leaving &&
               (other.attempt ? other.address == from : is_same_peer(other.address, from));
    });
    if (const auto objection = objection_to(hello, guest != guests_.end())) {
        turn_away(from, *objection);
        return;
    }
    if (guest == guests_.end()) {
        std::vector<PlayerId> promised{replica_.seat};
        std::ranges::transform(guests_, std::back_inserter(promised), &Guest::seat);
        const std::optional<PlayerId> seat = seat_for_newcomer(replica_.game, promised);
        if (!seat) {
            turn_away(from,
                      fmt::format("the match is full: it has {} players", replica_.game.players.size()));
            return;
        }
        guest = guests_.insert(guest, {.seat = *seat, .name = hello.name});
    }
    if (guest->attempt == hello.attempt || !guest->snapshots.spend(now_)) {
        return;
    }
    guest->address = from;
    guest->attempt = hello.attempt;
    guest->last_heard = now_;
    guest->has_through = replica_.game.tick;
    guest->missing = 0;
    guest->intents = {};
    guest->intents.face(replica_.game[guest->seat].view);
    // First, so that it knows where else to ask if this peer goes before the rest has arrived.
    replica_.send(from, Delivery::surely, replica_.roster);
    send_snapshot(*guest, hello.attempt);
}

void Sequencer::send_snapshot(const Guest& guest, Attempt attempt) const {
    const std::string bytes = compress(save_snapshot(replica_.game));
    const auto count = static_cast<int>((bytes.size() + snapshot_part_bytes - 1) / snapshot_part_bytes);
    for (std::size_t start = 0; start < bytes.size(); start += snapshot_part_bytes) {
        replica_.send(guest.address, Delivery::surely,
                      SnapshotPart{attempt, guest.seat, count, bytes.substr(start, snapshot_part_bytes)});
    }
}

void Sequencer::take(Guest& guest, const Inputs& inputs) {
    if (inputs.attempt != guest.attempt || inputs.has_through > replica_.game.tick) {
        return;
    }
    guest.last_heard = now_;
    if (inputs.has_through > guest.has_through && inputs.has_through >= first_logged() &&
        inputs.missing == 0) {
        const auto sample =
            static_cast<float>((now_ - log_[(inputs.has_through - first_logged()).count()].time).count());
        guest.ping_ms = guest.ping_ms == 0 ? sample : glm::mix(guest.ping_ms, sample, 0.05f);
    }
    if (inputs.has_through >= guest.has_through) {
        guest.has_through = inputs.has_through;
        guest.missing = inputs.missing;
    }
    guest.intents.add(inputs.first, inputs.intents);
}

void Sequencer::turn_away(Address address, std::string reason) {
    replica_.send(address, Delivery::surely, Refusal{std::move(reason)});
    replica_.transport->drop(address);
    for (Guest& guest : guests_) {
        guest.is_leaving = guest.is_leaving || guest.address == address;
    }
}

void Sequencer::dismiss(Guest& guest) const {
    replica_.transport->drop(guest.address);
    guest.is_leaving = true;
}

void Sequencer::relay(const Chat& line) {
    replica_.hear({line.seat, printable(line.text, max_chat_bytes)});
    for (const Guest& guest : guests_) {
        replica_.send(guest.address, Delivery::surely, line);
    }
}

Command Sequencer::command_of(Guest& guest) {
    const Game& game = replica_.game;
    Command command = guest.intents.take(game.tick);
    if (!guest.is_seated && guest.intents.used() > 0 && game.tick - guest.has_through < caught_up) {
        command.joins = guest.name;
        guest.is_seated = is_roster_stale_ = true;
    }
    return command;
}

void Sequencer::close_tick(const Command& own) {
    const Game& game = replica_.game;
    ClosedTurn turn{.commands = std::vector<Command>(game.players.size()), .time = now_};
    for (const Player& player : game.players) {
        // Unless a guest's command takes its place below.
        turn.commands[static_cast<std::size_t>(player.id)].leaves = player.presence == Presence::person;
    }
    crew_.add_commands(game, turn.commands);
    for (Guest& guest : guests_) {
        const auto seat = static_cast<std::size_t>(guest.seat);
        if (Command command = command_of(guest); guest.is_seated) {
            turn.commands[seat] = std::move(command);
        }
        turn.intents_used[seat] = guest.intents.used();
    }
    Command& mine = turn.commands[static_cast<std::size_t>(replica_.seat)] = own;
    if (game[replica_.seat].presence != Presence::person || game[replica_.seat].name.empty()) {
        mine.joins = printable(replica_.identity.name, max_name_bytes);
    }

    replica_.step(turn.commands);
    log_.push_back(std::move(turn));
    if (log_.size() > logged_turns) {
        log_.pop_front();
    }
    if (game.tick % check_interval == Ticks{} && !guests_.empty()) {
        checked_tick_ = game.tick;
        checked_hash_ = replica_.check();
    }
}

/// With none to send, it still shows that the sequencer is there.
void Sequencer::send_turns(const Guest& guest, Ticks first, Ticks last) const {
    if (!guest.attempt) {
        return;
    }
    first = std::max(first, first_logged());
    last = std::min(last, replica_.game.tick);
    do {
        Turns turns{*guest.attempt, guest.intents.received(), checked_tick_, checked_hash_, first};
        for (; first <= last && turns.turns.size() < max_turns_in_message; ++first) {
            const ClosedTurn& turn = log_[(first - first_logged()).count()];
            turns.turns.push_back({turn.commands, turn.intents_used[static_cast<std::size_t>(guest.seat)]});
        }
        replica_.send(guest.address, Delivery::at_once, std::move(turns));
    } while (first <= last);
}

void Sequencer::send_roster() {
    is_roster_stale_ = false;
    std::vector<Member>& members = replica_.roster.members;
    members = {{replica_.seat}};
    for (const Guest& guest : guests_) {
        if (guest.is_seated) {
            members.push_back({guest.seat, guest.address, static_cast<int>(guest.ping_ms)});
        }
    }
    for (const Guest& guest : guests_) {
        if (guest.attempt) {
            replica_.send(guest.address, Delivery::surely, replica_.roster);
        }
    }
}

void Sequencer::resign() {
    for (const Guest& guest : guests_) {
        replica_.send(guest.address, Delivery::surely, Farewell{});
    }
}

bool Sequencer::is_caught_up() const {
    return std::ranges::all_of(guests_, [&](const Guest& guest) {
        return guest.attempt && guest.has_through == replica_.game.tick;
    });
}

} // namespace shardmaze
