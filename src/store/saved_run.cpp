#include "shardmaze/store/saved_run.hpp"

#include "shardmaze/sim/modes.hpp"

namespace shardmaze {
namespace {

constexpr int run_format = 1;

void fields(Form& form, SavedRun& run) {
    form.line("date", run.date);
    form.choice("standing", run.standing, standing_names);
    fields(form, run.checkpoint);
    if (!form.seal()) {
        run.standing = Standing::edited;
    }
    if (!mode_rules[run.checkpoint.setup.mode].has_rounds()) {
        throw std::runtime_error("its mode has no rounds to continue from");
    }
}

bool is_worth_keeping(const SavedRun& run) {
    return run.standing != Standing::autopilot && run.checkpoint.round > run.checkpoint.setup.first_round;
}

std::vector<SavedRun> runs_in(const std::vector<std::filesystem::path>& files, Problems& problems) {
    std::vector<SavedRun> runs;
    for (const std::filesystem::path& file : files) {
        SavedRun run{.id = GameId::of(file)};
        const auto fault =
            Form::load(file, run_format, Form::Gaps::refused, [&](Form& form) { fields(form, run); });
        if (!fault) {
            runs.push_back(std::move(run));
        } else if (std::error_code ignored; std::filesystem::exists(file, ignored)) {
            // Otherwise another copy of the game has just ended that run.
            problems.push_back(*fault);
        }
    }
    return runs;
}

} // namespace

std::vector<SavedRun> load_runs(const DataFolder& folder, Problems& problems) {
    std::vector<SavedRun> runs = runs_in(folder.files(Shelf::runs), problems);
    std::ranges::sort(runs, std::greater{}, [](const SavedRun& run) {
        return std::tuple(run.standing != Standing::autopilot, run.date, run.id);
    });
    return runs;
}

void save_run(const DataFolder& folder, SavedRun run) {
    replace_file(folder.file_to_write(Shelf::runs, run.id.text()),
                 Form::write(run_format, [&](Form& form) { fields(form, run); }));
    if (run.checkpoint.tick > Ticks{}) {
        return;
    }
    std::vector<std::filesystem::path> others = folder.files(Shelf::runs);
    std::erase(others, folder.file(Shelf::runs, run.id.text()));
    Problems told_on_loading;
    for (const SavedRun& other : runs_in(others, told_on_loading)) {
        const bool gives_way = run.standing != Standing::autopilot || other.standing == Standing::autopilot;
        if (gives_way && !is_worth_keeping(other)) {
            erase_run(folder, other.id);
        }
    }
}

void erase_run(const DataFolder& folder, const GameId& id) {
    std::filesystem::remove(folder.file(Shelf::runs, id.text()));
}

} // namespace shardmaze
