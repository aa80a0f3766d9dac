#include "app/gui/workspace/face_cache.h"

#include "app/render/card_face.h"
#include "core/cards/field_table.h"
#include "database/picture_store.h"

#include <QPainter>

namespace everzone {
namespace {

constexpr qsizetype faceBytesKept = qsizetype{64} * 1024 * 1024;
constexpr qsizetype pictureBytesKept = qsizetype{192} * 1024 * 1024;
/// Enough for the largest preview on a screen at 200%.
constexpr int pictureEdge = 720;

size_t faceKey(const Card& card, QSize pixels, bool hasPicture)
{
    return qHashMulti(0, faceHash(card), hasPicture ? card.picture : QString(), pixels.width(), pixels.height(),
                      static_cast<int>(currentLanguage()));
}

/// Nothing if the library can't be read just now.
std::optional<QImage> readPicture(const QString& libraryPath, const QString& key)
{
    const auto connection = Connection::open(libraryPath, Connection::Mode::ReadOnly);
    const auto file = connection ? loadPicture(**connection, key) : connection.error();
    if (!file || file->isEmpty())
        return std::nullopt;
    QImage image = QImage::fromData(*file);
    if (std::max(image.width(), image.height()) > pictureEdge)
        return image.scaled(pictureEdge, pictureEdge, Qt::KeepAspectRatio, Qt::SmoothTransformation);
    return image;
}

} // namespace

FaceCache::FaceCache(QString libraryPath)
    : m_libraryPath(std::move(libraryPath)), m_pictures(pictureBytesKept), m_faces(faceBytesKept)
{
}

FaceCache::~FaceCache()
{
    m_loader.cancelAndWait();
}

void FaceCache::paint(QPainter& painter, const QRectF& area, const Card& card)
{
    const double ratio = painter.device()->devicePixelRatio();
    const QSize pixels = (faceSize(card, 1).scaled(area.size(), Qt::KeepAspectRatio) * ratio).toSize();
    if (pixels.isEmpty())
        return;
    const QPixmap* kept = m_faces.object(faceKey(card, pixels, true));
    QImage art;
    if (!kept) {
        art = picture(card);
        kept = m_faces.object(faceKey(card, pixels, !art.isNull()));
    }
    QPixmap face = kept ? *kept : QPixmap(pixels);
    if (!kept) {
        face.setDevicePixelRatio(ratio);
        face.fill(Qt::transparent);
        QPainter facePainter(&face);
        paintCardFace(facePainter, {QPointF(), face.deviceIndependentSize()}, card, art);
        facePainter.end();
        m_faces.insert(faceKey(card, pixels, !art.isNull()), new QPixmap(face),
                       qsizetype{4} * pixels.width() * pixels.height());
    }
    // On whole pixels, or the face would be blurred.
    const QPointF corner = area.center() - QRectF(QPointF(), face.deviceIndependentSize()).center();
    painter.save();
    painter.setRenderHint(QPainter::SmoothPixmapTransform);
    painter.drawPixmap(QPointF((corner * ratio).toPoint()) / ratio, face);
    painter.restore();
}

QImage FaceCache::picture(const Card& card)
{
    if (card.picture.isEmpty())
        return {};
    if (const QImage* kept = m_pictures.object(card.picture))
        return *kept;
    if (m_requested.contains(card.picture))
        return {};
    m_requested.append(card.picture);
    loadNext();
    return {};
}

void FaceCache::loadNext()
{
    if (m_loader.isRunning() || m_requested.isEmpty())
        return;
    // The latest request first: the earlier ones may have been scrolled away.
    const QString key = m_requested.last();
    m_loader.start([path = m_libraryPath, key](Progress& /*progress*/) { return readPicture(path, key); },
                   [this, key](const std::optional<QImage>& image) {
                       m_requested.removeOne(key);
                       loadNext();
                       if (!image)
                           return;
                       m_pictures.insert(key, new QImage(*image), image->sizeInBytes());
                       emit pictureArrived();
                   });
}

} // namespace everzone
