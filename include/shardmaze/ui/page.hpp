#pragma once

#include "shardmaze/store/profile.hpp"
#include "shardmaze/ui/destination.hpp"
#include "shardmaze/ui/menu.hpp"
#include "shardmaze/ui/notices.hpp"

#include <memory>

namespace shardmaze {

/// What menus need from the window system.
class Desktop {
public:
    Desktop() = default;
    Desktop(const Desktop&) = delete;
    Desktop& operator=(const Desktop&) = delete;
    virtual ~Desktop() = default;

    /// Where browsing for files starts.
    virtual std::filesystem::path home_folder() const = 0;
    virtual std::string clipboard() const = 0;
    virtual void copy(const std::string& text) = 0;
    /// What a bound input is called on this player's keyboard.
    virtual std::string label_of(const std::string& input) const = 0;
};

/// What pages may reach beyond themselves.
struct Services {
    Profile& profile;
    Desktop& desktop;
    Notices& notices;

    /// The first input of an action, on the device in use.
    std::string prompt(Action action, bool on_pad) const;
    /// All four keys, or the stick.
    std::string movement_prompt(bool on_pad) const;
    void copy_seed(const Seed& seed) const;
    void keep(const GameId& replay) const;
};

/// One screenful of menu.
class Page {
public:
    struct Back {};
    using Next = std::variant<std::monostate, Back, std::unique_ptr<Page>, Destination>;

    Page() = default;
    Page(const Page&) = delete;
    Page& operator=(const Page&) = delete;
    virtual ~Page() = default;

    /// Draws it, acts on the input, and says where that leads.
    Next run(const Canvas& canvas, const MenuInput& input) {
        show(canvas, input);
        return std::exchange(next_, {});
    }

    /// For the window's title.
    virtual std::string_view name() const = 0;
    /// Nothing halts a game over the network.
    virtual bool halts_game() const { return true; }
    virtual bool hides_hud() const { return true; }
    /// True if it changes, or should be heard, without any input.
    virtual bool is_lively() const { return false; }
    virtual bool takes_text() const { return false; }
    /// True while the next key or button is for binding, and must do nothing else.
    virtual bool takes_any_input() const { return false; }
    /// The page above it has closed.
    virtual void refresh() {}

protected:
    virtual void show(const Canvas& canvas, const MenuInput& input) = 0;

    void go(Next next) { next_ = std::move(next); }
    /// For a row or button that leads there.
    std::function<void()> link(Destination destination) {
        return [this, destination = std::move(destination)] { go(destination); };
    }
    template <class Opened, class... Arguments>
    std::function<void()> opener(const Arguments&... arguments) {
        return [=, this] { go(std::make_unique<Opened>(arguments...)); };
    }

private:
    Next next_;
};

/// Only the top page is shown.
class PageStack {
public:
    void push(std::unique_ptr<Page> page) { pages_.push_back(std::move(page)); }
    /// Null if none is open.
    Page* top() const { return pages_.empty() ? nullptr : pages_.back().get(); }

    std::optional<Destination> run(const Canvas& canvas, const MenuInput& input);

private:
    std::vector<std::unique_ptr<Page>> pages_;
    /// What a page drew is rendered after it has run, and may use its textures.
    std::unique_ptr<Page> just_closed_;
};

} // namespace shardmaze
