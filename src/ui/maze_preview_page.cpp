#include "shardmaze/ui/maze_preview_page.hpp"

#include "shardmaze/ui/sheet.hpp"

#include <fmt/format.h>

namespace shardmaze {
namespace {

using importer::WallStyle;

constexpr int max_picture_side = 1024;
/// A larger grid is laid over the picture in patches of several tiles.
constexpr int max_patches = 65;
constexpr float grab_distance = 22;
constexpr std::array corner_names{"Top left", "Top right", "Bottom right", "Bottom left"};

/// Averages a few pixels for each, so that thin lines survive.
Texture thumbnail_of(const Image& picture, float backdrop) {
    const int step = (std::max(picture.size.x, picture.size.y) + max_picture_side - 1) / max_picture_side;
    Image small{glm::max(picture.size / step, 1)};
    for_each_point(small.size, [&](Point pixel) {
        Vec3 sum{};
        for (int offset = 0; offset < step; ++offset) {
            sum += importer::flatten(picture[glm::min(pixel * step + offset, picture.size - 1)], backdrop);
        }
        small.pixels.emplace_back(sum / static_cast<float>(step), 255);
    });
    return make_texture(small, step == 1 && picture.size.x < 200 ? GL_NEAREST : GL_LINEAR);
}

Texture walls_of(const MazePlan& plan) {
    Image image{plan.maze.size()};
    for (const Tile tile : plan.maze) {
        image.pixels.emplace_back(tile == Tile::wall ? glm::u8vec4{24, 150, 185, 255} : glm::u8vec4{});
    }
    for (const Point tile : plan.ghosts) {
        image[tile] = {255, 70, 100, 255};
    }
    for (const Point tile : plan.capsules) {
        image[tile] = {255, 205, 75, 255};
    }
    if (plan.start) {
        image[*plan.start] = {255, 255, 255, 255};
    }
    return make_texture(image, GL_NEAREST);
}

Row stepper(std::string label, std::string value, std::function<void(int)> adjust, std::string help = {}) {
    return {.label = std::move(label),
            .note = std::move(value),
            .adjust = std::move(adjust),
            .help = std::move(help)};
}

} // namespace

MazePreviewPage::MazePreviewPage(Services services, importer::MazeFile file)
    : services_(services), file_(std::move(file)), first_reading_(file_.reading), guide_(file_.reading.guide),
      walls_(walls_of(file_.reading.plan)) {
    threshold_.set(guide_.threshold);
    if (file_.picture) {
        picture_ = thumbnail_of(*file_.picture, guide_.palette.backdrop);
    }
    // Enter must not start a game in a maze that is probably wrong.
    menu_.select(file_.reading.doubt ? 1 : 0);
}

void MazePreviewPage::play(Mode mode) {
    try {
        go(GameSetup{.seed = Seed::fresh(),
                     .mode = mode,
                     .difficulty = services_.profile.settings().difficulty,
                     .maze = file_.for_play()});
    } catch (const std::runtime_error& error) {
        services_.notices.warn(capitalised(error.what()));
    }
}

std::vector<Row> MazePreviewPage::rows() {
    std::vector<Row> rows{{.buttons = {{"Play Rounds", [this] { play(Mode::rounds); }},
                                       {"Play Chase", [this] { play(Mode::chase); }}}}};
    if (!file_.picture) {
        return rows;
    }
    // Lines come with a corridor between each two.
    const int tiles_per_step = guide_.walls == WallStyle::lines ? 2 : 1;
    for (const int axis : {0, 1}) {
        rows.push_back(stepper(
            axis == 0 ? "Tiles across" : "Tiles down", std::to_string(guide_.tiles[axis]),
            [=, this](int step) {
                guide_.tiles[axis] =
                    std::clamp(guide_.tiles[axis] + step * tiles_per_step, 3, max_tiles_a_side);
            },
            "Drag the four rings onto the maze's corners, then set how many tiles it has"));
    }
    rows.push_back(stepper(
        "Walls are", guide_.walls == WallStyle::lines ? "Lines" : "Blocks",
        [this](int /*step*/) {
            guide_.walls = guide_.walls == WallStyle::lines ? WallStyle::blocks : WallStyle::lines;
            guide_.tiles |= guide_.walls == WallStyle::lines ? 1 : 0;
        },
        "With lines, N cells make 2N + 1 tiles"));
    rows.push_back(switch_row("Wall colour", guide_.inverted, {}, "Dark", "Light"));
    rows.push_back(slider_row("Threshold", threshold_, "The higher it is, the more counts as dark", ""));
    const std::string dragging = "Or drag the corners onto those of the maze";
    rows.push_back(stepper(
        "Corner", corner_names[corner_], [this](int step) { corner_ = (corner_ + step + 4) % 4; }, dragging));
    for (const int axis : {0, 1}) {
        const float nudge = std::max(static_cast<float>(file_.picture->size[axis]) / 250, 0.25f);
        float& place = guide_.corners[corner_][axis];
        rows.push_back(stepper(
            axis == 0 ? "Move it across" : "Move it down", fmt::format("{:.0f}", place),
            [&place, nudge](int step) { place += nudge * static_cast<float>(step); }, dragging));
    }
    rows.push_back({.label = "Start again", .choose = [this] {
                        guide_ = first_reading_.guide;
                        threshold_.set(guide_.threshold);
                    }});
    return rows;
}

MazePreviewPage::Lens MazePreviewPage::lens_for(Rect box) const {
    const Vec2 size(file_.picture ? file_.picture->size : file_.reading.plan.maze.size());
    const float scale = std::min(box.size().x / size.x, box.size().y / size.y);
    return {box.centre() - size * (scale / 2), scale};
}

void MazePreviewPage::drag_corners(const Canvas& canvas, const MenuInput& input, const Lens& lens) {
    is_dragging_ = is_dragging_ && input.is_button_held;
    if (!input.pointer) {
        return;
    }
    const Vec2 place = (*input.pointer / canvas.scale() - lens.origin) / lens.scale;
    const auto nearest = std::ranges::min_element(guide_.corners, {},
                                                  [&](Vec2 corner) { return glm::distance(corner, place); });
    if (input.click && glm::distance(*nearest, place) * lens.scale < grab_distance) {
        corner_ = static_cast<int>(nearest - guide_.corners.begin());
        is_dragging_ = true;
    } else if (is_dragging_) {
        guide_.corners[corner_] = place;
    }
}

void MazePreviewPage::draw_grid(const Canvas& canvas, const Lens& lens) const {
    const Point tiles = file_.reading.plan.maze.size();
    const auto place_of = [&](Point corner) {
        return lens.origin +
               lens.scale * (file_.picture ? picture_point(file_.reading.guide, Vec2(corner)) : Vec2(corner));
    };
    const Point step = (tiles + max_patches - 1) / max_patches;
    for_each_point((tiles + step - 1) / step, [&](Point patch) {
        const Point first = patch * step;
        const Point last = glm::min(first + step, tiles);
        canvas.image(
            walls_.name(),
            {place_of(first), place_of({last.x, first.y}), place_of(last), place_of({first.x, last.y})},
            {Vec2(first) / Vec2(tiles), Vec2(last) / Vec2(tiles)}, file_.picture ? 0.6f : 1);
    });
    if (!file_.picture) {
        return;
    }
    const Ink rule = faded(inks::danger, 0.35f);
    for (int x = 1; x < tiles.x && step == Point{1}; ++x) {
        canvas.line(place_of({x, 0}), place_of({x, tiles.y}), 1, rule);
    }
    for (int y = 1; y < tiles.y && step == Point{1}; ++y) {
        canvas.line(place_of({0, y}), place_of({tiles.x, y}), 1, rule);
    }
    for (int corner = 0; corner < 4; ++corner) {
        const Vec2 handle = lens.origin + guide_.corners[corner] * lens.scale;
        canvas.line(handle, lens.origin + guide_.corners[(corner + 1) % 4] * lens.scale, 1.5f, inks::gold);
        canvas.arc(handle, 9, 0, 2 * pi, 5, inks::panel);
        canvas.arc(handle, 9, 0, 2 * pi, 3, corner == corner_ ? inks::text : inks::gold);
    }
}

void MazePreviewPage::follow_guide() {
    guide_.threshold = threshold_.value;
    if (!file_.picture || guide_ == file_.reading.guide) {
        return;
    }
    for (Vec2& corner : guide_.corners) {
        corner = glm::clamp(corner, Vec2{0}, Vec2(file_.picture->size));
    }
    // The first reading counted every pixel, and is better than one that samples.
    file_.reading =
        guide_ == first_reading_.guide ? first_reading_ : importer::read_grid(*file_.picture, guide_);
    guide_ = file_.reading.guide;
    walls_ = walls_of(file_.reading.plan);
}

void MazePreviewPage::show(const Canvas& canvas, const MenuInput& input) {
    follow_guide();
    constexpr float picture_side = 420;
    const Sheet sheet(canvas, "PREVIEW");
    const Rect body = sheet.body();
    const Lens lens = lens_for({body.min + Vec2{0, 6}, body.min + picture_side});
    if (picture_) {
        const Vec2 size = Vec2(file_.picture->size) * lens.scale;
        canvas.image(
            picture_->name(),
            {lens.origin, lens.origin + Vec2{size.x, 0}, lens.origin + size, lens.origin + Vec2{0, size.y}},
            {{0, 0}, {1, 1}}, 1);
        drag_corners(canvas, input, lens);
    }
    draw_grid(canvas, lens);

    const std::vector<Row> all_rows = rows();
    menu_.run(canvas, is_dragging_ ? MenuInput{} : input,
              {.area = {body.min + Vec2{picture_side + 24, 0}, body.max}, .pitch = 38, .control_width = 200},
              all_rows);
    const importer::GridReading& reading = file_.reading;
    const std::string size =
        fmt::format("{}: {} by {} tiles.{}{}{}", file_.name, reading.plan.maze.size().x,
                    reading.plan.maze.size().y, reading.plan.start ? " You start on white." : "",
                    reading.plan.ghosts.empty() ? "" : " Ghosts start on red.",
                    reading.plan.capsules.empty() ? "" : " Capsules are gold.");
    canvas.paragraph(
        {body.min.x + picture_side + 24, body.min.y + 38 * static_cast<float>(all_rows.size()) + 4},
        body.size().x - picture_side - 24, reading.doubt ? inks::danger : inks::label,
        reading.doubt ? "Check this: " + *reading.doubt : size);
    sheet.footer(menu_, all_rows);

    if (sheet.offer_back(input)) {
        go(Back{});
    }
}

} // namespace shardmaze
