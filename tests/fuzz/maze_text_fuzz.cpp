#include "shardmaze/importer/text_reader.hpp"

#include <cstdint>
#include <cstdlib>
#include <stdexcept>

using namespace shardmaze;
using namespace shardmaze::importer;

/// Any bytes are either refused or give a plan that survives being saved.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses the name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    MazePlan plan;
    try {
        plan = read_maze_text({reinterpret_cast<const char*>(data), size});
    } catch (const std::runtime_error&) {
        return 0;
    }
    if (read_maze_text(to_marked_text(plan)) != plan) {
        std::abort();
    }
    return 0;
}
