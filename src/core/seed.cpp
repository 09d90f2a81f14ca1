#include "shardmaze/core/seed.hpp"

#include "shardmaze/core/hash.hpp"

#include <algorithm>
#include <random>
#include <stdexcept>

namespace shardmaze {

Seed::Seed(std::uint64_t number) : text_(std::to_string(number)) {}

Seed Seed::parse(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    text = text.substr(0, text.find_last_not_of(spaces) + 1);
    if (text.empty()) {
        throw std::invalid_argument("a seed cannot be empty");
    }
    if (text.size() > max_bytes) {
        throw std::invalid_argument("a seed is at most " + std::to_string(max_bytes) + " bytes long");
    }
    if (std::ranges::any_of(text, [](unsigned char c) { return c < ' ' || c == 0x7f; })) {
        throw std::invalid_argument("a seed cannot hold control characters");
    }
    if (text.find_first_not_of("0123456789") == std::string_view::npos) {
        text.remove_prefix(std::min(text.find_first_not_of('0'), text.size() - 1));
    }

    Seed seed;
    seed.text_ = text;
    // Not std::tolower, whose result depends on the locale.
    for (char& c : seed.text_) {
        c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    }
    return seed;
}

Seed Seed::fresh() {
    return Seed(std::random_device{}() % 90'000'000U + 10'000'000U);
}

std::uint64_t Seed::value() const {
    return hash_bytes(text_);
}

} // namespace shardmaze
