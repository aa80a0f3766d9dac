#include "app/scan/decks/deck_reader.h"

#include "app/render/pictures/picture_file.h"
#include "app/scan/decks/deck_marks.h"
#include "app/scan/pages.h"
#include "core/base/files.h"
#include "core/exchange/deck_file.h"
#include "core/exchange/deck_lists/deck_code.h"
#include "core/exchange/list_intake.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace everzone::scan {
namespace {

struct DeckReader {
    Q_DECLARE_TR_FUNCTIONS(DeckReader)
};

struct PicturedDeck {
    Deck deck;
    QString player;
};

struct PicturedDecks {
    QList<PicturedDeck> decks;
    QList<Error> faults; ///< Their place is a page, or empty for the whole file. There is one if there are no decks.
};

/// A picture, or a PDF that lacks the stamp by which a sheet is read without being drawn.
bool isReadBySight(const QString& path)
{
    constexpr int headBytes = 64;
    QFile file(path);
    // A pipe can be read only once.
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return false;
    const QByteArray head = file.peek(headBytes);
    if (isPdf(head))
        return isScannable(path) && !readSheetStamp(file.read(limits::deckFileBytes));
    return beginsAsPicture(head);
}

Error noQrCode(const QString& place)
{
    return {"no-qr-code",
            DeckReader::tr("No deck's QR code can be read here. Use a sharper picture that shows all of the code, or "
                           "the list itself."),
            place};
}

Result<QList<PicturedDeck>> decksOn(const Page& page, const Catalogue& catalogue)
{
    const Result<QImage> picture = readPage(page);
    RETURN_IF_ERROR(picture);
    QList<PicturedDeck> decks;
    for (const SheetStamp& mark : deckMarksIn(*picture)) {
        Result<Deck> deck = readDeckCode(mark.deckCode, catalogue);
        RETURN_IF_ERROR(deck);
        deck->name = mark.deckName.simplified().left(limits::nameLength);
        decks.append({*deck, mark.player});
    }
    return decks.isEmpty() ? Result<QList<PicturedDeck>>(noQrCode({})) : decks;
}

PicturedDecks decksPicturedIn(const QString& path, const Catalogue& catalogue, const Progress& progress)
{
    // A PDF that begins with so many pages and no code is some other document.
    constexpr int mostBlindPages = 3;
    const auto pages = pagesOf({path});
    if (!pages)
        return {{}, {{pages.error().id, pages.error().message}}};
    PicturedDecks found;
    for (const Page& page : *pages) {
        if (progress.cancelled || (found.decks.isEmpty() && found.faults.size() == mostBlindPages))
            break;
        if (const auto decks = decksOn(page, catalogue))
            found.decks += *decks;
        else
            found.faults.append({decks.error().id, decks.error().message, DeckReader::tr("page %1").arg(page.number)});
    }
    if (found.decks.isEmpty()) {
        const Error first = found.faults.value(0, noQrCode({}));
        found.faults = {{first.id, first.message}};
    }
    return found;
}

} // namespace

Result<Deck> readAnyDeckFile(const QString& path, const Catalogue& catalogue)
{
    if (!isReadBySight(path))
        return readDeckFile(path, catalogue);
    const PicturedDecks found = decksPicturedIn(path, catalogue, Progress());
    if (found.decks.isEmpty())
        return found.faults.first().within(path);
    if (found.decks.size() > 1)
        return Error{"several-deck-codes", DeckReader::tr("This shows several decks. Use a picture of just one."),
                     path};
    Deck deck = found.decks.first().deck;
    if (deck.name.isEmpty())
        deck.name = QFileInfo(path).completeBaseName().simplified().left(limits::nameLength);
    return deck;
}

Result<ListsRead> readLists(const QStringList& paths, const Catalogue& catalogue, Progress& progress)
{
    const auto files = listFilesIn(paths, progress);
    RETURN_IF_ERROR(files);
    ListsRead read;
    progress.total = files->size();
    for (const ListFile& file : *files) {
        if (progress.cancelled)
            break;
        if (isReadBySight(file.path)) {
            const PicturedDecks found = decksPicturedIn(file.path, catalogue, progress);
            for (const auto& [deck, player] : found.decks) {
                // Several nameless sheets of one file are not one player's.
                const bool takesFileName = player.isEmpty() && found.decks.size() == 1;
                read.lists += frozen(takesFileName ? file.player() : player, deck, catalogue);
                read.lists.last().source = file.source;
            }
            for (const Error& fault : found.faults)
                read.refusals += fault.within(file.source);
        } else {
            read.lists += listFromFile(file, catalogue);
        }
        ++progress.done;
    }
    return read;
}

} // namespace everzone::scan
