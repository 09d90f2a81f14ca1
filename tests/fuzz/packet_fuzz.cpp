#include "shardmaze/net/messages.hpp"

#include <cstdlib>

using namespace shardmaze;

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer names it.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (const auto message = decode_message({reinterpret_cast<const char*>(data), size})) {
        // The sequencer passes on what it reads, so that must read back the same.
        const std::string bytes = encode(*message);
        const auto again = decode_message(bytes);
        if (bytes.size() <= max_message_bytes && (!again || encode(*again) != bytes)) {
            std::abort();
        }
    }
    return 0;
}
