#include "app/render/documents/qr_code.h"

#include <QPainter>
#include <QPainterPath>

#include <qrcodegen.hpp>

namespace everzone {

std::optional<QrSymbol> QrSymbol::of(const QString& asciiText)
{
    using qrcodegen::QrCode;
    // A long text does without some error correction, so that its modules stay large enough for a phone.
    constexpr int longText = 600;
    std::optional<QrCode> code;
    try {
        code = QrCode::encodeText(asciiText.toLatin1().constData(),
                                  asciiText.size() > longText ? QrCode::Ecc::LOW : QrCode::Ecc::MEDIUM);
    } catch (const qrcodegen::data_too_long&) {
        return std::nullopt;
    }

    QrSymbol symbol;
    symbol.m_modulesAcross = code->getSize();
    for (int y = 0; y < code->getSize(); ++y) {
        for (int x = 0; x < code->getSize(); ++x) {
            if (code->getModule(x, y) && code->getModule(x - 1, y))
                symbol.m_runs.last().setRight(x);
            else if (code->getModule(x, y))
                symbol.m_runs.append({x, y, 1, 1});
        }
    }
    return symbol;
}

void QrSymbol::paint(QPainter& painter, const QRectF& square, Qt::GlobalColor ink) const
{
    // One shape, so that no viewer shows seams between the modules.
    QPainterPath path;
    path.setFillRule(Qt::WindingFill);
    for (const QRect& run : m_runs)
        path.addRect(run);
    painter.save();
    painter.translate(square.topLeft());
    painter.scale(square.width() / m_modulesAcross, square.height() / m_modulesAcross);
    painter.fillPath(path, ink);
    painter.restore();
}

} // namespace everzone
