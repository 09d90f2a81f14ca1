#pragma once

#include "shardmaze/app/controls.hpp"
#include "shardmaze/app/presenter.hpp"
#include "shardmaze/app/session.hpp"
#include "shardmaze/ui/page.hpp"

namespace shardmaze {

/// What the window is doing: the title, a game or a replay. Each has a stream of scenes, with pages over it.
class Screen {
public:
    Screen() = default;
    Screen(const Screen&) = delete;
    Screen& operator=(const Screen&) = delete;
    virtual ~Screen() = default;

    /// Ticks to a tick of real time. At 0, only input changes the picture.
    virtual float speed() const = 0;
    virtual void tick() = 0;
    /// Of the latest tick.
    virtual const Feed& feed() const = 0;
    /// Call for each frame, before its ticks.
    virtual void steer(Seconds /*elapsed*/) {}
    /// `share` is how far the clock is into the next tick.
    virtual Showing show(float share) const = 0;
    /// Draws what goes over the scene and acts on the input.
    virtual std::optional<Destination> run_menus(const Canvas& canvas, const MenuInput& input) = 0;

    /// Null unless the player is steering something, with the pointer hidden.
    virtual Controls* controls() { return nullptr; }
    virtual bool reads_menu_input() const { return true; }
    /// Every signal, whoever else reads it.
    virtual void handle(const Signal& /*signal*/) {}
    /// The window has lost focus, or the pad has been pulled out.
    virtual void lose_player() {}

    virtual std::string title() const = 0;
    virtual bool is_heard() const { return true; }
    /// It has no more ticks to give.
    virtual bool has_ended() const { return false; }
    /// Null unless a game is being played.
    virtual Session* session() const { return nullptr; }
    /// Over whatever is showing.
    virtual void open(std::unique_ptr<Page> page) { pages_.push(std::move(page)); }
    /// Null if none is open.
    const Page* page() const { return pages_.top(); }

protected:
    PageStack& pages() { return pages_; }

private:
    PageStack pages_;
};

} // namespace shardmaze
