#include "shardmaze/net/messages.hpp"

#include "shardmaze/core/variant.hpp"
#include "shardmaze/sim/setup.hpp"
#include "shardmaze/store/command_tape.hpp"

namespace shardmaze {
namespace {

/// Raise it with any change to a message.
constexpr std::string_view protocol = "2";
constexpr int max_count = Tape::max_int / 8;

void fields(Tape& tape, Address& address) {
    tape.bits(address.ip);
    tape.narrow(address.port, 0, UINT16_MAX);
}

void seat_field(Tape& tape, PlayerId& seat) {
    tape.narrow(seat, 0, GameSetup::max_seats - 1);
}

void fields(Tape& tape, Hello& hello) {
    tape.text(hello.version, 60);
    if (hello.version != network_version()) {
        tape.skip_rest();
        return;
    }
    tape.lone(hello.attempt, 0, max_count);
    tape.text(hello.name, max_name_bytes);
    tape.text(hello.password_hash, 16);
}

void fields(Tape& tape, Refusal& refusal) {
    tape.text(refusal.reason, 300);
}

void fields(Tape& tape, Redirect& redirect) {
    fields(tape, redirect.sequencer);
}

void fields(Tape& tape, SnapshotPart& part) {
    tape.lone(part.attempt, 0, max_count);
    seat_field(tape, part.seat);
    tape.lone(part.count, 1, max_snapshot_parts);
    tape.bytes(part.bytes, snapshot_part_bytes);
}

void fields(Tape& tape, Inputs& inputs) {
    tape.lone(inputs.attempt, 0, max_count);
    tape(inputs.has_through);
    tape.lone(inputs.missing, 0, max_count);
    tape.lone(inputs.first, 0, max_count);
    Command last;
    Tape::Row seen;
    tape.list(inputs.intents, max_intents_in_message, [&](Intent& intent) {
        tape_command(tape, intent.command, last);
        tape.start(seen);
        tape(intent.seen);
    });
}

void fields(Tape& tape, Turns& turns) {
    tape.lone(turns.attempt, 0, max_count);
    tape.lone(turns.intents_received, 0, max_count);
    tape(turns.checked_tick, turns.first);
    tape.bits(turns.checked_hash);
    std::array<Command, GameSetup::max_seats> lasts;
    Tape::Row used;
    tape.list(turns.turns, max_turns_in_message, [&](Turn& turn) {
        auto last = lasts.begin();
        tape.list(turn.commands, GameSetup::max_seats,
                  [&](Command& command) { tape_command(tape, command, *last++); });
        tape.start(used);
        tape.number(turn.intents_used, 0, max_count);
    });
}

void fields(Tape& tape, Roster& roster) {
    tape(roster.has_password);
    tape.list(roster.members, GameSetup::max_seats, [&](Member& member) {
        seat_field(tape, member.seat);
        fields(tape, member.address);
        tape.lone(member.ping_ms, 0, 9999);
    });
}

void fields(Tape& tape, Chat& chat) {
    seat_field(tape, chat.seat);
    tape.text(chat.text, max_chat_bytes);
}

void fields(Tape& /*tape*/, Farewell& /*farewell*/) {}

void fields(Tape& tape, Message& message) {
    int kind = static_cast<int>(message.index());
    tape.lone(kind, 0, std::variant_size_v<Message> - 1);
    if (tape.is_reading()) {
        message = blank_alternative<Message>(kind);
    }
    std::visit([&](auto& what) { fields(tape, what); }, message);
}

} // namespace

std::string network_version() {
    return std::string(SHARDMAZE_VERSION " (rules ")
        .append(rules_version)
        .append(", protocol ")
        .append(protocol)
        .append(")");
}

std::string encode(Message message) {
    Tape tape;
    fields(tape, message);
    return tape.take();
}

std::optional<Message> decode_message(std::string_view bytes) {
    if (bytes.size() > max_message_bytes) {
        return std::nullopt;
    }
    try {
        Tape tape(bytes);
        Message message;
        fields(tape, message);
        return tape.is_used_up() ? std::optional(std::move(message)) : std::nullopt;
    } catch (const std::runtime_error&) {
        return std::nullopt;
    }
}

} // namespace shardmaze
