#include "shardmaze/store/bindings.hpp"

#include "shardmaze/core/text.hpp"

namespace shardmaze {

Bindings::Bindings() {
    for (const Action action : all_of<Action>) {
        std::ranges::copy(action_specs[action].defaults, inputs[action].rows.begin());
    }
}

std::optional<Action> Bindings::bind(Action action, Slot slot, const std::string& input) {
    std::optional<Action> loser;
    for (const Action other : all_of<Action>) {
        for (std::string& bound : inputs[other].rows) {
            if (!input.empty() && is_same_word(bound, input)) {
                bound.clear();
                loser = other == action ? loser : other;
            }
        }
    }
    inputs[action][slot] = input;
    return loser;
}

} // namespace shardmaze
