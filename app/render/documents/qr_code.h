#pragma once

#include <QList>
#include <QRectF>

#include <optional>

class QPainter;

namespace everzone {

/// A QR code as vector shapes.
class QrSymbol {
public:
    /// Nothing if the text is too long for any QR code.
    static std::optional<QrSymbol> of(const QString& asciiText);

    int modulesAcross() const { return m_modulesAcross; }

    /// Fills the square. The caller leaves a margin of the opposite shade around it.
    void paint(QPainter& painter, const QRectF& square, Qt::GlobalColor ink = Qt::black) const;

private:
    QList<QRect> m_runs;
    int m_modulesAcross = 0;
};

} // namespace everzone
