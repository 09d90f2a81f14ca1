#include "shardmaze/ui/screens.hpp"

#include <fmt/core.h>

#include <functional>

namespace shardmaze {
namespace {

constexpr Vec2 sheet_size{880, 600};
constexpr float column_width = 380;
constexpr std::array scale_steps{50, 67, 75, 85, 100, 150, 200};

/// A line of a menu: either a request, or a setting that left and right step through.
struct Row {
    std::string_view label;
    std::string note;
    std::optional<Request> request;
    std::function<void(int step)> adjust;
};

using Fact = std::pair<std::string_view, std::string>;

template <class Enum>
Row setting(std::string_view label, Enum& value, const EnumArray<Enum, std::string_view>& names) {
    return {label, upper_case(names[value]), {}, [&value](int step) {
                value = static_cast<Enum>((static_cast<std::size_t>(value) + count_of<Enum> + step) %
                                          count_of<Enum>);
            }};
}

Row scale_setting(int& percent) {
    return {"Render scale", fmt::format("{}%", percent), {}, [&percent](int step) {
                const std::size_t current =
                    std::ranges::lower_bound(scale_steps, percent) - scale_steps.begin();
                percent = scale_steps[(current + scale_steps.size() + step) % scale_steps.size()];
            }};
}

std::vector<Row> run_rows(Preferences& preferences) {
    return {{"Retry this seed", "R", Request::retry},
            {"New run", "N", Request::new_run},
            {"Daily run", "", Request::daily_run},
            setting("Next run's mode", preferences.mode, mode_names),
            setting("Next run's difficulty", preferences.difficulty, difficulty_names)};
}

/// Dims the game, and draws a title over the run's seed. Returns the corner of the space below them.
Vec2 draw_sheet(const Canvas& canvas, const Scene& scene, std::string_view title, Ink ink) {
    const Vec2 corner = (canvas.size() - sheet_size) / 2.0f;
    canvas.fill({{}, canvas.size()}, faded(inks::panel, 0.45f));
    canvas.plate({corner, corner + sheet_size}, faded(inks::panel, 0.82f), faded(ink, 0.45f));
    canvas.text(corner + Vec2{40, 54}, Font::large, ink, title);
    const GameSetup& setup = scene.setup;
    const float width = canvas.text(corner + Vec2{40, 96}, Font::small, inks::label,
                                    upper_case(fmt::format("{}  /  {}  /  seed  ", mode_names[setup.mode],
                                                           difficulty_names[setup.difficulty])));
    canvas.paragraph(corner + Vec2{40 + width, 87}, sheet_size.x - 80 - width, inks::gold, setup.seed.text());
    return corner + Vec2{40, 134};
}

std::optional<Request> run_menu(const Canvas& canvas, Vec2 corner, const std::vector<Row>& rows,
                                const MenuInput& input, Selection& selection) {
    std::vector<Rect> boxes;
    for (; boxes.size() < rows.size(); corner.y += 44) {
        boxes.push_back({corner, corner + Vec2{column_width, 38}});
    }
    const bool chosen = selection.update(canvas, boxes, input, input.move.y);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Row& row = rows[index];
        const Rect& box = boxes[index];
        const bool is_selected = index == selection.index();
        canvas.plate(box, is_selected ? faded(inks::accent, 0.2f) : faded(inks::track, 0.3f),
                     is_selected ? inks::accent : Ink{});
        canvas.text(box.min + Vec2{18, 19}, row.request ? Font::medium : Font::small,
                    is_selected ? inks::text : inks::label, row.label);
        canvas.text(box.max - Vec2{18, 19}, Font::small, inks::gold,
                    row.adjust ? fmt::format("<  {}  >", row.note) : row.note, Align::right);
    }
    const Row& row = rows[selection.index()];
    if (row.adjust && (chosen || input.move.x != 0)) {
        row.adjust(input.move.x < 0 ? -1 : 1);
    }
    return chosen ? row.request : std::nullopt;
}

/// Fills the right-hand column: a table, then the player's upgrades.
void draw_facts(const Canvas& canvas, Vec2 corner, const std::vector<Fact>& facts, const Status& status) {
    corner.x += column_width + 40;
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

std::vector<Fact> summary_of(const Scene& scene) {
    const Tally& tally = scene.status.tally;
    const Weapon favourite = *std::ranges::max_element(
        all_of<Weapon>, {}, [&](Weapon weapon) { return tally.kills_with[weapon]; });
    const bool is_arena = scene.setup.mode == Mode::arena;
    return {{is_arena ? "Stage reached" : "Round reached", std::to_string(scene.round)},
            {"Time",
             clock_text(in_seconds(is_arena ? Seconds(scene.round_time) : scene.tick - scene.phase_time))},
            {"Kills", group_digits(tally.kills)},
            {"By head shot", group_digits(tally.head_kills)},
            {"Best multiplier", fmt::format("×{}", tally.best_multiplier)},
            {"Deadliest weapon", std::string(weapon_specs[favourite].name)},
            {"Blocks broken", group_digits(tally.blocks_broken)},
            {"Damage taken", group_digits(tally.damage_taken)},
            {"Distance run", group_digits(static_cast<int>(tally.metres_run)) + " m"}};
}

} // namespace

std::optional<Request> pause_screen(const Canvas& canvas, const Scene& scene, const MenuInput& input,
                                    Selection& selection, Preferences& preferences) {
    const Vec2 corner = draw_sheet(canvas, scene, "PAUSED", inks::accent);
    draw_facts(canvas, corner,
               {{"Move", "W A S D or arrows"},
                {"Look", "Mouse or I J K L"},
                {"Fire", "Left click or Enter"},
                {"Aim", "Right click"},
                {"Jump, jetpack", "Space"},
                {"Crouch", "Ctrl"},
                {"Focus", "Shift"},
                {"Weapons", "1 to 5 or wheel"},
                {"Build (hold to preview)", "F"},
                {"Full map", "M"},
                {"Full screen", "F11"},
                {"Screenshot", "F12"}},
               scene.status);
    std::vector<Row> rows = run_rows(preferences);
    rows.insert(rows.begin(), {"Resume", "Esc", Request::resume});
    rows.insert(rows.end(), {setting("Quality", preferences.graphics.quality, quality_names),
                             scale_setting(preferences.graphics.scale_percent),
                             {"Quit", "Q", Request::quit}});
    return run_menu(canvas, corner, rows, input, selection);
}

std::optional<Request> game_over_screen(const Canvas& canvas, const Scene& scene, const MenuInput& input,
                                        Selection& selection, Preferences& preferences) {
    const Vec2 corner = draw_sheet(canvas, scene, "GAME OVER", inks::danger);
    const float left = corner.x + column_width + 40;
    canvas.text({left, corner.y + 10}, Font::small, inks::label, "SCORE");
    canvas.text({left, corner.y + 46}, Font::large, inks::gold, group_digits(scene.status.tally.score));
    draw_facts(canvas, corner + Vec2{0, 86}, summary_of(scene), scene.status);
    std::vector<Row> rows = run_rows(preferences);
    rows.push_back({"Quit", "Q", Request::quit});
    return run_menu(canvas, corner, rows, input, selection);
}

std::optional<Upgrade> upgrade_screen(const Canvas& canvas, const Scene& scene, const MenuInput& input,
                                      Selection& selection) {
    constexpr Vec2 card_size{270, 190};
    constexpr float pitch = 294;
    const std::vector<Upgrade>& offer = scene.status.offer;
    const Vec2 centre = canvas.size() / 2.0f;
    canvas.fill({{}, canvas.size()}, faded(inks::panel, std::min(0.6f, 3 * in_seconds(scene.phase_time))));
    canvas.text(centre - Vec2{0, 178}, Font::large, inks::text, "CHOOSE AN UPGRADE", Align::centre);
    canvas.text(centre - Vec2{0, 138}, Font::small, inks::label,
                fmt::format("It lasts the whole run. Round {} is next", scene.round + 1), Align::centre);

    std::vector<Rect> cards;
    for (Vec2 middle = centre - Vec2{pitch * static_cast<float>(offer.size() - 1) / 2, 0};
         cards.size() < offer.size(); middle.x += pitch) {
        cards.push_back({middle - card_size / 2.0f, middle + card_size / 2.0f});
    }
    const bool chosen = selection.update(canvas, cards, input, input.move.x + input.move.y);
    for (std::size_t index = 0; index < offer.size(); ++index) {
        const UpgradeSpec& spec = upgrade_specs[offer[index]];
        const Vec2 corner = cards[index].min;
        const bool is_selected = index == selection.index();
        canvas.plate(cards[index], faded(inks::panel, 0.92f),
                     is_selected ? inks::gold : faded(inks::label, 0.4f));
        canvas.fade_down({corner + Vec2{12, 2}, corner + Vec2{card_size.x - 12, 64}},
                         faded(inks::gold, is_selected ? 0.2f : 0), faded(inks::gold, 0));
        canvas.text(corner + Vec2{22, 38}, Font::medium, is_selected ? inks::gold : inks::text, spec.name);
        canvas.paragraph(corner + Vec2{22, 72}, card_size.x - 44, inks::text, spec.effect);
        canvas.text(cards[index].max - Vec2{24, 24}, Font::medium, inks::label, std::to_string(index + 1),
                    Align::right);
    }
    if (input.slot && *input.slot < std::ssize(offer)) {
        return offer[*input.slot];
    }
    return chosen ? std::optional(offer[selection.index()]) : std::nullopt;
}

} // namespace shardmaze
