#pragma once

#include "app/gui/workspace/background.h"
#include "core/cards/card.h"

#include <QCache>
#include <QImage>
#include <QObject>
#include <QPixmap>

namespace everzone {

/// Card faces for the screen, drawn once per size. Pictures are read and decoded in the background.
class FaceCache : public QObject {
    Q_OBJECT

public:
    explicit FaceCache(QString libraryPath);
    ~FaceCache() override;

    /// Paints as paintCardFace() does. Until the card's picture has arrived it shows the emblem.
    void paint(QPainter& painter, const QRectF& area, const Card& card);

    /// The card's picture; null if it has none, or until pictureArrived().
    QImage picture(const Card& card);

signals:
    /// Whoever shows faces should repaint.
    void pictureArrived();

private:
    void loadNext();

    QString m_libraryPath;
    QCache<QString, QImage> m_pictures;
    QCache<size_t, QPixmap> m_faces;
    QStringList m_requested; ///< The latest last.
    BackgroundJob m_loader;
};

} // namespace everzone
