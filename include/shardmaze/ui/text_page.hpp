#pragma once

#include "shardmaze/ui/page.hpp"

namespace shardmaze {

/// Takes one line of text from the keyboard, the clipboard, or keys on the screen for a pad or a mouse.
class TextPage final : public Page {
public:
    struct Question {
        std::string title;
        std::string help;
        std::string answer;
        std::size_t max_bytes = 0;
        /// Throws std::invalid_argument, with the reason, to refuse the answer.
        std::function<void(const std::string&)> accept;
    };

    TextPage(Services services, Question question);

    std::string_view name() const override { return "typing"; }
    bool takes_text() const override { return true; }

private:
    void show(const Canvas& canvas, const MenuInput& input) override;
    std::vector<Row> rows();
    void type(std::string_view text);
    void copy();
    void accept();

    Services services_;
    Question question_;
    Menu menu_;
};

} // namespace shardmaze
