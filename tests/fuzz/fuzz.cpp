// libFuzzer's entry point for every parser; EVERZONE_FUZZ names the one to try. See fuzz.sh.
#include "core/base/files.h"
#include "core/base/json.h"
#include "core/cards/sentences/sentences.h"
#include "core/decks/legality.h"
#include "core/exchange/card_lists/card_import.h"
#include "core/exchange/card_lists/card_list.h"
#include "core/exchange/deck_file.h"
#include "core/exchange/deck_lists/deck_code.h"
#include "core/exchange/format_file.h"
#include "core/exchange/list_intake.h"
#include "core/exchange/matches/match_file.h"
#include "core/search/query_parser.h"

#include <QMap>

#include <zip.h>

using namespace everzone;

namespace {

void require(bool holds)
{
    if (!holds)
        qFatal("What was read does not read back the same");
}

const Catalogue& testCards()
{
    static const Catalogue catalogue(*readCardList(*readFile("tests/data/catalogue.csv"), {}));
    return catalogue;
}

/// Parts divided by NUL, each a path, a line break and its contents. A mutated zip file would only fail its checksums.
QByteArray zipped(const QByteArray& input)
{
    zip_source_t* buffer = zip_source_buffer_create(nullptr, 0, 0, nullptr);
    zip_source_keep(buffer);
    zip_t* archive = zip_open_from_source(buffer, ZIP_TRUNCATE, nullptr);
    const QList<QByteArray> parts = input.split('\0').mid(0, 20);
    for (const QByteArray& part : parts) {
        const qsizetype start = part.indexOf('\n') + 1;
        zip_source_t* contents = zip_source_buffer(archive, part.constData() + start, part.size() - start, 0);
        const zip_int64_t index = zip_file_add(archive, part.left(start).trimmed().constData(), contents, 0);
        if (index < 0)
            zip_source_free(contents);
        else
            zip_set_file_compression(archive, index, ZIP_CM_STORE, 0);
    }
    if (zip_close(archive) != 0)
        zip_discard(archive);
    QByteArray bytes(input.size() * 2 + 8192, Qt::Uninitialized);
    const bool isOpen = zip_source_open(buffer) == 0;
    bytes.truncate(isOpen ? zip_source_read(buffer, bytes.data(), bytes.size()) : 0);
    zip_source_free(buffer);
    return bytes;
}

void tryCardList(const QByteArray& input)
{
    std::ignore = planImport(input, testCards());
}

void tryWorkbook(const QByteArray& input)
{
    tryCardList(zipped(input));
}

void tryDeck(const QByteArray& input)
{
    std::ignore = listsFromText(QString::fromUtf8(input), testCards());
    const auto deck = readDeck(input, testCards());
    if (!deck || deck->lines.isEmpty())
        return;
    std::ignore = checkLegality(*deck, testCards(), {});
    const QString code = deckCodeOf(deck->lines);
    const auto again = readDeckCode(code, testCards());
    require(again && deckCodeOf(again->lines) == code);
}

void tryQuery(const QByteArray& input)
{
    for (const QueryState state : {QueryState::Finished, QueryState::BeingTyped}) {
        const ParsedQuery parsed = parseQuery(QString::fromUtf8(input), state);
        for (const Card* card : testCards().cards())
            std::ignore = parsed.query.matches(*card);
    }
}

void tryFormat(const QByteArray& input)
{
    if (const auto format = readFormat(input)) {
        const auto again = readFormat(jsonBytes(formatToJson(*format)));
        require(again && *again == *format);
    }
}

void tryMatch(const QByteArray& input)
{
    if (const auto match = readMatchFile(input)) {
        const auto again = readMatchFile(*matchFileBytes(*match));
        require(again && again->moves == match->moves);
    }
}

void trySentences(const QByteArray& input)
{
    const auto abilities = abilitiesFromSentences(QString::fromUtf8(input.left(600)));
    if (!abilities)
        return;
    for (const Language language : {Language::Italian, Language::English}) {
        const auto again = abilitiesFromSentences(sentencesOf(*abilities, language));
        require(again && *again == *abilities);
    }
}

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, size_t size)
{
    static const QMap<QString, void (*)(const QByteArray&)> parsers{
        {"card-list", tryCardList}, {"workbook", tryWorkbook}, {"deck", tryDeck},          {"query", tryQuery},
        {"format", tryFormat},      {"match", tryMatch},       {"sentences", trySentences}};
    static const auto parser = parsers.value(qEnvironmentVariable("EVERZONE_FUZZ"));
    if (!parser)
        qFatal("Set EVERZONE_FUZZ to one of: %s", qPrintable(parsers.keys().join(' ')));
    parser(QByteArray(data, static_cast<qsizetype>(size)));
    return 0;
}
