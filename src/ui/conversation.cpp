#include "shardmaze/ui/conversation.hpp"

#include "shardmaze/ui/match_hud.hpp"
#include "shardmaze/ui/sheet.hpp"
#include "shardmaze/ui/text_page.hpp"

namespace shardmaze {
namespace {

constexpr float chat_left = 34;
/// Clear of the health bar and the power-ups over it.
constexpr float chat_rise = 230;

} // namespace

void Conversation::hear(const Chat& line, const Scene& scene) {
    if (!muted.contains(line.seat)) {
        log.add(name_in(scene, line.seat) + ":  " + line.text,
                line.seat == scene.viewer.player ? inks::label : inks::text);
    }
}

void Conversation::notice(const Events& events) {
    dispatch(events, [&](const PlayerActed& act) {
        if (act.deed == Deed::left) {
            muted.erase(act.player);
        }
    });
}

void Conversation::draw(const Canvas& canvas, bool recalls) const {
    log.draw(canvas, {chat_left, canvas.size().y - chat_rise}, -26, Align::left, recalls);
}

void ChatPage::show(const Canvas& canvas, const MenuInput& input) {
    line_ =
        printable(line_ + input.typed + (input.paste ? services_.desktop.clipboard() : ""), max_chat_bytes);
    if (input.erase) {
        erase_last_character(line_);
    }
    const Vec2 left{chat_left, canvas.size().y - chat_rise + 34};
    const std::string shown = canvas.shortened(Font::small, "Say:  " + line_, canvas.size().x - 90);
    const float width = canvas.text_width(Font::small, shown);
    canvas.plate({left - Vec2{12, 15}, left + Vec2{std::max(width + 20, 380.0f), 15}},
                 faded(inks::panel, 0.85f), inks::gold);
    canvas.text(left, Font::small, inks::text, shown);
    canvas.fill({left + Vec2{width + 2, -10}, left + Vec2{width + 4, 10}}, inks::gold);
    if (input.confirm && !line_.empty()) {
        conversation_.say(line_);
    }
    if (input.confirm || input.back) {
        go(Back{});
    }
}

void PlayersPage::show(const Canvas& canvas, const MenuInput& input) {
    const TextPage::Question question{"CHAT", "Everyone in the match sees it", "", max_chat_bytes,
                                      [&talk = conversation_](const std::string& line) {
                                          if (!line.empty()) {
                                              talk.say(line);
                                          }
                                      }};
    std::vector<Row> rows{{.label = "Say something...", .choose = opener<TextPage>(services_, question)}};
    std::set<PlayerId>& muted = conversation_.muted;
    for (const Contender& contender : scene_.contenders) {
        if (!contender.is_bot && contender.player != scene_.viewer.player) {
            const auto toggle = [&muted, player = contender.player](int /*step*/) {
                if (muted.erase(player) == 0) {
                    muted.insert(player);
                }
            };
            rows.push_back({.label = contender.name,
                            .note = muted.contains(contender.player) ? "Muted" : "Heard",
                            .adjust = toggle});
        }
    }
    const Sheet sheet(canvas, "PLAYERS");
    menu_.run(canvas, input, {.area = sheet.body(), .pitch = 42}, rows);
    if (sheet.offer_back(input)) {
        go(Back{});
    }
}

} // namespace shardmaze
