#pragma once

#include "shardmaze/ui/canvas.hpp"
#include "shardmaze/ui/menu_input.hpp"

#include <functional>
#include <span>
#include <vector>

namespace shardmaze {

struct Button {
    std::string text;
    std::function<void()> choose;
    /// It is the current one of a set.
    bool is_lit = false;
};

/// A line of a menu. Pages make their rows afresh in each frame.
struct Row {
    std::string label;
    /// At the right: a value, or a key.
    std::string note;
    std::function<void()> choose;
    /// Left and right call it with -1 and 1.
    std::function<void(int step)> adjust;
    /// Shown as a slider.
    Dial* dial = nullptr;
    /// With no label and no cells, they fill the row.
    std::vector<Button> buttons;
    /// For a table, under the layout's columns.
    std::vector<std::string> cells;
    std::string help;
    /// A letter that chooses it.
    char shortcut = 0;
};

struct MenuLayout {
    Rect area;
    float pitch = 38;
    /// For the labels of rows that can be chosen.
    Font font = Font::small;
    /// Of the buttons, slider or value at the right of a row.
    float control_width = 300;
    /// Where each cell of a table starts, and where the last one ends.
    std::vector<float> columns;
};

/// A scrolling list of rows, for keys, a pad and the pointer alike.
class Menu {
public:
    /// Draws it, and calls whatever the input chose.
    void run(const Canvas& canvas, const MenuInput& input, const MenuLayout& layout,
             std::span<const Row> rows);

    void select(int row, int button = 0) {
        row_ = row;
        button_ = button;
    }
    int row() const { return row_; }
    int button() const { return button_; }
    int first_visible() const { return first_visible_; }

private:
    struct Places;

    void navigate(const MenuInput& input, const Places& places, std::span<const Row> rows);
    /// True if the pointer is on a row.
    bool follow_pointer(Vec2 pointer, bool click, const Places& places, std::span<const Row> rows);
    void operate(const MenuInput& input, std::optional<Vec2> pointer, const Places& places, const Row& row);
    void draw_row(const Canvas& canvas, const Places& places, int index, const Row& row) const;
    void draw(const Canvas& canvas, const Places& places, std::span<const Row> rows) const;

    int row_ = 0;
    int button_ = 0;
    int first_visible_ = 0;
    bool is_dragging_ = false;
};

Row slider_row(std::string label, Dial& dial, std::string help = {}, std::string_view unit = "%");
Row switch_row(std::string label, bool& value, std::string help = {}, std::string_view off = "Off",
               std::string_view on = "On");

/// The member that many places on, going round.
template <class Enum>
Enum stepped(Enum value, int step) {
    return all_of<Enum>[(static_cast<std::size_t>(value) + count_of<Enum> + step) % count_of<Enum>];
}

template <class Enum>
Row choice_row(std::string_view label, Enum& value, const EnumArray<Enum, std::string_view>& names,
               std::string_view help = {}) {
    return {.label = std::string(label),
            .note = capitalised(names[value]),
            .adjust = [&value](int step) { value = stepped(value, step); },
            .help = std::string(help)};
}

/// A button for each choice, side by side.
template <class Enum>
Row tab_row(Enum& value, const EnumArray<Enum, std::string_view>& names) {
    Row row{.adjust = [&value](int step) { value = stepped(value, step); }};
    for (const Enum member : all_of<Enum>) {
        row.buttons.push_back(
            {capitalised(names[member]), [&value, member] { value = member; }, member == value});
    }
    return row;
}

void draw_button(const Canvas& canvas, Rect box, std::string_view text, bool is_selected,
                 bool is_lit = false);

} // namespace shardmaze
