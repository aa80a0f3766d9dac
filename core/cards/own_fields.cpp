#include "core/cards/own_fields.h"

#include "core/cards/natural_order.h"

#include <QSet>

#include <algorithm>

namespace everzone {

QStringList ownFieldsOf(const std::vector<const Card*>& cards)
{
    QSet<QString> different;
    for (const Card* card : cards) {
        for (auto name = card->extra.keyBegin(); name != card->extra.keyEnd(); ++name)
            different.insert(*name);
    }
    QStringList names = different.values();
    std::ranges::sort(names, {}, [](const QString& name) { return std::pair(naturalKey(name), name); });
    return names;
}

} // namespace everzone
