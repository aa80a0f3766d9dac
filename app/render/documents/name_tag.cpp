#include "app/render/documents/name_tag.h"

#include "app/render/documents/block.h"
#include "app/render/documents/qr_code.h"

namespace everzone {

void addNameTag(Block& block, const QRectF& square, const QString& player)
{
    constexpr int longestContents = 150;
    constexpr int quietModules = 2;
    const QByteArray contents = player.simplified().toUtf8().toPercentEncoding(" '");
    const auto symbol = QrSymbol::of(QString::fromLatin1(contents));
    if (!symbol || contents.isEmpty() || contents.size() > longestContents)
        return;
    const double rim = square.width() * quietModules / (symbol->modulesAcross() + 2 * quietModules);
    block.addBox(square, Qt::transparent, Qt::black, rim);
    block.addDrawing(square.bottom(), [symbol, area = square.adjusted(rim, rim, -rim, -rim)](QPainter& painter) {
        symbol->paint(painter, area, Qt::white);
    });
}

QString nameInTag(const QByteArray& contents)
{
    return QString::fromUtf8(QByteArray::fromPercentEncoding(contents)).simplified();
}

} // namespace everzone
