#include "core/exchange/list_intake.h"

#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/base/text_decoding.h"
#include "core/exchange/deck_file.h"
#include "core/exchange/deck_lists/deck_code.h"
#include "core/exchange/deck_lists/sheet_stamp.h"

#include <QCoreApplication>
#include <QDirIterator>
#include <QRegularExpression>

#include <algorithm>

namespace everzone {
namespace {

struct ListIntake {
    Q_DECLARE_TR_FUNCTIONS(ListIntake)
};

Error tooManyLists()
{
    return {"too-many-lists",
            fill(ListIntake::tr("At most %1 lists can be taken at once, and there are more here."), mostListsAtOnce)};
}

/// A failure is kept, so it is worded in both languages: `read` then runs once for each.
Registration registrationOf(const QString& player, const Catalogue& catalogue,
                            const std::function<Result<Deck>()>& read)
{
    if (const Result<Deck> deck = read(); deck && !deck->lines.isEmpty())
        return frozen(player, *deck, catalogue);
    const auto failureIn = [&](Language language) {
        const LanguageScope scope(language);
        const Result<Deck> deck = read();
        return deck ? ListIntake::tr("There are no cards in it.") : deck.error().text();
    };
    Registration failed = frozen(player, {}, catalogue);
    failed.failure = {failureIn(Language::Italian), failureIn(Language::English)};
    return failed;
}

QString playerNamedIn(const QByteArray& bytes)
{
    static const QRegularExpression label(
        R"(^[\h#/*>"-]*(?:player|giocatore|giocatrice)[*"\h]*:[*"\h]*(\V*?)[",\h]*\r*$)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::MultilineOption);
    if (isPdf(bytes)) {
        const auto stamp = readSheetStamp(bytes);
        return stamp ? stamp->player : QString();
    }
    auto text = decodeText(bytes);
    return text ? label.match(text->replace('\r', '\n')).captured(1) : QString();
}

/// What systems and office programs leave in a folder.
bool isClutter(const QString& fileName)
{
    return fileName.startsWith('.') || fileName.startsWith("~$") ||
           QStringList{"thumbs.db", "desktop.ini"}.contains(fileName, Qt::CaseInsensitive);
}

QString withoutPunctuationAround(QString name)
{
    static const QRegularExpression around(R"(^(?:\d+[.)]\s|[\s:;,|=*`"–—-])+|[\s:;,|=*`"–—-]+$)");
    return name.remove(around);
}

QList<Registration> listsFromCodes(const QStringList& lines, const Catalogue& catalogue)
{
    QList<Registration> lists;
    QString nameAbove;
    const auto reportNameAbove = [&] {
        if (!nameAbove.isEmpty()) {
            lists += registrationOf(std::exchange(nameAbove, {}), catalogue, [] {
                return Error{"no-deck-code", ListIntake::tr("There is no deck code on this line.")};
            });
        }
    };
    for (const QString& line : lines) {
        const QString code = deckCodeIn(withoutPunctuationAround(line), catalogue);
        const QString name = withoutPunctuationAround(QString(line).remove(code));
        if (!name.isEmpty())
            reportNameAbove();
        nameAbove = name.isEmpty() ? nameAbove : name;
        if (!code.isEmpty())
            lists +=
                registrationOf(std::exchange(nameAbove, {}), catalogue, [&] { return readDeckCode(code, catalogue); });
    }
    reportNameAbove();
    return lists;
}

} // namespace

QString ListFile::player() const
{
    return QFileInfo(path).completeBaseName().replace('_', ' ');
}

Result<QList<ListFile>> listFilesIn(const QStringList& paths, const Progress& progress)
{
    QList<ListFile> found;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            found.append({QFileInfo(path).fileName(), path});
            continue;
        }
        const QDir folder(QDir(path).absolutePath());
        for (QDirIterator files(folder.path(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext() && found.size() <= mostListsAtOnce && !progress.cancelled;) {
            if (const QFileInfo file = files.nextFileInfo(); !isClutter(file.fileName()))
                found.append({folder.relativeFilePath(file.filePath()), file.filePath()});
        }
    }
    if (found.size() > mostListsAtOnce)
        return tooManyLists();
    // Without its ending, "Ada" comes before "Ada (2)".
    std::ranges::sort(found, {}, [](const ListFile& each) {
        return std::pair(QStringView(each.source).left(each.source.lastIndexOf('.')), QStringView(each.source));
    });
    return found;
}

Registration listFromFile(const ListFile& file, const Catalogue& catalogue)
{
    const Result<QByteArray> bytes = readFile(file.path, limits::deckFileBytes);
    QString player = bytes ? playerNamedIn(*bytes) : QString();
    if (player.isEmpty())
        player = file.player();
    Registration list = registrationOf(player, catalogue, [&]() -> Result<Deck> {
        const Result<QByteArray> contents = bytes ? bytes : readFile(file.path, limits::deckFileBytes);
        if (!contents)
            return Error{contents.error().id, contents.error().message};
        return readDeck(*contents, catalogue);
    });
    list.source = file.source;
    return list;
}

Result<QList<Registration>> listsFromFiles(const QStringList& paths, const Catalogue& catalogue, Progress& progress)
{
    const auto files = listFilesIn(paths, progress);
    RETURN_IF_ERROR(files);
    QList<Registration> lists;
    progress.total = files->size();
    for (const ListFile& file : *files) {
        if (progress.cancelled)
            break;
        lists += listFromFile(file, catalogue);
        ++progress.done;
    }
    return lists;
}

Result<QList<Registration>> listsFromText(const QString& text, const Catalogue& catalogue)
{
    static const QRegularExpression lineEnd(R"(\R+)");
    const QStringList lines = text.split(lineEnd, Qt::SkipEmptyParts);
    const auto hasCode = [&](const QString& line) { return !deckCodeIn(line, catalogue).isEmpty(); };
    const QByteArray bytes = text.toUtf8();
    const QString player = playerNamedIn(bytes);

    const Result<Deck> whole = readDeck(bytes, catalogue);
    const bool isOneDeck =
        whole && std::ranges::any_of(whole->lines, [](const DeckLine& line) { return !line.code.isEmpty(); });
    const bool isCodeAmongWords = !deckCodeIn(text, catalogue).isEmpty() && !readDeckCode(text, catalogue);
    // The other lines of a mail are not the names of players who sent no code.
    const auto hasWholeCode = [&](const QString& line) {
        return readDeckCode(deckCodeIn(line, catalogue), catalogue).ok();
    };
    const auto isOfAMail = [](const QString& line) { return line.trimmed().endsWith(u',') || line.startsWith(u'>'); };
    if (isOneDeck && (!isCodeAmongWords || !player.isEmpty() || std::ranges::any_of(lines, isOfAMail) ||
                      std::ranges::none_of(lines, hasWholeCode)))
        return QList{frozen(player, *whole, catalogue)};
    if (std::ranges::none_of(lines, hasCode)) {
        RETURN_IF_ERROR(whole);
        return Error{"no-lists", ListIntake::tr("There is no deck code here, and no list of known cards.")};
    }
    if (lines.size() > 2 * qsizetype{mostListsAtOnce})
        return tooManyLists();
    return listsFromCodes(lines, catalogue);
}

} // namespace everzone
