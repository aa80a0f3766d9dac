#include "core/exchange/deck_lists/sheet_stamp.h"

#include "core/base/input_limits.h"

#include <QCoreApplication>

namespace everzone {
namespace {

struct SheetStamps {
    Q_DECLARE_TR_FUNCTIONS(SheetStamps)
};

/// Percent-encoded, which needs no further escape in XML.
QByteArray elementOf(const QByteArray& name, const QString& value)
{
    return "<everzone:" + name + '>' + value.toUtf8().toPercentEncoding() + "</everzone:" + name + ">\n";
}

QString valueIn(const QByteArray& pdf, const QByteArray& name)
{
    const QByteArray opening = "<everzone:" + name + '>';
    const qsizetype found = pdf.indexOf(opening);
    if (found < 0)
        return {};
    const qsizetype start = found + opening.size();
    return QString::fromUtf8(QByteArray::fromPercentEncoding(pdf.mid(start, pdf.indexOf('<', start) - start)));
}

} // namespace

QByteArray stampMetadata(const SheetStamp& stamp)
{
    return "<?xpacket begin='' id='W5M0MpCehiHzreSzNTczkc9d'?>\n"
           "<x:xmpmeta xmlns:x='adobe:ns:meta/'>\n"
           "<rdf:RDF xmlns:rdf='http://www.w3.org/1999/02/22-rdf-syntax-ns#'>\n"
           "<rdf:Description rdf:about='' xmlns:everzone='urn:everzone:sheet:1:'>\n" +
           elementOf("player", stamp.player) + elementOf("deck", stamp.deckName) + elementOf("code", stamp.deckCode) +
           "</rdf:Description>\n</rdf:RDF>\n</x:xmpmeta>\n<?xpacket end='w'?>\n";
}

bool isPdf(const QByteArray& bytes)
{
    return bytes.startsWith("%PDF-");
}

Result<SheetStamp> readSheetStamp(const QByteArray& pdf)
{
    SheetStamp stamp{valueIn(pdf, "player").left(limits::nameLength), valueIn(pdf, "deck").left(limits::nameLength),
                     valueIn(pdf, "code")};
    if (stamp.deckCode.isEmpty())
        return Error{"not-a-sheet", SheetStamps::tr("This PDF is not one player's registration sheet as this program "
                                                    "saves it. Use the deck code or the list instead.")};
    return stamp;
}

} // namespace everzone
