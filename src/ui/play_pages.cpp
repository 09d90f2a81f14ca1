#include "shardmaze/ui/play_pages.hpp"

#include "shardmaze/sim/modes.hpp"
#include "shardmaze/ui/mode_words.hpp"
#include "shardmaze/ui/record_pages.hpp"
#include "shardmaze/ui/settings_page.hpp"
#include "shardmaze/ui/sheet.hpp"

#include <fmt/format.h>

namespace shardmaze {
namespace {

constexpr float column_width = 380;
/// Long enough for a finger to leave the trigger before a click picks a card.
constexpr WorldTime upgrade_delay = 0.35_s;

using Fact = std::pair<std::string, std::string>;

MenuLayout left_column(const Sheet& sheet) {
    return {.area = {sheet.body().min, sheet.body().max - Vec2{column_width + 40, 0}},
            .pitch = 48,
            .font = Font::medium,
            .control_width = 170};
}

std::string heading_of(const GameSetup& setup) {
    return fmt::format("{},  {}seed {}", describe(setup), setup.maze ? setup.maze.name() + ",  " : "",
                       setup.seed.text());
}

/// Fills the right-hand column from `top` down: a table, then the player's upgrades.
void draw_facts(const Canvas& canvas, const Sheet& sheet, float top, const std::vector<Fact>& facts,
                const Status& status) {
    Vec2 corner{sheet.body().max.x - column_width, sheet.body().min.y + top};
    for (const auto& [name, value] : facts) {
        canvas.text(corner + Vec2{0, 10}, Font::small, inks::label, name);
        canvas.text(corner + Vec2{column_width, 10}, Font::small, inks::text, value, Align::right);
        canvas.fill({corner + Vec2{0, 22}, corner + Vec2{column_width, 23}}, faded(inks::track, 0.6f));
        corner.y += 26;
    }
    std::string upgrades;
    for (const Upgrade upgrade : all_of<Upgrade>) {
        if (status.upgrades[upgrade]) {
            upgrades +=
                fmt::format("{}{}", upgrades.empty() ? "Upgrades: " : ", ", upgrade_specs[upgrade].name);
        }
    }
    canvas.paragraph(corner + Vec2{0, 10}, column_width, inks::gold, upgrades);
}

std::vector<Fact> controls_of(const Services& services, bool is_armed, bool on_pad) {
    std::vector<Fact> facts{{"Move", services.movement_prompt(on_pad)}};
    for (const Action action :
         {Action::fire, Action::aim, Action::jump, Action::crouch, Action::focus, Action::build,
          Action::next_weapon, Action::map, Action::full_screen, Action::screenshot}) {
        if (is_armed || action >= Action::map) {
            facts.emplace_back(action_specs[action].label,
                               services.prompt(action, on_pad && action < Action::full_screen));
        }
    }
    return facts;
}

std::string cost_of_leaving(const Scene& scene, bool is_networked) {
    if (scene.setup.seats > 1) {
        return is_networked ? "The match goes on without you" : "A match is not saved";
    }
    return !mode_rules[scene.setup.mode].has_rounds()
               ? "This game is not saved, and is ranked only if you play it out"
               : fmt::format("This run is saved at the start of round {}", scene.round);
}

std::vector<Fact> summary_of(const Scene& scene) {
    const Tally& tally = scene.status.tally;
    const Weapon favourite = *std::ranges::max_element(
        all_of<Weapon>, {}, [&](Weapon weapon) { return tally.kills_with[weapon]; });
    const Fact reached{fmt::format("{} reached", words_for(scene.setup.mode).round),
                       std::to_string(scene.round)};
    const Seconds since_end = scene.phase == Phase::over ? Seconds(scene.phase_time) : Seconds{};
    const bool has_rounds = mode_rules[scene.setup.mode].has_rounds();
    const Fact time{"Time", clock_text(in_seconds(has_rounds ? Seconds(scene.tick - since_end)
                                                             : Seconds(scene.round_time)))};
    if (!scene.is_armed()) {
        return {reached,
                time,
                {"Coins", group_digits(tally.coins)},
                {"Ghosts eaten", group_digits(tally.kills)},
                {"Distance run", group_digits(static_cast<int>(tally.metres_run)) + " m"}};
    }
    return {reached,
            time,
            {"Kills", group_digits(tally.kills)},
            {"By head shot", group_digits(tally.head_kills)},
            {"Best multiplier", fmt::format("×{}", tally.best_multiplier)},
            {"Deadliest weapon",
             std::string(tally.kills_with[favourite] > 0 ? weapon_specs[favourite].name : "None")},
            {"Blocks broken", group_digits(tally.blocks_broken)},
            {"Damage taken", group_digits(tally.damage_taken)},
            {"Distance run", group_digits(static_cast<int>(tally.metres_run)) + " m"}};
}

/// Shows its letter only where there is a keyboard to press it on.
Row lettered(const MenuInput& input, std::string label, char letter, std::function<void()> choose,
             std::string help = {}) {
    return {.label = std::move(label),
            .note = input.is_from_pad ? "" : upper_case({&letter, 1}),
            .choose = std::move(choose),
            .help = std::move(help),
            .shortcut = letter};
}

void draw_card(const Canvas& canvas, Rect card, const UpgradeSpec& spec, int number, bool is_selected) {
    const Ink fill = glm::mix(inks::panel, inks::gold, is_selected ? 0.12f : 0);
    canvas.plate(card, faded(fill, 0.92f), is_selected ? inks::gold : faded(inks::label, 0.4f));
    canvas.text(card.min + Vec2{22, 38}, Font::medium, is_selected ? inks::gold : inks::text, spec.name);
    canvas.paragraph(card.min + Vec2{22, 72}, card.size().x - 44, inks::text, spec.effect);
    canvas.text(card.max - Vec2{24, 24}, Font::medium, inks::label, std::to_string(number), Align::right);
}

} // namespace

void draw_run_so_far(const Canvas& canvas, const Scene& scene) {
    const Sheet sheet(canvas, "THIS RUN", {.veil = 0.95f, .body_height = 330, .width = column_width + 80});
    std::vector<Fact> facts = summary_of(scene);
    facts.insert(facts.begin(), {"Seed", canvas.shortened(Font::small, scene.setup.seed.text(), 280)});
    draw_facts(canvas, sheet, 0, facts, scene.status);
}

GameSetup fresh_run_like(const GameSetup& setup) {
    GameSetup fresh = setup;
    fresh.seed = Seed::fresh();
    fresh.first_round = 1;
    return fresh;
}

void PausePage::show(const Canvas& canvas, const MenuInput& input) {
    const GameSetup& setup = scene_.setup;
    const std::string leaving = cost_of_leaving(scene_, conversation_ != nullptr);
    std::vector<Row> rows{
        {.label = "Resume", .note = input.is_from_pad ? "" : "Esc", .choose = [this] { go(Back{}); }},
        {.label = "Settings", .choose = opener<SettingsPage>(services_)},
        lettered(input, "Retry this seed", 'r', link(setup), leaving),
        lettered(
            input, "New run", 'n', [&] { go(fresh_run_like(setup)); }, leaving),
        lettered(input, "Copy the seed", 'c', [&] { services_.copy_seed(setup.seed); }),
        lettered(input, "Title screen", 't', link(ToTitle{}), leaving),
        lettered(input, "Quit", 'q', link(Quit{}), leaving)};

    if (!scene_.is_armed()) {
        rows.insert(rows.begin() + 2, grid_controls_row(services_.profile.settings().controls));
    }

    if (conversation_ != nullptr) {
        rows.erase(rows.begin() + 2, rows.begin() + 4);
        rows.insert(rows.begin() + 1, {.label = "Players and chat",
                                       .choose = opener<PlayersPage>(services_, &scene_, conversation_)});
        rows.front().help = "The match does not pause";
    }

    const Sheet sheet(canvas, conversation_ == nullptr ? "PAUSED" : "MENU");
    sheet.subtitle(heading_of(setup));
    draw_facts(canvas, sheet, 0, controls_of(services_, scene_.is_armed(), input.is_from_pad), scene_.status);
    menu_.run(canvas, input, left_column(sheet), rows);
    sheet.footer(menu_, rows);
    if (input.back || input.pause) {
        go(Back{});
    }
}

GameOverPage::GameOverPage(Services services, const Scene& scene, GameId id, Standing standing)
    : services_(services), scene_(scene), id_(std::move(id)), verdict_(explain(standing)) {
    const std::vector<Score> table =
        score_table(services.profile.scores(), scene.setup.mode, scene.setup.difficulty);
    const auto place = std::ranges::find(table, id_, &Score::id);
    is_high_score_ = place != table.end() && place->result.score > 0;
    if (is_high_score_) {
        verdict_ = place == table.begin() ? "YOUR BEST YET"
                                          : fmt::format("HIGH SCORE: NUMBER {}", place - table.begin() + 1);
    } else if (verdict_.empty() && !table.empty() && table.front().result.score > 0) {
        verdict_ = "Your best is " + group_digits(table.front().result.score);
    }
}

void GameOverPage::show(const Canvas& canvas, const MenuInput& input) {
    const GameSetup& setup = scene_.setup;
    const std::vector<Row> rows{
        lettered(input, "Retry this seed", 'r', link(setup)),
        lettered(input, "New run", 'n', [&] { go(fresh_run_like(setup)); }),
        {.label = "Watch the replay",
         .choose = link(OpenFile{services_.profile.folder().file(Shelf::replays, id_.text())})},
        {.label = "Keep the replay",
         .choose = [&] { services_.keep(id_); },
         .help = "Otherwise it stays while it is a high score or one of the last 20"},
        lettered(input, "Copy the seed", 'c', [&] { services_.copy_seed(setup.seed); }),
        lettered(input, "Title screen", 't', link(ToTitle{})),
        lettered(input, "Quit", 'q', link(Quit{}))};

    const Sheet sheet(canvas, "GAME OVER", {.ink = inks::danger});
    sheet.subtitle(heading_of(setup));
    const Vec2 corner{sheet.body().max.x - column_width, sheet.body().min.y};
    canvas.text(corner + Vec2{0, 22}, Font::large, inks::gold, group_digits(scene_.status.tally.score));
    canvas.text(corner + Vec2{0, 60}, Font::small, is_high_score_ ? inks::gold : inks::label, verdict_);
    draw_facts(canvas, sheet, 86, summary_of(scene_), scene_.status);
    menu_.run(canvas, input, left_column(sheet), rows);
    sheet.footer(menu_, rows);
    if (input.back && !input.pointer) {
        go(ToTitle{});
    }
}

void UpgradePage::show(const Canvas& canvas, const MenuInput& input) {
    constexpr Vec2 card_size{270, 190};
    constexpr float pitch = 294;
    const std::vector<Upgrade>& offer = scene_.status.offer;
    const int count = static_cast<int>(offer.size());
    if (count == 0) {
        go(Back{});
        return;
    }
    const Vec2 centre = canvas.size() / 2.0f;
    canvas.fill({{}, canvas.size()}, faded(inks::panel, std::min(0.6f, 3 * in_seconds(scene_.phase_time))));
    canvas.text(centre - Vec2{0, 178}, Font::large, inks::text, "CHOOSE AN UPGRADE", Align::centre);
    canvas.text(centre - Vec2{0, 138}, Font::small, inks::label,
                fmt::format("It lasts the whole run. Round {} is next", scene_.round + 1), Align::centre);

    selected_ = (selected_ + count + input.move.x + input.move.y) % count;
    bool is_chosen = input.confirm;
    for (int index = 0; index < count; ++index) {
        const Vec2 middle = centre + Vec2{pitch * static_cast<float>(2 * index + 1 - count) / 2, 0};
        const Rect card{middle - card_size / 2.0f, middle + card_size / 2.0f};
        const bool is_pointed_at = input.pointer && card.contains(*input.pointer / canvas.scale());
        selected_ = is_pointed_at || input.slot == index ? index : selected_;
        is_chosen = is_chosen || (is_pointed_at && input.click) || input.slot == index;
        draw_card(canvas, card, upgrade_specs[offer[index]], index + 1, index == selected_);
    }
    if (is_chosen && scene_.phase_time >= upgrade_delay) {
        chosen_ = offer[selected_];
    } else if (input.pause) {
        go(pause_page_());
    }
}

} // namespace shardmaze
