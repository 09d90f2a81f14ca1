#pragma once

#include <array>
#include <utility>
#include <variant>

namespace shardmaze {

/// The alternative at an index, as it is by default.
template <class Variant>
Variant blank_alternative(std::size_t index) {
    return [&]<std::size_t... Index>(std::index_sequence<Index...>) {
        return std::array<Variant, sizeof...(Index)>{Variant(std::in_place_index<Index>)...}[index];
    }(std::make_index_sequence<std::variant_size_v<Variant>>{});
}

} // namespace shardmaze
