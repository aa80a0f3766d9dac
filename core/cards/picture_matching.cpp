#include "core/cards/picture_matching.h"

#include "core/cards/card_vocabulary.h"

#include <QFileInfo>
#include <QHash>
#include <QSet>

namespace everzone {
namespace {

/// A key that several cards share leads to null.
using CardsByKey = QHash<QString, const Card*>;

void enter(CardsByKey& cards, const QString& text, const Card* card)
{
    const QString key = wordsOf(text).join(QString());
    if (!key.isEmpty())
        cards.insert(key, cards.value(key, card) == card ? card : nullptr);
}

} // namespace

PictureMatches matchPictures(const Catalogue& catalogue, const QStringList& paths)
{
    CardsByKey byCode;
    CardsByKey byName;
    for (const Card* card : catalogue.cards()) {
        enter(byCode, card->code, card);
        if (!catalogue.isHidden(*card)) {
            enter(byName, card->name.it, card);
            enter(byName, card->name.en, card);
        }
    }
    PictureMatches matches;
    QSet<const Card*> taken;
    for (const QString& path : paths) {
        const QString stem = QFileInfo(path).completeBaseName();
        QStringList words = wordsOf(stem);
        const Card* card = catalogue.find(stem);
        if (const QString key = words.join(QString()); !card)
            card = byCode.value(key, byName.value(key));
        while (!card && words.size() > 1) {
            words.removeLast();
            card = byCode.value(words.join(QString()));
        }
        if (card && !taken.contains(card))
            matches.matched.append({path, card});
        else
            matches.unmatched << path;
        taken.insert(card);
    }
    return matches;
}

} // namespace everzone
