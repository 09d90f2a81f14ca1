#include "shardmaze/ui/record_pages.hpp"

#include "shardmaze/replay/replay.hpp"
#include "shardmaze/store/replay_shelf.hpp"
#include "shardmaze/ui/mode_words.hpp"
#include "shardmaze/ui/sheet.hpp"

#include <fmt/format.h>

namespace shardmaze {
namespace {

constexpr float heading_height = 28;

/// Without the seconds.
std::string minute_of(const std::string& date) {
    return date.substr(0, date.rfind(':'));
}

MenuLayout table_layout(const Sheet& sheet, float control_width, std::vector<float> columns) {
    return {.area = {sheet.body().min + Vec2{0, heading_height}, sheet.body().max},
            .pitch = 37,
            .control_width = control_width,
            .columns = std::move(columns)};
}

} // namespace

std::string describe(const GameSetup& setup) {
    return fmt::format("{}, {}", capitalised(mode_names[setup.mode]), difficulty_names[setup.difficulty]);
}

std::string_view explain(Standing standing) {
    return table_of<Standing, std::string_view>(
        {"", "Not ranked: the autopilot played", "Not ranked: it began after round 1",
         "Not ranked: its saved run was edited", "Not ranked: it was in a maze of your own",
         "A match"})[standing];
}

ScoresPage::ScoresPage(Services services)
    : services_(services), scores_(services.profile.scores()),
      difficulty_(services.profile.settings().difficulty) {}

void ScoresPage::show(const Canvas& canvas, const MenuInput& input) {
    // A match has no high scores.
    const auto step_mode = [this](int step) {
        mode_ = stepped(mode_, step);
        mode_ = mode_rules[mode_].is_versus ? stepped(mode_, step) : mode_;
    };
    step_mode(input.section);
    std::vector<Row> rows{tab_row(mode_, mode_names), tab_row(difficulty_, difficulty_names)};
    rows.front().adjust = step_mode;
    std::erase_if(rows.front().buttons, [](const Button& tab) {
        return mode_rules[find_named(mode_names, tab.text).value_or(Mode::rounds)].is_versus;
    });
    const std::size_t tab_rows = rows.size();
    for (const Score& score : score_table(scores_, mode_, difficulty_)) {
        const OpenFile replay{services_.profile.folder().file(Shelf::replays, score.id.text()),
                              {ToTitle::With::scores}};
        rows.push_back(
            {.buttons = {{"Watch", link(replay)},
                         {"Retry", link(score.setup)},
                         {"Copy", [this, seed = score.setup.seed] { services_.copy_seed(seed); }}},
             .cells = {fmt::format("{}.", rows.size() + 1 - tab_rows),
                       group_digits(score.result.score) + " pts",
                       fmt::format("{} {}", words_for(mode_).round, score.result.round),
                       clock_text(in_seconds(score.result.ticks)), "Seed " + score.setup.seed.text(),
                       score.date.substr(0, score.date.find(' '))},
             .help = "Watch its replay, retry its seed, or copy the seed: " + score.setup.seed.text()});
    }
    const Sheet sheet(canvas, "HIGH SCORES");
    menu_.run(canvas, input,
              {.area = sheet.body(),
               .pitch = 36.5f,
               .control_width = 210,
               .columns = {0, 34, 160, 245, 305, 470, 578}},
              rows);
    if (rows.size() == tab_rows) {
        sheet.remark("None yet. A run from round 1 is ranked when it ends");
    }
    sheet.footer(menu_, rows);
    if (sheet.offer_back(input)) {
        go(Back{});
    }
}

ReplaysPage::ReplaysPage(Services services) : services_(services) {
    for (const std::filesystem::path& file : services.profile.replays()) {
        entries_.push_back({file, !is_prunable(services.profile.folder(), GameId::of(file))});
    }
}

/// One a frame, so that the page opens at once however many there are.
void ReplaysPage::read_one_in_view() {
    constexpr std::size_t more_than_fit = 14;
    const std::span below =
        std::span(entries_).subspan(std::min<std::size_t>(menu_.first_visible(), entries_.size()));
    const std::span in_view = below.first(std::min(below.size(), more_than_fit));
    const auto entry = std::ranges::find_if(in_view, [](const Entry& other) { return other.cells.empty(); });
    if (entry == in_view.end()) {
        return;
    }
    try {
        const Replay replay = Replay::load(entry->file);
        const Opening& opening = replay.openings().back();
        const auto& claim = replay.claim();
        entry->cells = {minute_of(opening.date), describe(opening.setup), opening.setup.seed.text(),
                        clock_text(in_seconds(Ticks{replay.length()})),
                        claim ? group_digits(claim->result.score) : "Unfinished"};
        entry->help = fmt::format("{}   {}", to_utf8(entry->file.filename()), explain(opening.standing));
    } catch (const std::runtime_error&) {
        entry->cells = {to_utf8(entry->file.stem()), "Cannot be read"};
        entry->help = "Try to watch it, to learn why";
    }
}

void ReplaysPage::show(const Canvas& canvas, const MenuInput& input) {
    read_one_in_view();
    std::vector<Row> rows;
    for (Entry& entry : entries_) {
        const auto keep = [this, &entry] {
            services_.keep(GameId::of(entry.file));
            entry.is_kept = true;
        };
        rows.push_back({.buttons = {{"Watch", link(OpenFile{entry.file, {ToTitle::With::replays}})},
                                    {entry.is_kept ? "Kept" : "Keep", keep, entry.is_kept}},
                        .cells = entry.cells.empty() ? std::vector<std::string>{"..."} : entry.cells,
                        .help = entry.help});
    }
    const Sheet sheet(canvas, "REPLAYS");
    const MenuLayout layout = table_layout(sheet, 150, {0, 155, 295, 460, 530, 636});
    sheet.headings(layout, sheet.body().min.y + 10, {"DATE (UTC)", "GAME", "SEED", "TIME", "SCORE"});
    menu_.run(canvas, input, layout, rows);
    if (rows.empty()) {
        sheet.remark("Every game is recorded here. To watch a friend's, drop its file on the window");
    }
    sheet.footer(menu_, rows);
    if (sheet.offer_back(input)) {
        go(Back{});
    }
}

void SavedRunsPage::erase(const GameId& id) {
    if (std::exchange(doomed_, id) == id) {
        Profile& profile = services_.profile;
        profile.clerk().post("The saved run was not removed",
                             [folder = profile.folder(), id] { erase_run(folder, id); });
        runs_ = profile.runs();
    }
}

void SavedRunsPage::show(const Canvas& canvas, const MenuInput& input) {
    if (input.move != Point{}) {
        doomed_.reset();
    }
    std::vector<Row> rows;
    for (const SavedRun& run : runs_) {
        const Checkpoint& checkpoint = run.checkpoint;
        const bool is_doomed = doomed_ == run.id;
        rows.push_back(
            {.buttons = {{"Continue", link(run)},
                         {is_doomed ? "Sure?" : "Delete", [this, id = run.id] { erase(id); }, is_doomed}},
             .cells = {minute_of(run.date), describe(checkpoint.setup), checkpoint.setup.seed.text(),
                       std::to_string(checkpoint.round), group_digits(checkpoint.tally.score)},
             .help = std::string(explain(run.standing))});
    }
    const Sheet sheet(canvas, "SAVED RUNS");
    const MenuLayout layout = table_layout(sheet, 190, {0, 155, 295, 425, 500, 596});
    sheet.headings(layout, sheet.body().min.y + 10, {"DATE (UTC)", "GAME", "SEED", "ROUND", "SCORE"});
    menu_.run(canvas, input, layout, rows);
    sheet.footer(menu_, rows);
    if (sheet.offer_back(input)) {
        go(Back{});
    }
}

} // namespace shardmaze
