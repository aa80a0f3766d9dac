#include "core/exchange/card_export.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/exchange/card_lists/card_json.h"
#include "core/exchange/programs/cockatrice.h"
#include "core/exchange/tables/csv_writer.h"
#include "core/exchange/tables/workbook.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace everzone {
namespace {

struct CardExport {
    Q_DECLARE_TR_FUNCTIONS(CardExport)
};

Result<QByteArray> bytesFor(const QString& ending, const std::vector<const Card*>& cards, const Catalogue& catalogue,
                            Progress* progress, const ListStyle& style)
{
    if (ending == u"csv")
        return csvBytes(cardRows(cards, style));
    if (ending == u"tsv")
        return separatedText(cardRows(cards, style), u'\t').prepend(QChar::ByteOrderMark).toUtf8();
    if (ending == u"xlsx")
        return cardsXlsx(cards, progress, style);
    if (ending == u"json")
        return jsonBytes(cardsToJson(cards, style));
    if (ending == u"xml")
        return cockatriceCardFile(cards, catalogue);
    return Error{"unknown-format", CardExport::tr("The file's name must end in .csv, .tsv, .xlsx, .json or .xml.")};
}

} // namespace

QJsonArray cardsToJson(const std::vector<const Card*>& cards, const ListStyle& style)
{
    QJsonArray array;
    for (const Card* card : cards)
        array.append(style.isForSharing ? sharedCardToJson(*card) : cardToJson(*card));
    return array;
}

Status exportCards(const QString& path, const std::vector<const Card*>& cards, const Catalogue& catalogue,
                   Progress* progress, const ListStyle& style)
{
    const Result<QByteArray> bytes = bytesFor(QFileInfo(path).suffix().toLower(), cards, catalogue, progress, style);
    if (!bytes)
        return bytes.error().within(path);
    RETURN_IF_ERROR(checkNotCancelled(progress));
    return writeFile(path, *bytes);
}

} // namespace everzone
