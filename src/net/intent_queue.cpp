#include "shardmaze/net/intent_queue.hpp"

namespace shardmaze {
namespace {

constexpr std::size_t max_waiting = 30;
constexpr Ticks holding_time{15};

} // namespace

void IntentQueue::add(int first, const std::vector<Intent>& intents) {
    for (int number = received(); number >= first && number - first < std::ssize(intents); ++number) {
        waiting_.push_back(intents[number - first]);
    }
    while (waiting_.size() > max_waiting) {
        merge();
    }
}

void IntentQueue::merge() {
    const Command skipped = waiting_.front().command;
    waiting_.pop_front();
    ++used_;
    Command& next = waiting_.front().command;
    next.jump = next.jump || skipped.jump;
    next.fire = next.fire || skipped.fire;
    next.build = next.build || skipped.build;
    next.weapon = next.weapon ? next.weapon : skipped.weapon;
    next.upgrade = next.upgrade ? next.upgrade : skipped.upgrade;
}

Command IntentQueue::take(Ticks now) {
    if (slack_.has_excess(static_cast<int>(waiting_.size()) - 1)) {
        merge();
    }
    if (!waiting_.empty()) {
        held_ = waiting_.front();
        waiting_.pop_front();
        ++used_;
        starved_ = {};
    } else if (++starved_ > holding_time) {
        held_.command = {.view = held_.command.view};
    }
    Command command = held_.command;
    command.lag = static_cast<std::uint8_t>(std::clamp((now - held_.seen).count() + 1, 0, Command::max_lag));
    command.joins.reset();
    command.leaves = false;

    held_.command.build = false;
    held_.command.weapon.reset();
    held_.command.upgrade.reset();
    return command;
}

} // namespace shardmaze
