#include "core/cards/natural_order.h"

#include "core/cards/folding.h"

#include <algorithm>
#include <map>

namespace everzone {

std::string naturalKey(std::string_view folded)
{
    constexpr std::size_t longestNumber = 255;
    const auto isDigitAt = [&](std::size_t at) { return at < folded.size() && folded[at] >= '0' && folded[at] <= '9'; };
    std::string key;
    key.reserve(folded.size() + 2);
    for (std::size_t at = 0; at < folded.size();) {
        if (!isDigitAt(at)) {
            key += folded[at++];
            continue;
        }
        while (folded[at] == '0' && isDigitAt(at + 1))
            ++at;
        const std::size_t first = at;
        while (isDigitAt(at))
            ++at;
        // The '0' keeps numbers where digits stand among other characters; the length puts shorter ones first.
        key += '0';
        key += static_cast<char>(std::min(at - first, longestNumber));
        key += folded.substr(first, at - first);
    }
    return key;
}

std::string naturalKey(QStringView text)
{
    return naturalKey(fold(text).toStdString());
}

std::vector<const Card*> inNaturalOrderOfCodes(const std::vector<const Card*>& cards)
{
    std::multimap<std::string, const Card*> byKey;
    for (const Card* card : cards)
        byKey.emplace_hint(byKey.end(), naturalKey(card->code), card);
    std::vector<const Card*> sorted;
    sorted.reserve(cards.size());
    for (const auto& [key, card] : byKey)
        sorted.push_back(card);
    return sorted;
}

} // namespace everzone
