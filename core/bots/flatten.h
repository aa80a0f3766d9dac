#pragma once

/// Inlines all that the function calls, where the compiler can.
#if __has_cpp_attribute(gnu::flatten)
#define EVERZONE_FLATTEN [[gnu::flatten]]
#else
#define EVERZONE_FLATTEN
#endif
