#pragma once

#include <optional>

namespace everzone {

/// One value's change: with no `before` it is added, with no `after` it is removed.
template <typename T>
struct Edit {
    std::optional<T> before;
    std::optional<T> after;
};

} // namespace everzone
