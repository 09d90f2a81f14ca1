#include "shardmaze/core/platform.hpp"

#include <fcntl.h>

#ifdef _WIN32
#include <io.h>
#include <windows.h>

#include <cstdio>
#else
#include <sys/resource.h>
#include <unistd.h>
#endif

namespace shardmaze {

bool flush_to_disk(const std::filesystem::path& file) {
#ifdef _WIN32
    const int descriptor = _wopen(file.c_str(), _O_WRONLY);
    const bool is_stored = descriptor >= 0 && _commit(descriptor) == 0;
    return descriptor >= 0 && _close(descriptor) == 0 && is_stored;
#else
    const int descriptor = open(file.c_str(), O_WRONLY | O_CLOEXEC);
    const bool is_stored = descriptor >= 0 && fsync(descriptor) == 0;
    return descriptor >= 0 && close(descriptor) == 0 && is_stored;
#endif
}

void lower_thread_priority() {
#ifdef _WIN32
    SetThreadPriority(GetCurrentThread(), THREAD_PRIORITY_BELOW_NORMAL);
#elif defined(__linux__)
    // Only on Linux does this leave the process's other threads as they are.
    constexpr int niceness = 10;
    setpriority(PRIO_PROCESS, 0, niceness);
#endif
}

void attach_console() {
#ifdef _WIN32
    // A stream that goes to a file or a pipe is open already.
    for (std::FILE* stream : {stdout, stderr}) {
        if (_fileno(stream) < 0 &&
            (AttachConsole(ATTACH_PARENT_PROCESS) || GetLastError() == ERROR_ACCESS_DENIED)) {
            std::freopen("CONOUT$", "w", stream);
        }
    }
#endif
}

std::optional<double> peak_resident_mib() {
#ifdef __linux__
    if (rusage usage{}; getrusage(RUSAGE_SELF, &usage) == 0) {
        return static_cast<double>(usage.ru_maxrss) / 1024;
    }
#endif
    return std::nullopt;
}

} // namespace shardmaze
