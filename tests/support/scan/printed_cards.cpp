#include "tests/support/scan/printed_cards.h"

#include <QPainter>
#include <QPainterPath>

namespace everzone::test {
namespace {

using scan::Zone;

constexpr double dotsPerMm = 14;

enum class Badge { None, Disc, Box, Ring };

struct Look {
    const char* family;
    QColor border; ///< Invalid for none.
    QColor panel;
    QColor ink;
    Badge badge;
    QColor badgeColour;
    QColor digits;
    QRectF art;
    double cornerMm;
};

Look lookOf(Design design)
{
    switch (design) {
    case Design::Classic:
        return {"P052", 0x121212, 0xeadfc4, 0x201810, Badge::Disc, 0x7a1c1c, 0xffffff, {0.08, 0.14, 0.84, 0.43}, 3};
    case Design::Night:
        return {
            "URW Gothic", 0xf6f6f2, 0x1c2440, 0xf0ecd8, Badge::Box, 0xe8c850, 0x181818, {0.26, 0.15, 0.66, 0.48}, 3};
    case Design::Borderless:
        return {"Nimbus Sans Narrow", {}, 0x282024, 0xffffff, Badge::None, 0x282024, 0xffe070, {0, 0, 1, 1}, 3.5};
    case Design::Typed:
        return {"DejaVu Sans Mono",     0x2c6e49, 0xf8f8f0, 0x102040, Badge::Ring, 0x102040, 0x102040,
                {0.1, 0.27, 0.8, 0.36}, 0};
    case Design::Place:
        break;
    }
    return {"URW Bookman", 0x181410, 0xd8e4ec, 0x101820, Badge::Disc, 0xffffff, 0x101820, {0.06, 0.22, 0.5, 0.6}, 3};
}

QString pick(engine::Random& random, const char* choices)
{
    const QStringList all = QString::fromUtf8(choices).split('|');
    return all[random.below(int(all.size()))];
}

QColor anyColour(engine::Random& random, int lightest)
{
    const int hue = random.below(360);
    const int saturation = 60 + random.below(160);
    return QColor::fromHsv(hue, saturation, 40 + random.below(lightest - 40));
}

void paintArt(QPainter& painter, const QRectF& window, engine::Random& random)
{
    painter.save();
    painter.setClipRect(window, Qt::IntersectClip);
    QLinearGradient sky(window.topLeft(), window.bottomLeft());
    sky.setColorAt(0, anyColour(random, 255));
    sky.setColorAt(1, anyColour(random, 200));
    painter.fillRect(window, sky);
    const auto anywhere = [&] {
        return window.topLeft() + QPointF{between(random, 0, window.width()), between(random, 0, window.height())};
    };
    for (int shape = 0; shape < 16; ++shape) {
        painter.setBrush(anyColour(random, 255));
        const QRectF box{anywhere(), QSizeF{between(random, 20, 220), between(random, 20, 220)}};
        if (shape % 3 == 0)
            painter.drawPolygon(QPolygonF({anywhere(), anywhere(), anywhere()}));
        else if (shape % 5 == 0)
            painter.drawRect(box);
        else
            painter.drawEllipse(box);
    }
    painter.restore();
}

void paintValue(QPainter& painter, Design design, Zone zone, const QRectF& box, QString value)
{
    const Look look = lookOf(design);
    QFont font(look.family);
    font.setBold(zone == Zone::Name || scan::isNumber(zone));
    font.setItalic(design == Design::Place && !scan::isNumber(zone));
    font.setPixelSize(zone == Zone::Text ? int(2.5 * dotsPerMm) : int(0.62 * box.height()));
    painter.setPen(look.badge == Badge::Ring && scan::isNumber(zone) ? QPen(look.badgeColour, 5) : Qt::NoPen);
    if (scan::isNumber(zone)) {
        painter.setBrush(look.badge == Badge::Ring ? look.panel : look.badgeColour);
        if (look.badge == Badge::Disc || look.badge == Badge::Ring)
            painter.drawEllipse(box.center(), 0.52 * box.height(), 0.52 * box.height());
        else
            painter.drawRoundedRect(box, 8, 8);
        if (design == Design::Borderless && !value.startsWith('-') && zone != Zone::Resources)
            value.prepend('+');
    } else if (design == Design::Borderless || zone == Zone::Text) {
        painter.fillRect(box.adjusted(-8, -3, 8, 3),
                         design == Design::Borderless ? look.panel : look.panel.lighter(112));
    }
    while (zone != Zone::Text && QFontMetricsF(font).horizontalAdvance(value) > 0.94 * box.width())
        font.setPixelSize(font.pixelSize() - 1);
    painter.setFont(font);
    painter.setPen(scan::isNumber(zone) ? look.digits : look.ink);
    const bool isCentred = scan::isNumber(zone) || design == Design::Night;
    painter.drawText(box.adjusted(isCentred ? 0 : 8, 0, 0, 0),
                     (isCentred ? Qt::AlignHCenter : Qt::AlignLeft) | Qt::AlignVCenter | Qt::TextWordWrap, value);
}

} // namespace

double between(engine::Random& random, double low, double high)
{
    constexpr int steps = 1'000'000;
    return low + (high - low) * random.below(steps) / steps;
}

scan::Layout layoutOf(Design design)
{
    switch (design) {
    case Design::Classic:
        return {{Zone::Name, {0.08, 0.05, 0.69, 0.07}},    {Zone::Resources, {0.8, 0.045, 0.12, 0.08}},
                {Zone::Types, {0.08, 0.58, 0.6, 0.05}},    {Zone::Text, {0.09, 0.64, 0.82, 0.18}},
                {Zone::Attack, {0.08, 0.835, 0.14, 0.08}}, {Zone::Defence, {0.43, 0.835, 0.14, 0.08}},
                {Zone::Range, {0.78, 0.835, 0.14, 0.08}},  {Zone::Code, {0.08, 0.922, 0.3, 0.036}}};
    case Design::Night:
        return {{Zone::Name, {0.08, 0.055, 0.84, 0.075}}, {Zone::Resources, {0.08, 0.15, 0.14, 0.09}},
                {Zone::Attack, {0.08, 0.28, 0.14, 0.09}}, {Zone::Defence, {0.08, 0.41, 0.14, 0.09}},
                {Zone::Range, {0.08, 0.54, 0.14, 0.09}},  {Zone::Types, {0.15, 0.645, 0.7, 0.05}},
                {Zone::Text, {0.09, 0.71, 0.82, 0.19}},   {Zone::Code, {0.62, 0.912, 0.3, 0.04}}};
    case Design::Borderless:
        return {{Zone::Resources, {0.06, 0.04, 0.14, 0.1}}, {Zone::Name, {0.07, 0.62, 0.86, 0.08}},
                {Zone::Text, {0.07, 0.71, 0.86, 0.14}},     {Zone::Attack, {0.07, 0.87, 0.18, 0.08}},
                {Zone::Defence, {0.28, 0.87, 0.18, 0.08}},  {Zone::Code, {0.66, 0.9, 0.27, 0.045}}};
    case Design::Typed:
        return {{Zone::Code, {0.08, 0.05, 0.34, 0.04}},     {Zone::Name, {0.08, 0.095, 0.84, 0.06}},
                {Zone::Resources, {0.1, 0.17, 0.14, 0.08}}, {Zone::Attack, {0.32, 0.17, 0.14, 0.08}},
                {Zone::Defence, {0.54, 0.17, 0.14, 0.08}},  {Zone::Range, {0.76, 0.17, 0.14, 0.08}},
                {Zone::Types, {0.08, 0.645, 0.7, 0.045}},   {Zone::Text, {0.09, 0.71, 0.82, 0.23}}};
    case Design::Place:
        break;
    }
    return {{Zone::Name, {0.06, 0.08, 0.7, 0.11}},
            {Zone::Resources, {0.84, 0.07, 0.1, 0.13}},
            {Zone::Text, {0.59, 0.24, 0.35, 0.5}},
            {Zone::Turns, {0.84, 0.79, 0.1, 0.13}},
            {Zone::Code, {0.06, 0.86, 0.24, 0.06}}};
}

PrintedValues randomValues(Design design, engine::Random& random)
{
    PrintedValues values;
    for (const Zone zone : layoutOf(design).keys()) {
        if (!scan::isNumber(zone))
            continue;
        const int number = std::max(random.below(random.below(8) == 0 ? 21 : 10), zone == Zone::Turns ? 1 : 0);
        const bool isNegative = design == Design::Borderless && zone != Zone::Resources && random.below(3) == 0;
        values[zone] = QString::number(isNegative ? -number : number);
    }
    QString name =
        pick(random, "Fante|Corazzata|Sciame|Vedetta|Incrociatore|Golem|Artigliere|Idra|Sonda|Baluardo|Unità|"
                     "Predone|Regina|Cacciatore|Nebulosa|Zanna|Quartiere|Oracolo") +
        ' ';
    name += pick(random, "orbitale|dell'Alba|di Kharzul|d'élite|abissale|del Vuoto|Xyrr|senza pietà|di ferro|Vega|"
                         "delle dune|fantasma|Omega|di Thuun|ribelle|della città");
    values[Zone::Name] = design == Design::Borderless ? name.toUpper() : name;
    values[Zone::Code] = pick(random, "EZ-|NUM-|SL-|UT-B");
    values[Zone::Code] += QString::number(1 + random.below(320)).rightJustified(3, '0');
    values[Zone::Types] = pick(random, "Fanteria|Drone|Veicolo, Corazzato|Nave|Bestia, Volante|Macchina");
    values[Zone::Text] =
        pick(random, "Quando entra in gioco, pesca una carta.|Le altre unità della tua armata hanno 1 "
                     "punto di difesa in più.|Non può essere schierata nel primo turno di una battaglia "
                     "nello spazio.|Se cade, ogni avversario scarta due carte dalla propria mano.");
    values.removeIf([&](PrintedValues::iterator value) { return !layoutOf(design).contains(value.key()); });
    return values;
}

QImage printedCard(Design design, const PrintedValues& values, engine::Random& random)
{
    const Look look = lookOf(design);
    const QSize size = (QSizeF(63, 88) * dotsPerMm).toSize();
    QImage face(design == Design::Place ? size.transposed() : size, QImage::Format_RGB32);
    const QTransform toDots = QTransform::fromScale(face.width(), face.height());
    QPainter painter(&face);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.fillRect(face.rect(), look.border);
    const double border = between(random, 1.8, 3.3) * dotsPerMm;
    painter.setBrush(look.panel);
    const double frameRadius = design == Design::Night ? 2 * dotsPerMm : 0;
    painter.drawRoundedRect(QRectF(face.rect()).adjusted(border, border, -border, -border), frameRadius, frameRadius);
    paintArt(painter, toDots.mapRect(look.art), random);
    for (const auto& [zone, value] : values.asKeyValueRange())
        paintValue(painter, design, zone, toDots.mapRect(layoutOf(design)[zone]), value);
    painter.end();

    QImage card(face.size(), QImage::Format_ARGB32_Premultiplied);
    card.fill(Qt::transparent);
    painter.begin(&card);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(face);
    const double radius = random.below(5) == 0 ? 0 : between(random, 0.7, 1.1) * look.cornerMm * dotsPerMm;
    painter.drawRoundedRect(card.rect(), radius, radius);
    painter.end();
    return card;
}

} // namespace everzone::test
