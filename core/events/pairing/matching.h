#pragma once

#include <vector>

namespace everzone::events {

/// Two things, by their numbers from 0, that may be matched, and what that is worth.
struct Link {
    int one = 0;
    int other = 0;
    long long weight = 0;

    bool operator==(const Link&) const = default;
};

/// The links, no two with an end in common, whose weights have the largest sum. They come in the order given.
std::vector<Link> heaviestMatching(int count, const std::vector<Link>& links);

} // namespace everzone::events
