#pragma once

#include "shardmaze/sim/checkpoint.hpp"
#include "shardmaze/store/form.hpp"

namespace shardmaze {

/// Whether a run's score is ranked, or why not.
enum class Standing : std::uint8_t { ranked, autopilot, late_start, edited, own_maze, match, count };
inline constexpr auto standing_names = table_of<Standing, std::string_view>(
    {"ranked", "autopilot", "late start", "edited", "own maze", "match"});

/// How a game stood when it ended or was left.
struct Result {
    Ticks ticks{};
    int round = 1;
    int score = 0;
    int kills = 0;
    bool game_over = false;

    friend bool operator==(const Result&, const Result&) = default;
};

/// Of a person's run that begins so.
Standing standing_of(const GameSetup& setup);
Result result_of(const Game& game, PlayerId player);

// The fields that saved runs, scores and replays share.

void fields(Form& form, GameSetup& setup);
void fields(Form& form, Result& result);
/// With its setup.
void fields(Form& form, Checkpoint& checkpoint);

} // namespace shardmaze
