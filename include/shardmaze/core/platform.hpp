#pragma once

#include <filesystem>
#include <optional>

namespace shardmaze {

// What standard C++ cannot ask of the operating system.

/// Waits until what was written to a file would survive a power cut. False if it could not be stored.
bool flush_to_disk(const std::filesystem::path& file);

/// Makes the calling thread give way to others when the cores are all busy, where the system allows.
void lower_thread_priority();

/// A windowed program on Windows has no console. This lets it write to the one that it was started from, if
/// any.
void attach_console();

/// The most that this process has had resident, where the system tells.
std::optional<double> peak_resident_mib();

} // namespace shardmaze
