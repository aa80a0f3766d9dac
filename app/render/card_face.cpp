#include "app/render/card_face.h"

#include "app/render/colours.h"
#include "app/render/icons.h"
#include "app/render/pictures/whole_card.h"
#include "core/cards/card_field.h"
#include "core/cards/card_words.h"
#include "core/cards/starter_set.h"

#include <QCoreApplication>
#include <QPainter>

#include <functional>

// A face is laid out in tenths of a millimetre: 630 by 880, or 880 by 630 for a location.
namespace everzone {
namespace {

struct CardFace {
    Q_DECLARE_TR_FUNCTIONS(CardFace)
};

constexpr double shortEdgeUnits = 630;
constexpr double margin = 22;
/// A face whose short edge has fewer pixels than this has no room for small print.
constexpr double smallPrintPixels = 215;

const QColor paleInk(0xf4f6fb);
const QColor paleMutedInk(0xb9c2d6);
const QColor plate(0x0d111c);
const QColor gold(0xffd978);

struct FaceFigure {
    QString icon;
    QString text;
    QColor colour;
};

struct Lettering {
    int size = 0;
    int smallest = 0;
    QColor colour;
    bool bold = false;
    bool italic = false;
    int flags = Qt::AlignLeft | Qt::AlignVCenter | Qt::TextWordWrap;
};

QColor frameColourOf(const Card& card)
{
    for (const Terrain terrain : allTerrains) {
        if (card.isLocation() && card.terrain.testFlag(terrain))
            return colourOf(terrain);
    }
    return colourOf(card.race);
}

QList<FaceFigure> figuresOf(const Card& card)
{
    const auto figure = [&](Field field, const QColor& colour) {
        return FaceFigure{idOf(field), shownText(card, field).replace(u'-', u'−'), colour};
    };
    if (card.isLocation())
        return {figure(Field::Resources, gold), figure(Field::Turns, paleMutedInk)};
    return {figure(Field::Attack, QColor(0xff8f7a)), figure(Field::Defence, QColor(0x86c5ff)),
            figure(Field::Range, QColor(0x8fe3a8))};
}

/// The printed text or, with none, what the card plays as.
QString rulesTextOf(const Card& card)
{
    return card.text.isEmpty() ? shownText(card, Field::Abilities) : card.text.shown();
}

/// On a small face this stands for the kind too, which the signed figures give away.
QString shortNameOf(Applies applies)
{
    if (applies == Applies::Enemy)
        return CardFace::tr("Enemy");
    return applies == Applies::Each ? CardFace::tr("Per unit") : nameOf(Kind::Support);
}

class FacePainter {
public:
    FacePainter(QPainter& painter, const Card& card, bool isSmall, bool savesInk = false)
        : m_painter(painter),
          m_card(card),
          m_isSmall(isSmall),
          m_savesInk(savesInk),
          m_frame(frameColourOf(card)),
          m_ink(savesInk ? Qt::black : paleInk),
          m_mutedInk(savesInk ? Qt::darkGray : paleMutedInk)
    {
    }

    void paint(const QImage& picture)
    {
        const QRectF face(QPointF(), faceSize(m_card, shortEdgeUnits));
        paintFrame(face);
        m_free = face - QMarginsF(margin, margin, margin, margin);
        const bool isUpright = !m_card.isLocation();
        paintTitle(takeTop(m_isSmall ? (isUpright ? 158 : 140) : 104));
        if (!m_isSmall)
            paintFooter(takeBottom(40));
        paintFigures(takeBottom(m_isSmall ? 140 : 96));
        if (!m_isSmall)
            paintSmallPrint(rulesTextOf(m_card));
        if (!m_card.types.isEmpty() || !m_card.rarity.isEmpty())
            paintTypeLine(takeBottom(m_isSmall ? 70 : 44));
        if (isUpright)
            paintKindLine(takeBottom(m_isSmall ? 92 : 58));
        if (m_savesInk)
            paintWatermark(m_free);
        else
            paintCardArt(m_painter, m_free, m_card, picture);
    }

    void paintValues()
    {
        m_free = {QPointF(), faceSize(m_card, shortEdgeUnits)};
        const QRectF strip = takeBottom(140);
        fillRounded(strip, 32, plate);
        paintFigures(strip);
        paintBadge({14, 14, 122, 122});
    }

private:
    QRectF takeTop(double height)
    {
        m_free.setTop(m_free.top() + height);
        return {m_free.left(), m_free.top() - height, m_free.width(), height};
    }

    QRectF takeBottom(double height)
    {
        m_free.setBottom(m_free.bottom() - height);
        return {m_free.left(), m_free.bottom(), m_free.width(), height};
    }

    void fillRounded(const QRectF& area, double radius, const QBrush& brush)
    {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(brush);
        m_painter.drawRoundedRect(area, radius, radius);
    }

    /// A coloured ground; only its outline where ink is saved.
    void paintGround(const QRectF& area, double radius, const QColor& colour)
    {
        if (!m_savesInk)
            return fillRounded(area, radius, colour);
        m_painter.setPen(QPen(translucent(colour.darker(150), 1), 2.5));
        m_painter.setBrush(Qt::NoBrush);
        m_painter.drawRoundedRect(area, radius, radius);
    }

    void paintWatermark(const QRectF& area)
    {
        const double edge = std::min(area.height(), 200.0);
        paintIcon(m_painter, {area.center() - QPointF(edge, edge) / 2, QSizeF(edge, edge)}, idOf(m_card.kind),
                  mixed(m_frame, Qt::white, 0.55));
    }

    /// Shrinks the letters until the text fits, and then shortens the text.
    void write(const QRectF& area, QString text, const Lettering& lettering)
    {
        QFont font;
        font.setHintingPreference(QFont::PreferNoHinting);
        font.setBold(lettering.bold);
        font.setItalic(lettering.italic);
        // With no pen, a painter measures every text as empty.
        m_painter.setPen(lettering.colour);
        int flags = lettering.flags;
        const auto fits = [&](const QString& tried) {
            m_painter.setFont(font);
            const QRectF needed = m_painter.boundingRect(area, flags, tried);
            return needed.width() <= area.width() + 1 && needed.height() <= area.height() + 1;
        };
        font.setPixelSize(lettering.size);
        while (!fits(text) && font.pixelSize() > lettering.smallest)
            font.setPixelSize(std::max(lettering.smallest, font.pixelSize() * 9 / 10));
        if (!fits(text))
            flags |= Qt::TextWrapAnywhere;
        while (!fits(text) && text.size() > 2)
            text = text.left(text.size() * 9 / 10 - 1).trimmed() + u'…';
        m_painter.drawText(area, flags, text);
    }

    void paintFrame(const QRectF& face)
    {
        const QRectF inner = face - QMarginsF(margin, margin, margin, margin);
        if (m_savesInk) {
            paintGround(face - QMarginsF(2, 2, 2, 2), 32, m_frame);
            if (m_card.kind == Kind::Leader)
                paintGround(inner + QMarginsF(8, 8, 8, 8), 22, gold);
            return;
        }
        QLinearGradient metal(face.topLeft(), face.bottomRight());
        metal.setStops({{0, mixed(m_frame, Qt::white, 0.2)}, {0.5, m_frame}, {1, mixed(m_frame, plate, 0.4)}});
        fillRounded(face, 32, metal);
        if (m_card.kind == Kind::Leader)
            fillRounded(inner + QMarginsF(8, 8, 8, 8), 22, gold);
        fillRounded(inner, 16, mixed(plate, m_frame, 0.1));
    }

    /// What the card takes or, for a location, its terrain.
    void paintBadge(const QRectF& badge)
    {
        const double edge = badge.width();
        if (m_card.isLocation()) {
            paintGround(badge, edge / 2, m_frame);
            paintIcon(m_painter, badge - QMarginsF(1, 1, 1, 1) * edge * 0.17, idsOf(m_card.terrain).value(0), plate);
        } else {
            paintGround(badge, edge * 0.26, gold);
            paintIcon(m_painter, {badge.left() + edge * 0.02, badge.top(), edge * 0.36, edge}, "resources", plate);
            write(badge.adjusted(edge * 0.33, 0, -edge * 0.05, 0), shownText(m_card, Field::Resources),
                  {qRound(edge * 0.72), 20, plate, true, false, Qt::AlignCenter});
        }
    }

    void paintTitle(const QRectF& area)
    {
        const double edge = m_isSmall ? 122 : 80;
        const QRectF badge(area.left() + 14, area.center().y() - edge / 2, edge, edge);
        paintBadge(badge);
        const double inset = m_isSmall ? 2 : 7;
        write({QPointF(badge.right() + 18, area.top() + inset), area.bottomRight() - QPointF(10, inset)},
              m_card.name.shown().simplified(), {m_isSmall ? 62 : 42, m_isSmall ? 42 : 26, m_ink, true});
    }

    QString kindText() const
    {
        if (m_card.kind == Kind::Support)
            return m_isSmall ? shortNameOf(m_card.applies) : nameOf(m_card.kind) + " · " + nameOf(m_card.applies);
        if (m_card.isLocation())
            return nameOf(m_card.kind) + " · " + nameOf(m_card.terrain);
        return m_isSmall ? nameOf(m_card.kind) : nameOf(m_card.kind) + " · " + nameOf(m_card.race);
    }

    /// All three terrains keep their place, so that a missing one shows at a glance.
    void paintKindLine(const QRectF& area)
    {
        if (m_savesInk)
            paintGround(area, 10, m_frame);
        else
            m_painter.fillRect(area, mixed(plate, m_frame, 0.38));
        const double edge = area.height() * 0.76;
        QRectF slot(area.right() - 12 - 3 * (edge + 6), area.center().y() - edge / 2, edge, edge);
        const QRectF raceSlot(area.left() + 14, slot.top(), edge, edge);
        paintIcon(m_painter, raceSlot, idOf(m_card.race), m_ink);
        write({QPointF(raceSlot.right() + 10, area.top()), QPointF(slot.left() - 6, area.bottom())}, kindText(),
              {m_isSmall ? 52 : 30, 20, m_card.kind == Kind::Leader && !m_savesInk ? gold : m_ink, false, false,
               Qt::AlignVCenter});
        for (const Terrain terrain : allTerrains) {
            const bool fights = m_card.terrain.testFlag(terrain);
            const QColor idle = m_savesInk ? QColor(Qt::white) : translucent(plate, 0.45);
            paintGround(slot, edge * 0.24, fights ? mixed(colourOf(terrain), Qt::white, 0.3) : idle);
            if (fights)
                paintIcon(m_painter, slot - QMarginsF(1, 1, 1, 1) * edge * 0.1, idOf(terrain), plate);
            slot.translate(edge + 6, 0);
        }
    }

    void paintTypeLine(const QRectF& area)
    {
        const QRectF room = area - QMarginsF(22, 2, 22, 0);
        const double typesShare = m_card.types.isEmpty() ? 0 : m_card.rarity.isEmpty() ? 1 : 0.64;
        const int size = m_isSmall ? 50 : 28;
        write({room.topLeft(), QSizeF(room.width() * typesShare, room.height())}, m_card.types.join(", "),
              {size, size * 2 / 3, m_ink, true, false, Qt::AlignVCenter});
        write(room.adjusted(room.width() * typesShare + 8, 0, 0, 0), m_card.rarity,
              {size, size * 2 / 3, m_savesInk ? m_mutedInk : gold, false, false, Qt::AlignVCenter | Qt::AlignRight});
    }

    void paintSmallPrint(const QString& text)
    {
        // A long text takes room from the art.
        const double forText =
            text.isEmpty() ? 0 : std::clamp(double(text.size()) / 2, 70.0, m_card.isLocation() ? 130.0 : 260.0);
        QRectF room = takeBottom((m_card.isLocation() ? 86 : 132) + forText) - QMarginsF(22, 8, 22, 4);
        if (!text.isEmpty()) {
            const double share = m_card.flavour.isEmpty() ? 1 : 0.66;
            write({room.topLeft(), QSizeF(room.width(), room.height() * share)}, text, {29, 19, m_ink});
            room.setTop(room.top() + room.height() * share);
        }
        if (!m_card.flavour.isEmpty())
            write(room, m_card.flavour.shown(), {28, 18, m_mutedInk, false, true, Qt::AlignCenter | Qt::TextWordWrap});
    }

    void paintFigures(const QRectF& area)
    {
        const QList<FaceFigure> figures = figuresOf(m_card);
        const QRectF row = area - QMarginsF(8, 12, 8, m_isSmall ? 12 : 4);
        const double width = row.width() / static_cast<double>(figures.size());
        QRectF cell(row.left() + 4, row.top(), width - 8, row.height());
        for (const FaceFigure& figure : figures) {
            const bool isIdle = m_card.kind == Kind::Support && figure.text == "0";
            paintGround(cell, 16, translucent(figure.colour, isIdle ? 0.05 : 0.16));
            const double edge = cell.height() * (m_isSmall && figure.text.size() > 1 ? 0.46 : 0.58);
            const QRectF content = cell - QMarginsF(1, 0, 1, 0) * std::max(6.0, (cell.width() - 190) / 2);
            const double opacity = isIdle ? 0.35 : 1;
            paintIcon(m_painter, {content.left() + 4, cell.top(), edge, cell.height()}, figure.icon,
                      translucent(m_savesInk ? figure.colour.darker(170) : figure.colour, opacity));
            write(content.adjusted(edge + 8, 0, -2, 0), figure.text,
                  {qRound(cell.height() * 0.76), 24, translucent(m_ink, opacity), true, false, Qt::AlignCenter});
            cell.translate(width, 0);
        }
    }

    void paintFooter(const QRectF& area)
    {
        const QRectF room = area - QMarginsF(18, 0, 18, 2);
        const QString code = m_card.isLocation() ? m_card.code + " · " + kindText() : m_card.code;
        const QString set = isUnofficialSet(m_card.set) ? CardFace::tr("Unofficial card") : m_card.set;
        write(room.adjusted(0, 0, -room.width() * 0.45, 0), code, {22, 16, m_mutedInk, false, false, Qt::AlignVCenter});
        write(room.adjusted(room.width() * 0.55, 0, 0, 0), set,
              {22, 16, m_mutedInk, false, false, Qt::AlignVCenter | Qt::AlignRight});
    }

    QPainter& m_painter;
    const Card& m_card;
    bool m_isSmall;
    bool m_savesInk;
    QColor m_frame;
    QColor m_ink;
    QColor m_mutedInk;
    QRectF m_free;
};

/// Calls `paint` with the painter set to the face's units, as large as fits in the middle of the area.
void inFaceUnits(QPainter& painter, const QRectF& area, const Card& card,
                 const std::function<void(bool isSmall)>& paint)
{
    const QSizeF units = faceSize(card, shortEdgeUnits);
    const double scale = std::min(area.width() / units.width(), area.height() / units.height());
    if (scale <= 0)
        return;
    painter.save();
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    painter.translate(area.center());
    painter.scale(scale, scale);
    painter.translate(-units.width() / 2, -units.height() / 2);
    const double pixels =
        painter.deviceTransform().map(QLineF(0, 0, shortEdgeUnits, 0)).length() / painter.device()->devicePixelRatio();
    paint(pixels < smallPrintPixels);
    painter.restore();
}

} // namespace

QSizeF faceSize(const Card& card, double shortEdge)
{
    const QSizeF upright = cardSizeMm * (shortEdge / cardSizeMm.width());
    return card.isLocation() ? upright.transposed() : upright;
}

void paintCardFace(QPainter& painter, const QRectF& area, const Card& card, const QImage& picture)
{
    inFaceUnits(painter, area, card, [&](bool isSmall) {
        if (card.wholePicture && !picture.isNull())
            paintWholeCard(painter, {QPointF(), faceSize(card, shortEdgeUnits)}, picture);
        else
            FacePainter(painter, card, isSmall).paint(picture);
    });
}

void paintInkSavingFace(QPainter& painter, const QRectF& area, const Card& card)
{
    inFaceUnits(painter, area, card, [&](bool isSmall) { FacePainter(painter, card, isSmall, true).paint({}); });
}

void paintCardValues(QPainter& painter, const QRectF& area, const Card& card)
{
    inFaceUnits(painter, area, card, [&](bool) { FacePainter(painter, card, true).paintValues(); });
}

} // namespace everzone
