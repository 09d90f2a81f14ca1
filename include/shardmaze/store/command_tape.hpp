#pragma once

#include "shardmaze/sim/command.hpp"
#include "shardmaze/store/tape.hpp"

namespace shardmaze {

/// Writes or reads a command as what has changed since `last`, which it then replaces. Most take two to five
/// bytes.
void tape_command(Tape& tape, Command& command, Command& last);

} // namespace shardmaze
