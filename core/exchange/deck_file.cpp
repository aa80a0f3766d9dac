#include "core/exchange/deck_file.h"

#include "core/base/files.h"
#include "core/base/json.h"
#include "core/base/text_decoding.h"
#include "core/exchange/deck_lists/deck_code.h"
#include "core/exchange/deck_lists/deck_json.h"
#include "core/exchange/deck_lists/deck_list.h"
#include "core/exchange/deck_lists/deck_text.h"
#include "core/exchange/deck_lists/sheet_stamp.h"
#include "core/exchange/programs/cockatrice.h"
#include "core/exchange/tables/workbook.h"

#include <QCoreApplication>
#include <QFileInfo>
#include <QRegularExpression>

#include <algorithm>

namespace everzone {

namespace {

struct DeckFile {
    Q_DECLARE_TR_FUNCTIONS(DeckFile)
};

/// The first sheet on show, as if it had been copied and pasted.
Result<Deck> readWorkbookDeck(const QByteArray& bytes, const Catalogue& catalogue)
{
    const Result<Workbook> workbook = readSpreadsheet(bytes);
    RETURN_IF_ERROR(workbook);
    const auto sheet =
        std::ranges::find_if(workbook->sheets, [](const Sheet& each) { return !each.hidden && !each.rows.empty(); });
    if (sheet == workbook->sheets.end())
        return Deck();
    QStringList lines;
    for (SheetRow row : sheet->rows) {
        for (QString& cell : row.cells)
            cell = cell.simplified();
        lines.resize(std::max<qsizetype>(lines.size(), row.number - 1));
        lines << row.cells.join(u'\t');
    }
    return readDeckList(lines.join(u'\n').toUtf8(), catalogue);
}

Result<Deck> readSheet(const QByteArray& pdf, const Catalogue& catalogue)
{
    const auto stamp = readSheetStamp(pdf);
    RETURN_IF_ERROR(stamp);
    auto deck = readDeckCode(stamp->deckCode, catalogue);
    if (deck)
        deck->name = stamp->deckName;
    return deck;
}

} // namespace

Result<Deck> readDeck(const QByteArray& bytes, const Catalogue& catalogue)
{
    // A typed list may well begin with "[Leader]" or "<!--", so one bracket is not enough to go by.
    static const QRegularExpression json(R"(\A\s*(?:(?://|#)\V*\s+){0,9}+(?:\[\s*)?\{\s*(?:["}]|\z))");
    static const QRegularExpression xml(R"(\A\s*<(?:\?xml|cockatrice_|!DOCTYPE|html))",
                                        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression chatFence(R"(\A\s*```[a-z]*\h*(?=\R)|```\s*\z)");
    if (bytes.size() > limits::deckFileBytes)
        return readDeckList(bytes, catalogue);
    if (isPdf(bytes))
        return readSheet(bytes, catalogue);
    if (bytes.startsWith("PK\x03\x04"))
        return readWorkbookDeck(bytes, catalogue);
    Result<QString> text = decodeText(bytes);
    RETURN_IF_ERROR(text);
    text->remove(chatFence);
    if (text->contains(json)) {
        const auto parsed = parseJson(text->toUtf8());
        RETURN_IF_ERROR(parsed);
        return deckFromJson(*parsed, catalogue);
    }
    if (text->contains(xml))
        return readCockatriceDeck(text->trimmed(), catalogue);
    if (looksLikeMarkdown(*text))
        return readDeckList(listFromMarkdown(*text).toUtf8(), catalogue);
    const QStringList codes = deckCodesIn(*text, catalogue);
    if (codes.size() > 1)
        return Error{"several-deck-codes", DeckFile::tr("There are several deck codes here. Copy only one of them.")};
    return codes.isEmpty() ? readDeckList(bytes, catalogue) : readDeckCode(codes.first(), catalogue);
}

Result<Deck> readDeckFile(const QString& path, const Catalogue& catalogue)
{
    const Result<QByteArray> bytes = readFile(path, limits::deckFileBytes);
    RETURN_IF_ERROR(bytes);
    Result<Deck> deck = readDeck(*bytes, catalogue);
    if (!deck)
        return deck.error().within(path);
    if (deck->name.isEmpty())
        deck->name = QFileInfo(path).completeBaseName().simplified().left(limits::nameLength);
    return deck;
}

} // namespace everzone
