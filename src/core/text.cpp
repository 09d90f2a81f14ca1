#include "shardmaze/core/text.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <charconv>

namespace shardmaze {
namespace {

std::string shift_letters(std::string_view text, char from, char to) {
    std::string shifted(text);
    for (char& c : shifted) {
        c = c >= from && c < from + 26 ? static_cast<char>(c - from + to) : c;
    }
    return shifted;
}

} // namespace

std::string lower_case(std::string_view text) {
    return shift_letters(text, 'A', 'a');
}

std::string upper_case(std::string_view text) {
    return shift_letters(text, 'a', 'A');
}

bool is_same_word(std::string_view a, std::string_view b) {
    return lower_case(a) == lower_case(b);
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view spaces = " \t\r\n";
    text.remove_prefix(std::min(text.find_first_not_of(spaces), text.size()));
    return text.substr(0, text.find_last_not_of(spaces) + 1);
}

std::optional<int> parse_number(std::string_view text, int least, int most) {
    int number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    const bool is_valid =
        error == std::errc{} && end == text.data() + text.size() && number >= least && number <= most;
    return is_valid ? std::optional(number) : std::nullopt;
}

bool is_printable(std::string_view text) {
    return printable(text, text.size()) == text;
}

std::string printable(std::string_view text, std::size_t max_bytes) {
    std::string kept;
    for (const char32_t character : utf8::utf8to32(utf8::replace_invalid(text))) {
        if (character >= 0x20 && (character < 0x7f || character >= 0xa0)) {
            utf8::append(character, kept);
        }
        if (kept.size() > max_bytes) {
            erase_last_character(kept);
            break;
        }
    }
    return kept;
}

void erase_last_character(std::string& text) {
    if (!text.empty()) {
        auto last = text.end();
        utf8::prior(last, text.begin());
        text.erase(last, text.end());
    }
}

std::string date_text(std::chrono::system_clock::time_point time) {
    const std::chrono::year_month_day date{std::chrono::floor<std::chrono::days>(time)};
    return fmt::format("{}-{:02}-{:02}", static_cast<int>(date.year()), static_cast<unsigned>(date.month()),
                       static_cast<unsigned>(date.day()));
}

std::string time_text(std::chrono::system_clock::time_point time) {
    const std::chrono::hh_mm_ss clock{time - std::chrono::floor<std::chrono::days>(time)};
    return fmt::format("{} {:02}:{:02}:{:02}", date_text(time), clock.hours().count(),
                       clock.minutes().count(), clock.seconds().count());
}

} // namespace shardmaze
