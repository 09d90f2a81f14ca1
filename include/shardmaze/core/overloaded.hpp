#pragma once

namespace shardmaze {

/// Several lambdas as one overloaded function.
template <class... Functions>
struct Overloaded : Functions... {
    using Functions::operator()...;
};

template <class... Functions>
Overloaded(Functions...) -> Overloaded<Functions...>;

} // namespace shardmaze
