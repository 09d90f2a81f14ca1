#include "shardmaze/ui/text_page.hpp"

#include "shardmaze/ui/sheet.hpp"

namespace shardmaze {
namespace {

constexpr std::array key_rows{"1234567890", "qwertyuiop", "asdfghjkl-", "zxcvbnm.:_"};

} // namespace

TextPage::TextPage(Services services, Question question)
    : services_(services), question_(std::move(question)) {}

void TextPage::show(const Canvas& canvas, const MenuInput& input) {
    type(input.typed);
    if (input.paste) {
        type(services_.desktop.clipboard());
    } else if (input.copy) {
        copy();
    } else if (input.erase) {
        erase_last_character(question_.answer);
    }

    const Sheet sheet(canvas, question_.title);
    const Rect body = sheet.body();
    const Rect field{body.min + Vec2{0, 12}, {body.max.x, body.min.y + 68}};
    canvas.plate(field, faded(inks::track, 0.3f), inks::gold);
    const Vec2 start{field.min.x + 18, field.centre().y};
    const float width = canvas.text(start, Font::small, inks::text,
                                    canvas.shortened(Font::small, question_.answer, field.size().x - 44));
    canvas.fill({start + Vec2{width + 2, -12}, start + Vec2{width + 4, 12}}, inks::gold);

    menu_.run(canvas, input, {.area = {body.min + Vec2{0, 92}, body.max}, .pitch = 54}, rows());
    sheet.footer(question_.help);
    if (sheet.offer_back(input)) {
        go(Back{});
    }
}

std::vector<Row> TextPage::rows() {
    std::vector<Row> rows{{.buttons = {{"Done", [this] { accept(); }, true},
                                       {"Paste", [this] { type(services_.desktop.clipboard()); }},
                                       {"Copy", [this] { copy(); }},
                                       {"Clear", [this] { question_.answer.clear(); }}}}};
    for (const std::string_view keys : key_rows) {
        Row& row = rows.emplace_back();
        for (const char key : keys) {
            row.buttons.push_back({upper_case({&key, 1}), [this, key] { type({&key, 1}); }});
        }
    }
    rows.push_back({.buttons = {{"Space", [this] { type(" "); }},
                                {"Delete", [this] { erase_last_character(question_.answer); }}}});
    return rows;
}

void TextPage::type(std::string_view text) {
    const std::string longer = printable(question_.answer + std::string(text), question_.max_bytes + 4);
    if (longer.size() > question_.max_bytes) {
        services_.notices.tell("That would be more than " + std::to_string(question_.max_bytes) + " bytes");
    } else {
        question_.answer = longer;
    }
}

void TextPage::copy() {
    services_.desktop.copy(question_.answer);
    services_.notices.tell("Copied");
}

void TextPage::accept() {
    try {
        question_.accept(question_.answer);
        go(Back{});
    } catch (const std::invalid_argument& error) {
        services_.notices.warn(capitalised(error.what()));
    }
}

} // namespace shardmaze
