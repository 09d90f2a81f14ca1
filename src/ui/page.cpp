#include "shardmaze/ui/page.hpp"

#include "shardmaze/core/overloaded.hpp"
#include "shardmaze/store/replay_shelf.hpp"

namespace shardmaze {

std::string Services::prompt(Action action, bool on_pad) const {
    const auto& inputs = profile.settings().controls.bindings.inputs[action];
    const std::string& at_desk = inputs[inputs[Slot::first].empty() ? Slot::second : Slot::first];
    const std::string& input = on_pad ? inputs[Slot::pad] : at_desk;
    return input.empty() ? "Not bound" : desktop.label_of(input);
}

std::string Services::movement_prompt(bool on_pad) const {
    std::string keys = prompt(Action::forward, on_pad);
    for (const Action action : {Action::left, Action::back, Action::right}) {
        keys += on_pad ? "" : "  " + prompt(action, false);
    }
    return keys;
}

void Services::copy_seed(const Seed& seed) const {
    desktop.copy(seed.text());
    notices.tell("Copied the seed " + seed.text());
}

void Services::keep(const GameId& replay) const {
    const DataFolder& folder = profile.folder();
    profile.clerk().post("The replay was not kept", [folder, replay] { keep_replay(folder, replay); });
    notices.tell("Kept for good: " + to_utf8(folder.file(Shelf::replays, replay.text())));
}

std::optional<Destination> PageStack::run(const Canvas& canvas, const MenuInput& input) {
    just_closed_.reset();
    std::optional<Destination> chosen;
    if (!pages_.empty()) {
        std::visit(Overloaded{[](std::monostate) {},
                              [&](Page::Back) {
                                  just_closed_ = std::move(pages_.back());
                                  pages_.pop_back();
                                  if (!pages_.empty()) {
                                      pages_.back()->refresh();
                                  }
                              },
                              [&](std::unique_ptr<Page> page) { push(std::move(page)); },
                              [&](Destination destination) { chosen = std::move(destination); }},
                   pages_.back()->run(canvas, input));
    }
    return chosen;
}

} // namespace shardmaze
