#include "shardmaze/app/open_file.hpp"

namespace shardmaze {

Opened open_file(const std::filesystem::path& file) {
    return Replay::load(file);
}

} // namespace shardmaze
