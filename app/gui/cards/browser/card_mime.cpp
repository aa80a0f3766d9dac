#include "app/gui/cards/browser/card_mime.h"

#include <QMimeData>

namespace everzone {

QMimeData* mimeDataOfCards(const std::vector<const Card*>& cards)
{
    QStringList codes;
    for (const Card* card : cards)
        codes << card->code;
    auto* data = new QMimeData;
    data->setData(cardCodesMimeType, codes.join(u'\n').toUtf8());
    return data;
}

QStringList cardCodesIn(const QMimeData& data)
{
    return QString::fromUtf8(data.data(cardCodesMimeType)).split(u'\n', Qt::SkipEmptyParts);
}

} // namespace everzone
