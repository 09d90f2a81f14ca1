// The only file that asks anything of the operating system directly.
#include "peak_memory.hpp"

#ifdef __linux__
#include <sys/resource.h>
#endif

namespace shardmaze {

std::optional<double> peak_resident_mib() {
#ifdef __linux__
    if (rusage usage{}; getrusage(RUSAGE_SELF, &usage) == 0) {
        return static_cast<double>(usage.ru_maxrss) / 1024;
    }
#endif
    return std::nullopt;
}

} // namespace shardmaze
