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

#include <QFileInfo>
#include <QRegularExpression>

namespace everzone {

namespace {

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
    if (const QString code = deckCodeIn(*text, catalogue); !code.isEmpty())
        return readDeckCode(code, catalogue);
    return readDeckList(bytes, catalogue);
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
