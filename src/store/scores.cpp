#include "shardmaze/store/scores.hpp"

namespace shardmaze {
namespace {

constexpr int score_format = 1;

void fields(Form& form, Score& score) {
    form.line("date", score.date);
    fields(form, score.setup);
    fields(form, score.result);
}

/// Of equal scores, the longer life.
auto merit_of(const Score& score) {
    return std::pair(score.result.score, score.result.ticks);
}

} // namespace

std::vector<Score> load_scores(const DataFolder& folder, Problems& problems) {
    std::vector<Score> scores;
    for (const std::filesystem::path& file : folder.files(Shelf::scores)) {
        Score score{.id = GameId::of(file)};
        if (const auto fault = Form::load(file, score_format, Form::Gaps::refused,
                                          [&](Form& form) { fields(form, score); })) {
            problems.push_back(*fault);
        } else {
            scores.push_back(std::move(score));
        }
    }
    std::ranges::stable_sort(scores, std::greater{}, merit_of);
    return scores;
}

std::vector<Score> score_table(std::vector<Score> scores, Mode mode, Difficulty difficulty) {
    std::erase_if(scores, [&](const Score& score) {
        return score.setup.mode != mode || score.setup.difficulty != difficulty;
    });
    scores.resize(std::min(scores.size(), score_table_size));
    return scores;
}

void add_score(const DataFolder& folder, Score score) {
    Problems told_on_loading;
    const std::vector<Score> table =
        score_table(load_scores(folder, told_on_loading), score.setup.mode, score.setup.difficulty);
    if (table.size() < score_table_size || merit_of(score) > merit_of(table.back())) {
        replace_file(folder.file_to_write(Shelf::scores, score.id.text()),
                     Form::write(score_format, [&](Form& form) { fields(form, score); }));
    }
}

} // namespace shardmaze
