#pragma once

#include "shardmaze/core/time.hpp"
#include "shardmaze/ui/canvas.hpp"

#include <vector>

namespace shardmaze {

/// Short messages from the program itself, at the top of whatever screen is showing.
class Notices {
public:
    void tell(std::string words);
    /// It stays long enough to read a file's name and what is wrong with it.
    void warn(std::string words);

    void update(Seconds elapsed);
    void draw(const Canvas& canvas) const;
    bool empty() const { return notices_.empty(); }

private:
    struct Notice {
        std::string words;
        Ink ink{};
        Seconds time_left{};
    };

    void add(Notice notice);

    std::vector<Notice> notices_;
};

} // namespace shardmaze
