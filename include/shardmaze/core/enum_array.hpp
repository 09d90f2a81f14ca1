#pragma once

#include <array>
#include <cstddef>

namespace shardmaze {

/// For an enumeration whose last member is `count`.
template <class Enum>
inline constexpr std::size_t count_of = static_cast<std::size_t>(Enum::count);

template <class Enum>
inline constexpr std::array<Enum, count_of<Enum>> all_of = [] {
    std::array<Enum, count_of<Enum>> members{};
    for (std::size_t i = 0; i < members.size(); ++i) {
        members[i] = static_cast<Enum>(i);
    }
    return members;
}();

/// A table with one row for each member of an enumeration.
template <class Enum, class T>
struct EnumArray {
    std::array<T, count_of<Enum>> rows{};

    constexpr T& operator[](Enum key) { return rows[static_cast<std::size_t>(key)]; }
    constexpr const T& operator[](Enum key) const { return rows[static_cast<std::size_t>(key)]; }

    friend bool operator==(const EnumArray&, const EnumArray&) = default;
    void serialize(auto& archive) { archive(rows); }
};

/// Builds a table from rows in the enumeration's order. A missing row does not compile.
template <class Enum, class T, std::size_t Rows>
constexpr EnumArray<Enum, T>
table_of(const T (&rows)[Rows]) { // NOLINT(modernize-avoid-c-arrays): deduces Rows
    static_assert(Rows == count_of<Enum>);
    return {std::to_array(rows)};
}

} // namespace shardmaze
