#pragma once

#include <cstddef>

namespace everzone::test {

/// How often this thread has called operator new.
std::size_t allocationsSoFar();

} // namespace everzone::test
