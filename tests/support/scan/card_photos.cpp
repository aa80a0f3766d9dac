#include "tests/support/scan/card_photos.h"

#include <QBuffer>
#include <QPainter>

#include <cmath>

namespace everzone::test {
namespace {

/// The scene is laid out in millimetres.
constexpr QSizeF cardSize(63, 88);

QSizeF pitchOf(Arrangement arrangement, engine::Random& random)
{
    if (arrangement == Arrangement::Table)
        return {103, 108};
    const double gap = arrangement == Arrangement::Flatbed ? between(random, 0.8, 3) : between(random, 6, 9);
    return arrangement == Arrangement::Cropped ? cardSize : cardSize + QSizeF(gap, gap);
}

void paintGround(QPainter& painter, Ground ground, const QRectF& scene, engine::Random& random)
{
    static constexpr std::array<QRgb, 4> colours{0xe6e4de, 0x2a2a2e, 0x9a6c40, 0x2f5a48};
    const QColor colour =
        QColor(colours[size_t(ground)]).darker(ground == Ground::White ? 94 + random.below(20) : 65 + random.below(60));
    const QRectF all = scene.adjusted(-80, -80, 80, 80);
    painter.fillRect(all, colour);
    for (int streak = 0; streak < (ground == Ground::Wood ? 260 : 0); ++streak) {
        const QPointF from{between(random, all.left(), all.right()), between(random, all.top(), all.bottom())};
        const QColor grain = colour.darker(85 + random.below(50));
        painter.setPen(QPen(grain, between(random, 0.2, 1.5)));
        painter.drawLine(from, from + QPointF{between(random, 60, 260), between(random, 2, 8)});
    }
    for (int fleck = 0; fleck < (ground == Ground::Cloth ? int(all.width() * all.height() / 5) : 0); ++fleck) {
        const QPointF at{between(random, all.left(), all.right()), between(random, all.top(), all.bottom())};
        painter.fillRect(QRectF(at, QSizeF(0.9, 0.9)), colour.darker(75 + random.below(60)));
    }
}

void paintPockets(QPainter& painter, const QRectF& page, QSize grid, engine::Random& random)
{
    const int grey = 70 + random.below(150);
    const double seam = between(random, 0.4, 1.6);
    painter.setPen(QPen(QColor(grey, grey, grey + 5, 170), seam, random.below(3) == 0 ? Qt::DotLine : Qt::SolidLine));
    painter.setBrush(QColor(255, 255, 255, 16));
    painter.drawRect(page);
    for (int column = 1; column < grid.width(); ++column) {
        const double x = page.left() + page.width() * column / grid.width();
        painter.drawLine(QPointF(x, page.top()), QPointF(x, page.bottom()));
    }
    for (int row = 1; row < grid.height(); ++row) {
        const double y = page.top() + page.height() * row / grid.height();
        painter.drawLine(QPointF(page.left(), y), QPointF(page.right(), y));
    }
}

/// From the scene to the picture, through a camera that is neither level nor straight above.
QTransform cameraFor(const Shot& shot, const QRectF& scene, QSize picture, engine::Random& random)
{
    const QTransform flat = QTransform::fromScale(picture.width() / scene.width(), picture.height() / scene.height());
    if (shot.arrangement == Arrangement::Flatbed || shot.arrangement == Arrangement::Cropped)
        return flat;
    const QTransform lean{1, 0, between(random, -0.08, 0.08) / scene.width(),
                          0, 1, between(random, -0.14, 0.14) / scene.height(),
                          0, 0, 1};
    const double roll = between(random, -4, 4);
    const QPointF centre = scene.center();
    return QTransform::fromTranslate(-centre.x(), -centre.y()) * lean * QTransform().rotate(roll) *
           QTransform::fromTranslate(centre.x(), centre.y()) * flat;
}

QTransform placeOf(const Shot& shot, QPointF centre, engine::Random& random)
{
    double angle = shot.design == Design::Place ? 90 + 180 * random.below(2) : 0;
    double play = 0;
    switch (shot.arrangement) {
    case Arrangement::Table:
        angle += random.below(3) == 0 ? 90 * random.below(4) : 0;
        angle += between(random, -10, 10);
        play = 2;
        break;
    case Arrangement::Close:
        angle += between(random, -3, 3);
        break;
    case Arrangement::Binder:
        angle += between(random, -1, 1);
        play = 1.2;
        break;
    case Arrangement::Flatbed:
        angle += between(random, -0.3, 0.3);
        play = 0.1;
        break;
    case Arrangement::Cropped:
        break;
    }
    centre += QPointF{between(random, -play, play), between(random, -play, play)};
    return QTransform::fromTranslate(centre.x(), centre.y()).rotate(angle);
}

/// Uneven light, a patch of glare, a soft lens and a noisy sensor.
void spoil(QImage& picture, bool isScan, engine::Random& random)
{
    const QPointF anywhere{between(random, 0, picture.width()), between(random, 0, picture.height())};
    if (!isScan) {
        QPainter painter(&picture);
        QRadialGradient shade(anywhere, picture.height());
        shade.setColorAt(0, Qt::transparent);
        shade.setColorAt(1, QColor(20, 10, 0, 60 + random.below(70)));
        painter.fillRect(picture.rect(), shade);
        const QPointF spot{between(random, 0.2, 0.8) * picture.width(), between(random, 0.2, 0.8) * picture.height()};
        QRadialGradient glare(spot, between(random, 0.08, 0.2) * picture.height());
        glare.setColorAt(0, QColor(255, 255, 255, 90 + random.below(110)));
        glare.setColorAt(1, QColor(255, 255, 255, 0));
        painter.fillRect(picture.rect(), glare);
    }
    const double blur = 1 + between(random, 0.2, isScan ? 0.6 : 2) * picture.height() / 4000;
    const QSize size = picture.size();
    picture = picture.scaled(size / blur, Qt::IgnoreAspectRatio, Qt::SmoothTransformation)
                  .scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    const int noise = isScan ? 7 : 9 + random.below(14);
    for (int y = 0; y < picture.height(); ++y) {
        auto* row = reinterpret_cast<QRgb*>(picture.scanLine(y));
        for (int x = 0; x < picture.width(); ++x) {
            const int grain = random.below(noise) - noise / 2;
            const auto noisy = [&](int level) { return std::clamp(level + grain, 0, 255); };
            row[x] = qRgb(noisy(qRed(row[x])), noisy(qGreen(row[x])), noisy(qBlue(row[x])));
        }
    }
}

} // namespace

Photo takePhoto(const Shot& shot)
{
    engine::Random random(shot.seed);
    const bool isAlone = shot.arrangement == Arrangement::Close || shot.arrangement == Arrangement::Cropped;
    const bool isScan = shot.arrangement == Arrangement::Flatbed || shot.arrangement == Arrangement::Cropped;
    const QSize grid = isAlone ? QSize(1, 1) : shot.grid;
    const QSizeF pitch = pitchOf(shot.arrangement, random);
    QRectF page(0, 0, pitch.width() * grid.width(), pitch.height() * grid.height());
    QRectF scene = page;
    if (shot.arrangement != Arrangement::Cropped) {
        const QSizeF shape = page.width() > page.height() ? QSizeF(4, 3) : QSizeF(3, 4);
        scene.setSize(shape.scaled(page.size() * (isScan ? 1.08 : 1.18), Qt::KeepAspectRatioByExpanding));
        page.moveCenter(scene.center());
    }
    QImage picture(scene.size().scaled(shot.longestEdge, shot.longestEdge, Qt::KeepAspectRatio).toSize(),
                   QImage::Format_RGB32);
    const QTransform camera = cameraFor(shot, scene, picture.size(), random);
    QPainter painter(&picture);
    painter.setRenderHints(QPainter::Antialiasing | QPainter::SmoothPixmapTransform);
    painter.setTransform(camera);
    paintGround(painter, shot.ground, scene, random);

    const double shadow = between(random, 0.2, 1.2);
    const double softness = between(random, 0.05, 0.4);
    Photo photo;
    for (int card = 0; card < std::min(shot.cards, grid.width() * grid.height()); ++card) {
        const int row = card / grid.width();
        const QPointF centre =
            page.topLeft() + QPointF((card % grid.width() + 0.5) * pitch.width(), (row + 0.5) * pitch.height());
        const QTransform place = placeOf(shot, centre, random);
        const QSizeF size = shot.design == Design::Place ? cardSize.transposed() : cardSize;
        const QRectF box(QPointF(-size.width() / 2, -size.height() / 2), size);
        painter.setTransform(place * QTransform::fromTranslate(0.7 * shadow, shadow) * camera);
        painter.setPen(Qt::NoPen);
        painter.setBrush(QColor(0, 0, 0, 14));
        for (int spread = 0; spread < (isScan ? 0 : 5); ++spread)
            painter.drawRoundedRect(box.marginsAdded(QMarginsF() + softness * (spread - 1)), 3, 3);
        painter.setTransform(place * camera);
        ShownCard shown{scan::quadOf(box), shot.values.value(card, randomValues(shot.design, random))};
        for (QPointF& corner : shown.corners)
            corner = painter.transform().map(corner);
        const QImage face = printedCard(shot.design, shown.values, random);
        painter.drawImage(box, face.scaledToWidth(int(scan::sizeOf(shown.corners).width()), Qt::SmoothTransformation));
        photo.cards << shown;
    }
    painter.setTransform(camera);
    if (shot.arrangement == Arrangement::Binder)
        paintPockets(painter, page, grid, random);
    painter.end();

    spoil(picture, isScan, random);
    QBuffer file(&photo.jpeg);
    picture.save(&file, "jpeg", 60 + random.below(30));
    file.close();
    return photo;
}

double cornerError(const scan::Quad& found, const scan::Quad& truth)
{
    double worst = 0;
    for (int corner = 0; corner < 4; ++corner)
        worst = std::max(worst, scan::lengthOf(found[corner] - truth[corner]));
    return worst / scan::shortSideOf(truth);
}

} // namespace everzone::test
