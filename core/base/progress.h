#pragma once

#include <atomic>
#include <cstdint>

namespace everzone {

/// Shared between long work and whoever waits for it; safe on any thread.
struct Progress {
    std::atomic<std::int64_t> done = 0;
    std::atomic<std::int64_t> total = 0; ///< 0 while unknown.
    std::atomic<bool> cancelled = false;
};

} // namespace everzone
