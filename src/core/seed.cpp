#include "shardmaze/core/seed.hpp"

#include "shardmaze/core/hash.hpp"
#include "shardmaze/core/text.hpp"

#include <algorithm>
#include <random>
#include <stdexcept>

namespace shardmaze {

Seed::Seed(std::uint64_t number) : text_(std::to_string(number)) {}

Seed Seed::parse(std::string_view text) {
    text = trimmed(text);
    if (text.empty()) {
        throw std::invalid_argument("a seed cannot be empty");
    }
    if (text.size() > max_bytes) {
        throw std::invalid_argument("a seed is at most " + std::to_string(max_bytes) + " bytes long");
    }
    if (!is_printable(text)) {
        throw std::invalid_argument("a seed must be UTF-8 text with no control characters");
    }
    if (text.find_first_not_of("0123456789") == std::string_view::npos) {
        text.remove_prefix(std::min(text.find_first_not_of('0'), text.size() - 1));
    }

    Seed seed;
    seed.text_ = lower_case(text);
    return seed;
}

Seed Seed::fresh() {
    return Seed(std::random_device{}() % 90'000'000U + 10'000'000U);
}

Seed Seed::daily(std::chrono::system_clock::time_point now) {
    return parse("daily-" + date_text(now));
}

std::uint64_t Seed::value() const {
    return hash_bytes(text_);
}

} // namespace shardmaze
