#pragma once

#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

namespace shardmaze {

std::filesystem::path utf8_path(std::string_view text);
std::string to_utf8(const std::filesystem::path& path);

// These throw std::runtime_error, naming the file and the cause.

std::string read_file(const std::filesystem::path& file, std::size_t max_mib);
/// However it fails, or the program is killed, the file holds either what it did before or all of `bytes`.
void replace_file(const std::filesystem::path& file, std::string_view bytes);
/// For a stream that has just failed.
[[noreturn]] void fail_to_write(const std::filesystem::path& file);

/// The ending of what replace_file leaves behind if it is killed.
inline constexpr std::string_view partial_ending = ".partial";

/// Those with this ending, in order of name. A folder that cannot be read has none.
std::vector<std::filesystem::path> files_in(const std::filesystem::path& folder, std::string_view ending);

/// Lines for the player about files that could not be read or written.
using Problems = std::vector<std::string>;

} // namespace shardmaze
