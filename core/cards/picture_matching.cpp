#include "core/cards/picture_matching.h"

#include "core/base/fill.h"
#include "core/cards/card_vocabulary.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QHash>

namespace everzone {
namespace {

struct PictureMatching {
    Q_DECLARE_TR_FUNCTIONS(PictureMatching)
};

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
    QHash<const Card*, QString> files;
    for (const QString& path : paths) {
        const QString stem = QFileInfo(path).completeBaseName();
        QStringList words = wordsOf(stem);
        const QString key = words.join(QString());
        const Card* card = catalogue.find(stem);
        if (!card)
            card = byCode.value(key, byName.value(key));
        while (!card && words.size() > 1) {
            words.removeLast();
            card = byCode.value(words.join(QString()));
        }
        const QString file = QFileInfo(path).fileName();
        if (files.contains(card)) {
            matches.unmatched << Error{"second-picture",
                                       fill(PictureMatching::tr("Its card already gets %1."), files[card]), file};
        } else if (card) {
            matches.matched.append({path, card});
            files.insert(card, file);
        } else if (byCode.contains(key) || byName.contains(key)) {
            matches.unmatched << Error{"several-cards",
                                       PictureMatching::tr("Several cards fit this name. Use the exact code."), file};
        } else {
            matches.unmatched << Error{"unknown-card", PictureMatching::tr("No card has this code or name."), file};
        }
    }
    return matches;
}

} // namespace everzone
