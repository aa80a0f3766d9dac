#include "database/lab_settings.h"

#include "core/base/fill.h"
#include "core/decks/deck_difference.h"

#include <algorithm>

namespace everzone::settings {

Weights weightsFrom(const QString& text)
{
    Weights weights;
    for (const QString& part : text.split(u',', Qt::SkipEmptyParts)) {
        const QStringList numbers = part.split(u'*');
        weights[numbers[0].toLongLong()] = std::clamp(numbers.value(1, "1").toInt(), 0, highestWeight);
    }
    return weights;
}

QString weightsText(const Weights& weights)
{
    QStringList parts;
    for (auto entry = weights.begin(); entry != weights.end(); ++entry)
        parts << (entry.value() == 1 ? QString::number(entry.key()) : fill("%1*%2", entry.key(), entry.value()));
    // The last comma tells a choice of none from no choice yet.
    return parts.join(u',') + u',';
}

Change metagameChange(const QList<DeckShare>& shares, const Format& format, QList<Deck> decks,
                      const Catalogue& catalogue, const std::function<QString(const QString&)>& setting)
{
    Change change;
    Weights weights;
    for (const DeckShare& found : shares) {
        const auto isSaved = [&](const Deck& deck) {
            return deck.format == format.name && differenceBetween(deck.lines, found.deck.lines, catalogue).isEmpty();
        };
        const qsizetype index = std::ranges::find_if(std::as_const(decks), isSaved) - decks.cbegin();
        if (index == decks.size()) {
            Deck deck = found.deck;
            deck.id = newId();
            deck.name = freeDeckName(deck.name, decks);
            deck.format = format.name;
            deck.tags = QStringList{"metagame"};
            decks << deck;
            change.decks.append({std::nullopt, deck});
        }
        weights[decks[index].id] = std::max(1, qRound(found.share * highestWeight));
    }
    for (const Setting& after : {Setting{metagame, weightsText(weights)}, Setting{opponentSource, "0"}})
        change.settings.append({Setting{after.key, setting(after.key)}, after});
    return change;
}

} // namespace everzone::settings
