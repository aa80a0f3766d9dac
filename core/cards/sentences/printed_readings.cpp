#include "core/cards/sentences/printed_readings.h"

#include "core/cards/folding.h"

#include <QMap>
#include <QSet>

namespace everzone {

QStringList typesIn(const Catalogue& catalogue)
{
    QSet<QString> seen;
    QMap<QString, QString> types;
    for (const Card* card : catalogue.cards()) {
        for (const QString& type : card->types) {
            if (!seen.contains(type) && !types.contains(fold(type)))
                types.insert(fold(type), type);
            seen.insert(type);
        }
    }
    return types.values();
}

QList<PrintedReading> readPrintedTexts(const Catalogue& catalogue, const std::optional<QString>& set,
                                       Progress& progress)
{
    const QStringList types = typesIn(catalogue);
    QList<PrintedReading> read;
    QList<PrintedReading> unread;
    progress.total = catalogue.size();
    for (const Card* card : catalogue.cards()) {
        if (progress.cancelled)
            return {};
        ++progress.done;
        if ((set && card->set != set) || playedOf(*card) == Played::Fully)
            continue;
        Card after = *card;
        after.abilities << abilitiesStillToTake(*card, types);
        (after.abilities == card->abilities ? unread : read).append({*card, after, playedOf(after)});
    }
    return read + unread;
}

} // namespace everzone
