#pragma once

#include <optional>

namespace shardmaze {

/// The most that this process has had resident, where the system tells.
std::optional<double> peak_resident_mib();

} // namespace shardmaze
