#include "shardmaze/app/options.hpp"

#include <fmt/core.h>

namespace shardmaze {

Seed daily_seed(std::chrono::system_clock::time_point now) {
    const std::chrono::year_month_day date{std::chrono::floor<std::chrono::days>(now)};
    return Seed::parse(fmt::format("daily-{}-{:02}-{:02}", static_cast<int>(date.year()),
                                   static_cast<unsigned>(date.month()), static_cast<unsigned>(date.day())));
}

} // namespace shardmaze
