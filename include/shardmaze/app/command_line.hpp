#pragma once

#include <iosfwd>
#include <string>
#include <vector>

namespace shardmaze {

/// The whole program. `arguments` leaves out the program's name. Returns the exit status.
int run_command_line(std::vector<std::string> arguments, std::ostream& out, std::ostream& errors);

} // namespace shardmaze
