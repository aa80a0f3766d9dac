#include "app/gui/cards/pictures/picture_actions.h"

#include "app/gui/widgets/file_dialogs.h"
#include "app/gui/workspace/background.h"
#include "app/gui/workspace/workspace.h"
#include "app/render/card_picture.h"
#include "core/base/fill.h"
#include "core/cards/picture_matching.h"

#include <QDirIterator>
#include <QMessageBox>
#include <QMimeData>

namespace everzone {
namespace {

QStringList picturePathsIn(const QMimeData& data)
{
    QStringList paths = localPathsIn(data);
    paths.removeIf([](const QString& path) { return !isPictureFile(path) && !QFileInfo(path).isDir(); });
    return paths;
}

QStringList pictureFilesUnder(const QStringList& filesAndFolders, const Progress& progress)
{
    QStringList files;
    for (const QString& path : filesAndFolders) {
        if (!QFileInfo(path).isDir())
            files << path;
        for (QDirIterator entries(path, QDir::Files, QDirIterator::Subdirectories);
             entries.hasNext() && !progress.cancelled;) {
            if (isPictureFile(entries.next()))
                files << entries.filePath();
        }
    }
    files.sort();
    return files;
}

void addPicture(Change& change, const Card& card, const QByteArray& picture)
{
    Card after = card;
    after.picture = pictureKey(picture);
    if (after == card)
        return;
    change.pictures.insert(after.picture, picture);
    change.cards.append({card, after});
}

} // namespace

bool PictureActions::areIn(const QMimeData& data)
{
    // Spreadsheets offer a picture of the copied cells beside their text.
    return !picturePathsIn(data).isEmpty() || (data.hasImage() && (data.hasUrls() || data.text().trimmed().isEmpty()));
}

Result<QByteArray> PictureActions::read(const QMimeData& data) const
{
    const QStringList paths = picturePathsIn(data);
    return paths.isEmpty() ? pictureFromImage(data.imageData().value<QImage>()) : readFile(paths.first());
}

Result<QByteArray> PictureActions::readFile(const QString& path) const
{
    Result<QByteArray> picture = QByteArray();
    if (!runWithProgress(m_parent, tr("Reading the picture"), [&](Progress&) { picture = pictureFromFile(path); }))
        return QByteArray();
    return picture;
}

Result<QByteArray> PictureActions::ask() const
{
    const QString path =
        askOpenFile(m_parent, tr("Choose a picture"), fill(tr("Pictures (%1)"), pictureFilePatterns()));
    return path.isEmpty() ? QByteArray() : readFile(path);
}

void PictureActions::receive(const QMimeData& data, const Card* card) const
{
    const QStringList paths = picturePathsIn(data);
    if (card && paths.size() <= 1 && !QFileInfo(paths.value(0)).isDir()) {
        const Card target = *card;
        give(target, read(data));
    } else if (paths.isEmpty()) {
        m_workspace.notify(tr("Choose the card that the picture is for."));
    } else {
        match(paths);
    }
}

void PictureActions::chooseFor(const Card& card) const
{
    give(card, ask());
}

void PictureActions::give(const Card& card, const Result<QByteArray>& picture) const
{
    if (!picture)
        m_workspace.check(picture.error());
    if (!picture || picture->isEmpty())
        return;
    Change change;
    addPicture(change, card, *picture);
    m_workspace.apply(fill(tr("Change the picture of %1"), card.name.shown()), change);
}

void PictureActions::removeFrom(const std::vector<const Card*>& cards) const
{
    Change change;
    for (const Card* card : cards) {
        if (!card->picture.isEmpty())
            change.cards.emplace_back(Edit<Card>{*card, *card}).after->picture.clear();
    }
    m_workspace.apply(tr("Remove %n picture(s)", nullptr, int(change.cards.size())), change);
}

void PictureActions::matchFolder() const
{
    if (const QString folder = askFolder(m_parent, tr("Choose a folder of pictures")); !folder.isEmpty())
        match({folder});
}

void PictureActions::match(const QStringList& filesAndFolders) const
{
    Change change;
    QStringList leftOut;
    int matched = 0;
    const auto work = [&, catalogue = m_workspace.catalogue()](Progress& progress) {
        const PictureMatches matches = matchPictures(catalogue, pictureFilesUnder(filesAndFolders, progress));
        for (const Error& error : matches.unmatched)
            leftOut << error.text();
        progress.total = matches.matched.size();
        for (const auto& [path, card] : matches.matched) {
            if (progress.cancelled)
                return;
            const Result<QByteArray> picture = pictureFromFile(path);
            if (picture)
                addPicture(change, *card, *picture);
            else
                leftOut.prepend(QFileInfo(path).fileName() + ": " + picture.error().message);
            matched += picture ? 1 : 0;
            ++progress.done;
        }
    };
    if (!runWithProgress(m_parent, tr("Matching pictures to cards"), work) ||
        !m_workspace.applyLarge(m_parent, tr("Match pictures to cards"), change))
        return;
    const QString outcome = tr("%n picture(s) matched to cards.", nullptr, matched);
    if (leftOut.isEmpty())
        return m_workspace.notify(outcome, !change.isEmpty());
    constexpr int mostListed = 8;
    QMessageBox report(QMessageBox::NoIcon, tr("Match pictures to cards"),
                       outcome + u' ' + tr("%n file(s) left out.", nullptr, int(leftOut.size())), QMessageBox::Ok,
                       m_parent);
    report.setInformativeText(tr("Name each file after its card's code or name.") + "\n\n" +
                              leftOut.mid(0, mostListed).join(u'\n'));
    if (leftOut.size() > mostListed)
        report.setDetailedText(leftOut.join(u'\n'));
    report.exec();
}

} // namespace everzone
