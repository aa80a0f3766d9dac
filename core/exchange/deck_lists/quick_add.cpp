#include "core/exchange/deck_lists/quick_add.h"

#include "core/base/input_limits.h"
#include "core/exchange/deck_lists/typed_count.h"

#include <algorithm>

namespace everzone {

QuickAdd readQuickAdd(const QString& text, const NameFinder& finder, const std::function<bool(const Card&)>& accepts)
{
    constexpr int mostOffered = 8;
    QString line = text.simplified();
    const int sign = line.startsWith(u'-') ? -1 : 1;
    if (line.startsWith(u'-') || line.startsWith(u'+'))
        line = line.sliced(1).trimmed();
    const TypedCount typed = finder.catalogue().named(line).empty() ? plainCount(line) : TypedCount{line};
    if (typed.count < 1 || typed.count > limits::copiesInDeck)
        return {};

    QuickAdd wish{sign * typed.count, finder.containing(typed.rest, mostOffered, accepts)};
    if (wish.cards.empty() && typed.isStated) {
        if (auto cards = finder.containing(line, mostOffered, accepts); !cards.empty())
            return {sign, std::move(cards)};
    }
    if (wish.cards.empty()) {
        wish.cards = finder.closest(typed.rest, mostOffered);
        std::erase_if(wish.cards, [&](const Card* card) { return !accepts(*card); });
    }
    return wish;
}

} // namespace everzone
