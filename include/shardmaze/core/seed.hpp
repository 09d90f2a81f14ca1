#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

namespace shardmaze {

/// The number or word that names a run.
class Seed {
public:
    static constexpr std::size_t max_bytes = 100;

    Seed() = default;
    explicit Seed(std::uint64_t number);
    /// Surrounding spaces, a number's leading zeros and the case of ASCII letters do not count, since
    /// people pass seeds on by typing them. Throws std::invalid_argument if `text` cannot be a seed.
    static Seed parse(std::string_view text);
    /// Unpredictable, and short enough to read out.
    static Seed fresh();
    /// The same for everyone on one day, by UTC.
    static Seed daily(std::chrono::system_clock::time_point now = std::chrono::system_clock::now());

    const std::string& text() const { return text_; }
    std::uint64_t value() const;

    friend bool operator==(const Seed&, const Seed&) = default;
    void serialize(auto& archive) { archive(text_); }

private:
    std::string text_ = "0";
};

} // namespace shardmaze
