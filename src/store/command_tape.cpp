#include "shardmaze/store/command_tape.hpp"

#include <bitset>

namespace shardmaze {
namespace {

/// Those that change most come first, so that the set of changes usually fits in one byte.
enum Part : std::uint8_t { yaw, pitch, forward, right, buttons, lag, picks, seating, part_count };

constexpr std::array button_fields{&Command::fire,  &Command::jump,       &Command::aim,   &Command::crouch,
                                   &Command::focus, &Command::plan_build, &Command::build, &Command::on_grid};

int buttons_of(const Command& command) {
    int bits = 0;
    for (std::size_t index = 0; index < button_fields.size(); ++index) {
        bits |= command.*button_fields[index] ? 1 << index : 0;
    }
    return bits;
}

std::bitset<part_count> changes_between(const Command& a, const Command& b) {
    std::bitset<part_count> changed;
    changed[yaw] = a.view.yaw != b.view.yaw;
    changed[pitch] = a.view.pitch != b.view.pitch;
    changed[forward] = a.forward != b.forward;
    changed[right] = a.right != b.right;
    changed[buttons] = buttons_of(a) != buttons_of(b);
    changed[lag] = a.lag != b.lag;
    changed[picks] = a.weapon != b.weapon || a.upgrade != b.upgrade;
    changed[seating] = a.joins != b.joins || a.leaves != b.leaves;
    return changed;
}

void tape_turn(Tape& tape, Angle& angle, Angle last) {
    int units = (angle - last).units;
    tape.lone(units, INT16_MIN, INT16_MAX);
    angle = last + Angle::from_units(units);
}

void tape_stick(Tape& tape, std::int8_t& axis, std::int8_t last) {
    Tape::Row from{last};
    tape.start(from);
    tape.narrow(axis, -Command::full_stick, Command::full_stick);
    tape.stop();
}

void tape_part(Tape& tape, Part part, Command& command, const Command& last) {
    Tape::Row blank;
    tape.start(blank);
    if (part == yaw) {
        tape_turn(tape, command.view.yaw, last.view.yaw);
    } else if (part == pitch) {
        tape_turn(tape, command.view.pitch, last.view.pitch);
    } else if (part == forward) {
        tape_stick(tape, command.forward, last.forward);
    } else if (part == right) {
        tape_stick(tape, command.right, last.right);
    } else if (part == buttons) {
        int bits = buttons_of(command);
        tape.lone(bits, 0, (1 << button_fields.size()) - 1);
        for (std::size_t index = 0; index < button_fields.size(); ++index) {
            command.*button_fields[index] = (bits >> index & 1) != 0;
        }
    } else if (part == lag) {
        tape.narrow(command.lag, 0, Command::max_lag);
    } else if (part == picks) {
        tape(command.weapon, command.upgrade);
    } else {
        tape.maybe(command.joins, [&](std::string& name) { tape.text(name, max_name_bytes); });
        tape(command.leaves);
    }
    tape.stop();
}

} // namespace

void tape_command(Tape& tape, Command& command, Command& last) {
    int changed = static_cast<int>(changes_between(command, last).to_ulong());
    tape.lone(changed, 0, (1 << part_count) - 1);
    if (tape.is_reading()) {
        command = last;
    }
    for (int part = 0; part < part_count; ++part) {
        if ((changed >> part & 1) != 0) {
            tape_part(tape, static_cast<Part>(part), command, last);
        }
    }
    last = command;
}

} // namespace shardmaze
