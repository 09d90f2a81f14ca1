#include "shardmaze/store/clerk.hpp"

#include "shardmaze/core/platform.hpp"

#include <optional>
#include <utility>

namespace shardmaze {

Clerk::~Clerk() {
    {
        const std::scoped_lock lock(mutex_);
        closing_ = true;
    }
    changed_.notify_all();
    thread_.join();
}

void Clerk::post(std::string failure, std::function<void()> job) {
    // A game with no window can outrun the disk, and must not pile its replay up in memory.
    constexpr std::size_t max_jobs = 64;
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return jobs_.size() < max_jobs; });
    jobs_.push_back({std::move(failure), std::move(job)});
    changed_.notify_all();
}

void Clerk::finish() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [&] { return jobs_.empty(); });
}

Problems Clerk::take_problems() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(problems_, {});
}

void Clerk::work() {
    // A software renderer uses every core, and a frame waits for the slowest of them.
    lower_thread_priority();
    std::unique_lock lock(mutex_);
    while (true) {
        changed_.wait(lock, [&] { return closing_ || !jobs_.empty(); });
        if (jobs_.empty()) {
            return;
        }
        const Job job = std::move(jobs_.front());
        lock.unlock();
        std::optional<std::string> problem;
        try {
            job.run();
        } catch (const std::exception& error) {
            problem = job.failure + ": " + error.what();
        }
        lock.lock();
        if (problem) {
            problems_.push_back(*problem);
        }
        jobs_.pop_front();
        changed_.notify_all();
    }
}

} // namespace shardmaze
