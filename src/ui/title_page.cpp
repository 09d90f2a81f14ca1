#include "shardmaze/ui/title_page.hpp"

#include "shardmaze/ui/match_pages.hpp"
#include "shardmaze/ui/maze_picker_page.hpp"
#include "shardmaze/ui/mode_words.hpp"
#include "shardmaze/ui/record_pages.hpp"
#include "shardmaze/ui/settings_page.hpp"
#include "shardmaze/ui/text_page.hpp"

#include <fmt/format.h>

namespace shardmaze {
namespace {

constexpr float menu_left = 56;
constexpr float menu_width = 400;

/// The name, with a crack through it and splinters flying off.
void draw_logo(const Canvas& canvas, Vec2 left) {
    const float first = canvas.text(left, Font::title, inks::text, "SHARD");
    const float width = first + 6 + canvas.text(left + Vec2{first + 6, 5}, Font::title, inks::accent, "MAZE");
    const Vec2 crack = left + Vec2{first + 3, 2};
    canvas.triangle(crack + Vec2{9, -56}, crack + Vec2{3, 6}, crack + Vec2{-9, 56}, inks::danger);
    canvas.triangle(crack + Vec2{20, -52}, crack + Vec2{34, -62}, crack + Vec2{27, -42}, inks::danger);
    canvas.triangle(crack + Vec2{-8, -44}, crack + Vec2{-22, -56}, crack + Vec2{-5, -54},
                    faded(inks::danger, 0.7f));
    canvas.triangle(crack + Vec2{44, -48}, crack + Vec2{54, -53}, crack + Vec2{50, -43},
                    faded(inks::gold, 0.9f));
    canvas.fade_across({left + Vec2{0, 44}, left + Vec2{first - 12, 46}}, faded(inks::accent, 0),
                       inks::accent);
    canvas.fade_across({left + Vec2{first + 6, 49}, left + Vec2{width, 51}}, inks::accent,
                       faded(inks::accent, 0));
}

} // namespace

TitlePage::TitlePage(Services services, std::optional<Seed>& seed)
    : services_(services), seed_(seed), runs_(services.profile.runs()) {
    menu_.select(static_cast<int>(continue_rows().size()));
}

void TitlePage::refresh() {
    const auto rows_before = std::ssize(continue_rows());
    runs_ = services_.profile.runs();
    menu_.select(std::max(menu_.row() + static_cast<int>(std::ssize(continue_rows()) - rows_before), 0),
                 menu_.button());
}

std::vector<Row> TitlePage::continue_rows() {
    std::vector<Row> rows;
    if (!runs_.empty()) {
        const Checkpoint& latest = runs_.front().checkpoint;
        rows.push_back(
            {.label = "Continue",
             .note = fmt::format("Round {}  ·  {} pts", latest.round, group_digits(latest.tally.score)),
             .choose = link(runs_.front()),
             .help = fmt::format("{}, seed {}. {}", describe(latest.setup), latest.setup.seed.text(),
                                 explain(runs_.front().standing))});
    }
    if (runs_.size() > 1) {
        rows.push_back({.label = "Saved runs",
                        .note = std::to_string(runs_.size()),
                        .choose = opener<SavedRunsPage>(services_),
                        .help = "A run stays saved until it ends, whatever you play meanwhile."});
    }
    return rows;
}

std::vector<Row> TitlePage::rows() {
    Difficulty& difficulty = services_.profile.settings().difficulty;
    std::vector<Row> rows = continue_rows();
    for (const Mode mode : all_of<Mode>) {
        rows.push_back({.label = capitalised(mode_names[mode]),
                        .choose = [&, mode] { start(mode); },
                        .help = std::string(words_for(mode).pitch)});
    }
    rows.push_back({.label = "Daily",
                    .note = date_text(std::chrono::system_clock::now()),
                    .choose = link(GameSetup{Seed::daily(), Mode::rounds, difficulty}),
                    .help = "Rounds on the seed that everyone plays today."});
    rows.push_back(
        {.buttons = {{"Mazes", opener<MazePickerPage>(services_)},
                     {"Network play", [this] { go(std::make_unique<NetworkPage>(services_, seed())); }}},
         .help = "Play in any picture or text of a maze, or with up to nine others."});
    rows.push_back(
        choice_row("Difficulty", difficulty, difficulty_names, "Each difficulty has its own high scores."));
    const TextPage::Question question{
        "SEED", "A number or any words. Leave it empty for a new maze every time", seed_ ? seed_->text() : "",
        Seed::max_bytes, [this](const std::string& text) { set_seed(text); }};
    rows.push_back(
        {.label = "Seed",
         .note = seed_ ? seed_->text() : "Random",
         .choose = opener<TextPage>(services_, question),
         .help = "A seed gives everyone the same mazes. Ctrl+V pastes one, and Ctrl+C copies it."});
    rows.push_back({.buttons = {{"Scores", opener<ScoresPage>(services_)},
                                {"Replays", opener<ReplaysPage>(services_)},
                                {"Settings", opener<SettingsPage>(services_)},
                                {"Quit", link(Quit{})}}});
    return rows;
}

void TitlePage::start(Mode mode) {
    if (mode_rules[mode].is_versus) {
        go(std::make_unique<MatchSetupPage>(services_, MatchSetupPage::Company::bots, seed()));
    } else {
        go(GameSetup{seed(), mode, services_.profile.settings().difficulty});
    }
}

void TitlePage::set_seed(const std::string& text) {
    const bool is_blank = text.find_first_not_of(' ') == std::string::npos;
    seed_ = is_blank ? std::nullopt : std::optional(Seed::parse(text));
}

void TitlePage::use_clipboard(const MenuInput& input) {
    if (input.copy && seed_) {
        services_.copy_seed(*seed_);
    } else if (input.paste) {
        try {
            set_seed(services_.desktop.clipboard());
        } catch (const std::invalid_argument& error) {
            services_.notices.warn(capitalised(error.what()));
        }
    }
}

void TitlePage::show(const Canvas& canvas, const MenuInput& input) {
    use_clipboard(input);
    const Vec2 size = canvas.size();
    const float edge = menu_left + menu_width;
    canvas.fade_across({{}, {edge, size.y}}, faded(inks::panel, 0.92f), faded(inks::panel, 0.7f));
    canvas.fade_across({{edge, 0}, {edge + 160, size.y}}, faded(inks::panel, 0.7f), faded(inks::panel, 0));

    constexpr float logo_height = 140;
    constexpr float help_height = 56;
    const std::vector<Row> all_rows = rows();
    const auto count = static_cast<float>(all_rows.size());
    const float pitch = std::min(46.0f, (size.y - logo_height - help_height - 20) / count);
    const float top = (size.y - pitch * count + logo_height - help_height) / 2;
    draw_logo(canvas, {menu_left, top - logo_height / 2 - 6});
    menu_.run(canvas, input,
              {.area = {{menu_left, top}, {edge, top + pitch * count}},
               .pitch = pitch,
               .font = Font::medium,
               .control_width = 180},
              all_rows);
    canvas.paragraph({menu_left + 2, top + pitch * count + 8}, menu_width, inks::label,
                     all_rows[menu_.row()].help);
    canvas.text(size - Vec2{16, 18}, Font::small, faded(inks::label, 0.6f), SHARDMAZE_VERSION, Align::right);
}

} // namespace shardmaze
