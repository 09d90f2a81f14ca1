#pragma once

#include "shardmaze/sim/events.hpp"
#include "shardmaze/store/tape.hpp"

namespace shardmaze {

/// Writes or reads events, each against the last of its kind.
class EventTape {
public:
    void operator()(Tape& tape, Event& event);

private:
    std::array<Tape::Row, std::variant_size_v<Event>> rows_;
};

} // namespace shardmaze
