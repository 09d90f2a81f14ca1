#pragma once

#include "shardmaze/net/messages.hpp"
#include "shardmaze/scene/scene.hpp"
#include "shardmaze/ui/page.hpp"
#include "shardmaze/ui/ticker.hpp"

#include <set>

namespace shardmaze {

/// The chat of one match.
struct Conversation {
    std::function<void(const std::string&)> say;
    std::set<PlayerId> muted;
    Ticker log{7, Seconds{10}};

    void hear(const Chat& line, const Scene& scene);
    /// A newcomer does not inherit the seat's muting.
    void notice(const Events& events);
    void draw(const Canvas& canvas, bool recalls) const;
};

/// One line, typed while the game goes on in full view.
class ChatPage final : public Page {
public:
    ChatPage(Services services, Conversation& conversation)
        : services_(services), conversation_(conversation) {}

    std::string_view name() const override { return "chat"; }
    bool halts_game() const override { return false; }
    bool hides_hud() const override { return false; }
    bool takes_text() const override { return true; }

private:
    void show(const Canvas& canvas, const MenuInput& input) override;

    Services services_;
    Conversation& conversation_;
    std::string line_;
};

/// Mutes people, and lets a gamepad chat.
class PlayersPage final : public Page {
public:
    PlayersPage(Services services, const Scene* scene, Conversation* conversation)
        : services_(services), scene_(*scene), conversation_(*conversation) {}
    std::string_view name() const override { return "players"; }

private:
    void show(const Canvas& canvas, const MenuInput& input) override;

    Services services_;
    const Scene& scene_;
    Conversation& conversation_;
    Menu menu_;
};

} // namespace shardmaze
