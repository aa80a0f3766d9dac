#include "app/gui/cards/pictures/picture_actions.h"

#include "app/gui/cards/pictures/folder_matching.h"
#include "app/gui/cards/pictures/picture_dialog.h"
#include "app/gui/widgets/file_dialogs.h"
#include "app/gui/workspace/background.h"
#include "app/gui/workspace/workspace.h"
#include "app/render/card_picture.h"
#include "app/render/pictures/picture_edit.h"
#include "core/base/fill.h"

#include <QBuffer>
#include <QFileInfo>
#include <QImageReader>
#include <QMimeData>

#include <algorithm>

namespace everzone {
namespace {

QStringList picturePathsIn(const QMimeData& data)
{
    QStringList paths = localPathsIn(data);
    paths.removeIf([](const QString& path) { return !isPictureFile(path) && !QFileInfo(path).isDir(); });
    return paths;
}

Result<ReadyPicture> readied(const AdjustedPicture& picture)
{
    const Result<QByteArray> file = pictureFromImage(picture.image);
    RETURN_IF_ERROR(file);
    return ReadyPicture{*file, picture.isWhole};
}

} // namespace

ReadyPicture pictureByItsShape(const QByteArray& file)
{
    QBuffer buffer;
    buffer.setData(file);
    return {file, !file.isEmpty() && looksLikeWholeCard(QImageReader(&buffer).size())};
}

void addPicture(Change& change, const Card& card, const ReadyPicture& picture)
{
    Card after = card;
    after.picture = pictureKey(picture.file);
    after.wholePicture = picture.isWhole;
    if (after == card)
        return;
    change.pictures.insert(after.picture, picture.file);
    change.cards.append({card, after});
}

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

QString PictureActions::askPath() const
{
    return askOpenFile(m_parent, tr("Choose a picture"), fill(tr("Pictures (%1)"), pictureFilePatterns()));
}

Result<QByteArray> PictureActions::ask() const
{
    const QString path = askPath();
    return path.isEmpty() ? QByteArray() : readFile(path);
}

Result<ReadyPicture> PictureActions::askAdjusted(const Card& card) const
{
    // A quarter of a photo's width is still enough to print.
    constexpr int longestEdge = 4096;
    const QString path = askPath();
    Result<QImage> image = QImage();
    const auto read = [&](Progress&) { image = readPictureFile(path, longestEdge); };
    if (path.isEmpty() || !runWithProgress(m_parent, tr("Reading the picture"), read))
        return ReadyPicture();
    RETURN_IF_ERROR(image);
    Card shown = card;
    shown.wholePicture = looksLikeWholeCard(image->size());
    const auto picture = askToAdjustPicture(m_parent, m_workspace.faces(), shown, *image);
    return picture ? readied(*picture) : ReadyPicture();
}

Result<ReadyPicture> PictureActions::adjusted(const Card& card, const QByteArray& unsaved) const
{
    const Result<QByteArray> file = unsaved.isEmpty() ? m_workspace.library().picture(card.picture) : unsaved;
    RETURN_IF_ERROR(file);
    const QImage image = QImage::fromData(*file);
    if (image.isNull())
        return unreadablePicture();
    const auto picture = askToAdjustPicture(m_parent, m_workspace.faces(), card, image);
    if (!picture)
        return ReadyPicture();
    // Each saving as JPEG costs a little sharpness.
    return picture->image == image ? ReadyPicture{*file, picture->isWhole} : readied(*picture);
}

void PictureActions::receive(const QMimeData& data, const Card* card) const
{
    const QStringList paths = picturePathsIn(data);
    if (card && paths.size() <= 1 && !QFileInfo(paths.value(0)).isDir()) {
        const Card target = *card;
        const Result<QByteArray> file = read(data);
        give(target, file ? Result<ReadyPicture>(pictureByItsShape(*file)) : file.error());
    } else if (paths.isEmpty()) {
        m_workspace.notify(tr("Choose the card that the picture is for."));
    } else {
        matchPictureFiles(m_parent, m_workspace, paths);
    }
}

void PictureActions::chooseFor(const Card& card) const
{
    give(card, askAdjusted(card));
}

void PictureActions::adjust(const Card& card) const
{
    give(card, card.picture.isEmpty() ? askAdjusted(card) : adjusted(card));
}

void PictureActions::toggleWhole(const std::vector<const Card*>& cards) const
{
    const auto hasArt = [](const Card* card) { return !card->picture.isEmpty() && !card->wholePicture; };
    const bool makesWhole = std::ranges::any_of(cards, hasArt);
    Change change;
    for (const Card* card : cards) {
        if (!card->picture.isEmpty() && card->wholePicture != makesWhole)
            change.cards.emplace_back(Edit<Card>{*card, *card}).after->wholePicture = makesWhole;
    }
    if (change.isEmpty())
        return m_workspace.notify(tr("None of the selected cards has a picture."));
    m_workspace.apply(makesWhole ? tr("Show pictures as whole cards") : tr("Show pictures as art"), change);
}

void PictureActions::give(const Card& card, const Result<ReadyPicture>& picture) const
{
    if (!picture)
        m_workspace.check(picture.error());
    if (!picture || picture->file.isEmpty())
        return;
    Change change;
    addPicture(change, card, *picture);
    m_workspace.apply(fill(tr("Change the picture of %1"), card.name.shown()), change);
}

void PictureActions::removeFrom(const std::vector<const Card*>& cards) const
{
    Change change;
    for (const Card* card : cards) {
        Card bare = *card;
        bare.picture.clear();
        bare.wholePicture = false;
        if (!card->picture.isEmpty())
            change.cards.append({*card, bare});
    }
    m_workspace.apply(tr("Remove %n picture(s)", nullptr, int(change.cards.size())), change);
}

void PictureActions::matchFolder() const
{
    if (const QString folder = askFolder(m_parent, tr("Choose a folder of pictures")); !folder.isEmpty())
        matchPictureFiles(m_parent, m_workspace, {folder});
}

} // namespace everzone
