#pragma once

#include "shardmaze/store/files.hpp"

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>

namespace shardmaze {

/// Does jobs in order on a thread of its own, so that no frame waits for the disk.
class Clerk {
public:
    Clerk() = default;
    Clerk(const Clerk&) = delete;
    Clerk& operator=(const Clerk&) = delete;
    /// Finishes the jobs first.
    ~Clerk();

    /// If `job` throws, that becomes a problem: "`failure`: the cause".
    void post(std::string failure, std::function<void()> job);
    void finish();
    /// Those since the last call.
    Problems take_problems();

private:
    struct Job {
        std::string failure;
        std::function<void()> run;
    };

    void work();

    std::mutex mutex_;
    std::condition_variable changed_;
    /// The first stays here while it runs.
    std::deque<Job> jobs_;
    Problems problems_;
    bool closing_ = false;
    std::thread thread_{&Clerk::work, this};
};

} // namespace shardmaze
