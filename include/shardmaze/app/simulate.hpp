#pragma once

#include "shardmaze/app/options.hpp"

#include <iosfwd>

namespace shardmaze {

/// Lets the autopilot play with no window, alone or in a match, and prints the report. Throws if it cannot
/// play or record.
void simulate(const PlayOptions& options, std::ostream& out);

} // namespace shardmaze
