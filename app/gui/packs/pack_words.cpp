#include "app/gui/packs/pack_words.h"

#include "core/base/fill.h"

#include <QCoreApplication>

namespace everzone {
namespace {

struct PackWords {
    Q_DECLARE_TR_FUNCTIONS(PackWords)
};

QString firstFewOf(const QStringList& names)
{
    constexpr qsizetype most = 6;
    // One more name takes no more room than saying that there is one.
    if (names.size() <= most + 1)
        return names.join(", ");
    return fill(PackWords::tr("%1 and %2 more"), names.mid(0, most).join(", "), names.size() - most);
}

} // namespace

QString packFilter()
{
    return PackWords::tr("Everzone packs (*.ezpack)");
}

QString countsText(const PackEdits& edits)
{
    QStringList parts;
    for (const auto& [text, count] : {std::pair{PackWords::tr("New cards: %1."), edits.added},
                                      {PackWords::tr("Updated cards: %1."), edits.updated},
                                      {PackWords::tr("Kept as you have them: %1."), edits.skipped},
                                      {PackWords::tr("Already the same: %1."), edits.unchanged}}) {
        if (count > 0)
            parts << fill(text, count);
    }
    return parts.join(u' ');
}

QString decksAndFormatsText(const PackEdits& edits)
{
    QStringList names;
    for (const auto& [before, after] : edits.formats)
        names << fill(before ? PackWords::tr("the format %1 (replaces yours)") : PackWords::tr("the format %1"),
                      after->name);
    for (const Deck& deck : edits.newDecks)
        names << fill(PackWords::tr("the deck %1"), deck.name);
    return names.isEmpty() ? QString() : fill(PackWords::tr("Also add %1"), firstFewOf(names));
}

QString touchedDecksText(const QList<TouchedDeck>& decks)
{
    QStringList turned;
    QStringList others;
    for (const TouchedDeck& deck : decks) {
        if (deck.wasLegal == deck.isLegal)
            others << deck.name;
        else
            turned << fill(deck.isLegal ? PackWords::tr("%1 (becomes legal)") : PackWords::tr("%1 (stops being legal)"),
                           deck.name);
    }
    return decks.isEmpty() ? QString()
                           : fill(PackWords::tr("Your decks that this touches: %1"), firstFewOf(turned + others));
}

} // namespace everzone
