#include "core/events/pairing/look_ahead.h"

#include <algorithm>
#include <map>

namespace everzone::events {
namespace {

constexpr int mostMatchingsTried = 1000;

bool isComplete(int count, const std::vector<Link>& matching)
{
    return 2 * std::ssize(matching) == count;
}

bool hasSequel(int count, std::vector<Link> links, const std::vector<Link>& matching)
{
    for (const Link& used : matching)
        std::erase(links, used);
    return isComplete(count, heaviestMatching(count, links));
}

bool shareAnEnd(const Link& a, const Link& b)
{
    return a.one == b.one || a.one == b.other || a.other == b.one || a.other == b.other;
}

} // namespace

std::optional<std::vector<Link>> heaviestMatchingWithSequel(int count, const std::vector<Link>& links)
{
    // Murty's ranking: the matchings not yet tried are split into parts, each known by its links and its heaviest.
    struct Part {
        std::vector<Link> links;
        std::vector<Link> heaviest;
    };
    std::multimap<long long, Part, std::greater<>> parts;
    const auto addPart = [&](const std::vector<Link>& allowed) {
        const Part part{allowed, heaviestMatching(count, allowed)};
        long long weight = 0;
        for (const Link& link : part.heaviest)
            weight += link.weight;
        if (isComplete(count, part.heaviest))
            parts.emplace(weight, part);
    };
    addPart(links);
    for (int tried = 0; tried < mostMatchingsTried && !parts.empty(); ++tried) {
        Part part = std::move(parts.extract(parts.begin()).mapped());
        if (hasSequel(count, links, part.heaviest))
            return part.heaviest;
        for (const Link& link : part.heaviest) {
            std::vector<Link> without = part.links;
            std::erase(without, link);
            addPart(without);
            std::erase_if(part.links, [&](const Link& other) { return other != link && shareAnEnd(other, link); });
        }
    }
    return std::nullopt;
}

} // namespace everzone::events
