#pragma once

#include "shardmaze/core/enum_array.hpp"

#include <algorithm>
#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace shardmaze {

// All text is UTF-8. Case means that of A to Z only, so that no result depends on the locale.

std::string lower_case(std::string_view text);
std::string upper_case(std::string_view text);
bool is_same_word(std::string_view a, std::string_view b);

/// Without the white space at its ends.
std::string_view trimmed(std::string_view text);
/// Nothing unless all of `text` is a decimal number in that range.
std::optional<int> parse_number(std::string_view text, int least, int most);

/// True if it is UTF-8 with no control characters.
bool is_printable(std::string_view text);
/// The printable part of `text`, cut between characters to at most `max_bytes`.
std::string printable(std::string_view text, std::size_t max_bytes);
void erase_last_character(std::string& text);

/// "2031-03-09 17:05:42", by UTC.
std::string time_text(std::chrono::system_clock::time_point time);
/// "2031-03-09", by UTC.
std::string date_text(std::chrono::system_clock::time_point time);

/// Whatever its case.
template <class Enum>
std::optional<Enum> find_named(const EnumArray<Enum, std::string_view>& names, std::string_view name) {
    const auto found =
        std::ranges::find_if(all_of<Enum>, [&](Enum member) { return is_same_word(names[member], name); });
    return found == all_of<Enum>.end() ? std::nullopt : std::optional(*found);
}

/// The `name` column of a table.
template <class Enum, class Spec>
constexpr EnumArray<Enum, std::string_view> names_in(const EnumArray<Enum, Spec>& specs) {
    EnumArray<Enum, std::string_view> names;
    std::ranges::transform(specs.rows, names.rows.begin(), &Spec::name);
    return names;
}

} // namespace shardmaze
