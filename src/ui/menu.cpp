#include "shardmaze/ui/menu.hpp"

#include <fmt/format.h>

namespace shardmaze {
namespace {

constexpr float gap = 4;
constexpr float padding = 16;
constexpr float value_width = 76;

int wrapped(int index, std::size_t count) {
    const int size = std::max(static_cast<int>(count), 1);
    return (index % size + size) % size;
}

bool is_all_buttons(const Row& row) {
    return row.label.empty() && row.cells.empty() && !row.buttons.empty();
}

void draw_slider(const Canvas& canvas, Rect track, const Dial& dial, Ink ink) {
    const float share =
        static_cast<float>(dial.value - dial.least) / static_cast<float>(dial.most - dial.least);
    const Vec2 knob{glm::mix(track.min.x, track.max.x, share), track.centre().y};
    canvas.fill({{track.min.x, knob.y - 2}, {track.max.x, knob.y + 2}}, inks::track);
    canvas.fill({{track.min.x, knob.y - 2}, knob + Vec2{0, 2}}, ink);
    canvas.plate({knob - Vec2{5, 9}, knob + Vec2{5, 9}}, inks::text, {});
}

void draw_stepper(const Canvas& canvas, Rect box, const std::string& value, Ink arrows) {
    const Vec2 middle = box.centre();
    for (const float side : {-1.0f, 1.0f}) {
        const Vec2 tip = middle + Vec2{side * (box.size().x / 2 - padding), 0};
        canvas.triangle(tip, tip + Vec2{-9 * side, -6}, tip + Vec2{-9 * side, 6}, arrows);
    }
    canvas.text(middle, Font::small, inks::gold, value, Align::centre);
}

} // namespace

struct Menu::Places {
    const MenuLayout& layout;
    const int& first_visible;

    int visible_count() const { return static_cast<int>((layout.area.size().y + gap) / layout.pitch); }
    Rect row(int index) const {
        const float top = layout.area.min.y + layout.pitch * static_cast<float>(index - first_visible);
        return {{layout.area.min.x, top}, {layout.area.max.x, top + layout.pitch - gap}};
    }
    Rect control(int index) const {
        const Rect box = row(index);
        return {{box.max.x - layout.control_width, box.min.y}, box.max};
    }
    Rect track(int index) const {
        const Rect box = control(index);
        return {box.min + Vec2{padding, 0}, box.max - Vec2{value_width, 0}};
    }
    Rect button(int index, const Row& contents, int button) const {
        const Rect box = is_all_buttons(contents) ? row(index) : control(index);
        const float pitch = (box.size().x + gap) / static_cast<float>(contents.buttons.size());
        const float left = box.min.x + pitch * static_cast<float>(button);
        return {{left, box.min.y}, {left + pitch - gap, box.max.y}};
    }
    Rect scroll_bar() const {
        return {{layout.area.max.x + gap, layout.area.min.y}, layout.area.max + Vec2{gap + 16, 0}};
    }
};

void Menu::run(const Canvas& canvas, const MenuInput& input, const MenuLayout& layout,
               std::span<const Row> rows) {
    if (rows.empty()) {
        return;
    }
    const Places places{layout, first_visible_};
    navigate(input, places, rows);
    is_dragging_ = is_dragging_ && input.is_button_held;
    std::optional<Vec2> pointer =
        input.pointer ? std::optional(*input.pointer / canvas.scale()) : std::nullopt;
    if (pointer && !is_dragging_ && !follow_pointer(*pointer, input.is_button_held, places, rows)) {
        pointer.reset();
    }
    first_visible_ =
        std::clamp(first_visible_, 0, std::max(static_cast<int>(rows.size()) - places.visible_count(), 0));
    draw(canvas, places, rows);

    const auto shortcut = std::ranges::find(rows, input.letter, &Row::shortcut);
    if (input.letter != 0 && shortcut != rows.end()) {
        shortcut->choose();
    } else {
        operate(input, pointer, places, rows[row_]);
    }
}

void Menu::navigate(const MenuInput& input, const Places& places, std::span<const Row> rows) {
    const int last = static_cast<int>(rows.size()) - 1;
    row_ = wrapped(std::min(row_, last) + input.move.y, rows.size());
    const Row& row = rows[row_];
    if (!row.buttons.empty()) {
        const int clamped = std::min(button_, static_cast<int>(row.buttons.size()) - 1);
        button_ = wrapped(clamped + (row.adjust ? 0 : input.move.x), row.buttons.size());
    }
    first_visible_ += 3 * input.scroll;
    if (input.move != Point{} || input.confirm) {
        first_visible_ = std::clamp(first_visible_, row_ + 1 - places.visible_count(), row_);
    }
}

bool Menu::follow_pointer(Vec2 pointer, bool click, const Places& places, std::span<const Row> rows) {
    const int count = static_cast<int>(rows.size());
    if (const Rect bar = places.scroll_bar(); click && bar.contains(pointer)) {
        first_visible_ =
            static_cast<int>((pointer.y - bar.min.y) / bar.size().y * static_cast<float>(count)) -
            places.visible_count() / 2;
    }
    for (int index = std::max(first_visible_, 0);
         index < std::min(first_visible_ + places.visible_count(), count); ++index) {
        if (!places.row(index).contains(pointer)) {
            continue;
        }
        row_ = index;
        button_ = 0;
        for (int button = 0; button < std::ssize(rows[index].buttons); ++button) {
            button_ = pointer.x >= places.button(index, rows[index], button).min.x ? button : button_;
        }
        return true;
    }
    return false;
}

void Menu::operate(const MenuInput& input, std::optional<Vec2> pointer, const Places& places,
                   const Row& row) {
    const bool is_clicked = input.click && pointer;
    const bool is_on_control = pointer && places.control(row_).contains(*pointer);
    if (row.dial != nullptr) {
        Dial& dial = *row.dial;
        is_dragging_ = is_dragging_ || (is_clicked && is_on_control);
        dial.set(dial.value + dial.step * input.move.x);
        if (is_dragging_ && pointer) {
            const Rect track = places.track(row_);
            const float above_least =
                (pointer->x - track.min.x) / track.size().x * static_cast<float>(dial.most - dial.least);
            dial.set(dial.least +
                     dial.step * floor_to_int(above_least / static_cast<float>(dial.step) + 0.5f));
        }
    } else if (row.adjust && input.move.x != 0) {
        row.adjust(input.move.x);
    } else if (!row.buttons.empty() && (is_clicked || (input.confirm && !row.adjust))) {
        row.buttons[button_].choose();
    } else if (row.choose && (is_clicked || input.confirm)) {
        row.choose();
    } else if (row.adjust && (is_clicked || input.confirm)) {
        const Rect control = places.control(row_);
        row.adjust(is_on_control && pointer->x < control.min.x + control.size().x / 3 ? -1 : 1);
    }
}

void Menu::draw_row(const Canvas& canvas, const Places& places, int index, const Row& row) const {
    const MenuLayout& layout = places.layout;
    const Rect box = places.row(index);
    const bool is_selected = index == row_;
    const Ink ink = is_selected ? inks::text : inks::label;
    const Vec2 left{box.min.x + padding, box.centre().y};
    if (!is_all_buttons(row)) {
        const bool is_outlined = is_selected && row.buttons.empty();
        canvas.plate(box,
                     is_selected ? faded(inks::accent, is_outlined ? 0.2f : 0.08f) : faded(inks::track, 0.3f),
                     is_outlined ? inks::accent : Ink{});
    }
    const float label_width = canvas.text(left, row.choose ? layout.font : Font::small, ink, row.label);
    for (std::size_t cell = 0; cell < row.cells.size(); ++cell) {
        const float width = layout.columns[cell + 1] - layout.columns[cell] - 8;
        canvas.text(left + Vec2{layout.columns[cell], 0}, Font::small, ink,
                    canvas.shortened(Font::small, row.cells[cell], width));
    }
    for (int button = 0; button < std::ssize(row.buttons); ++button) {
        const bool is_lit = row.buttons[button].is_lit;
        draw_button(canvas, places.button(index, row, button), row.buttons[button].text,
                    is_selected && (row.adjust ? is_lit : button == button_), is_lit);
    }
    if (row.dial != nullptr) {
        draw_slider(canvas, places.track(index), *row.dial, is_selected ? inks::accent : inks::label);
    }
    if (row.adjust && row.buttons.empty()) {
        draw_stepper(canvas, places.control(index), row.note, ink);
    } else {
        canvas.text({box.max.x - padding, left.y}, Font::small, inks::gold,
                    canvas.shortened(Font::small, row.note, box.size().x - label_width - 3 * padding),
                    Align::right);
    }
}
void Menu::draw(const Canvas& canvas, const Places& places, std::span<const Row> rows) const {
    const int count = static_cast<int>(rows.size());
    for (int index = first_visible_; index < std::min(first_visible_ + places.visible_count(), count);
         ++index) {
        draw_row(canvas, places, index, rows[index]);
    }
    if (count > places.visible_count()) {
        const Rect bar = places.scroll_bar();
        const auto y_of = [&](int index) {
            return bar.min.y + bar.size().y * static_cast<float>(index) / static_cast<float>(count);
        };
        canvas.fill({bar.min + Vec2{5, 0}, bar.max - Vec2{5, 0}}, faded(inks::track, 0.6f));
        canvas.fill({{bar.min.x + 5, y_of(first_visible_)},
                     {bar.max.x - 5, y_of(first_visible_ + places.visible_count())}},
                    inks::accent);
    }
}

Row slider_row(std::string label, Dial& dial, std::string help, std::string_view unit) {
    return {.label = std::move(label),
            .note = fmt::format("{}{}", dial.value, unit),
            .dial = &dial,
            .help = std::move(help)};
}

Row switch_row(std::string label, bool& value, std::string help, std::string_view off, std::string_view on) {
    return {.label = std::move(label),
            .note = std::string(value ? on : off),
            .adjust = [&value](int /*step*/) { value = !value; },
            .help = std::move(help)};
}

void draw_button(const Canvas& canvas, Rect box, std::string_view text, bool is_selected, bool is_lit) {
    const Ink resting = is_lit ? faded(inks::gold, 0.16f) : faded(inks::track, 0.45f);
    const Ink words = is_selected ? inks::text : inks::label;
    canvas.plate(box, is_selected ? faded(inks::accent, 0.24f) : resting, is_selected ? inks::accent : Ink{});
    canvas.text(box.centre(), Font::small, is_lit ? inks::gold : words,
                canvas.shortened(Font::small, text, box.size().x - 8), Align::centre);
}

} // namespace shardmaze
