#include "app/gui/table/board/felt.h"

#include "app/gui/table/board/table_paint.h"
#include "app/gui/workspace/theme.h"
#include "app/render/icons.h"
#include "core/base/fill.h"
#include "core/cards/card_words.h"

#include <QPainter>

namespace everzone {

void paintFelt(QPainter& painter, const QRect& area, const Scene& scene, const TableLayout& layout)
{
    const auto terrain = static_cast<Terrain>(scene.location.terrain.toInt());
    const QColor tint = colourOf(terrain);
    const QRectF felt = QRectF(area).adjusted(0.5, 0.5, -0.5, -0.5);
    QRadialGradient light(QRectF(layout.middle).center(), area.width() * 0.62);
    light.setStops({{0, mixed(colours().window, tint, 0.24)}, {1, mixed(colours().window, tint, 0.06)}});
    paintRounded(painter, felt, 14, light, QPen(mixed(colours().border, tint, 0.35), 1));

    for (int seat = 0; seat < std::ssize(scene.seats); ++seat) {
        const SceneSeat& shown = scene.seats[seat];
        const SeatPlaces& places = layout.seats[seat];
        paintRounded(painter, places.column, 11, translucent(colourOfSide(shown.side), 0.1));
        const QRectF mark = places.army - QMargins(0, 14, 0, 8);
        if (shown.bot == bots::BotKind::Goldfish)
            paintIcon(painter, mark, "goldfish", translucent(colourOfSide(shown.side), 0.45));
        else if (seat == scene.nearSeat && shown.counts.faceUp == 0)
            paintIcon(painter, mark, idOf(terrain), mixed(colours().window, tint, 0.33));
    }
    const QColor edge = scene.strikes.empty() ? translucent(tint, 0.25) : colours().warning;
    paintRounded(painter, QRectF(layout.middle).adjusted(0.5, 0.5, -0.5, -0.5), 10,
                 translucent(colours().panel, scene.strikes.empty() ? 0.4 : 0.92), QPen(edge, 1));

    for (int seat = 0; seat < std::ssize(scene.seats); ++seat) {
        for (const auto& [zone, caption] : layout.seats[seat].captions.asKeyValueRange())
            paintText(painter, caption + QMargins(6, 0, 6, 0),
                      fill(QStringLiteral("%1 · %2"), nameOf(zone), scene.seats[seat].countIn(zone)),
                      {11, colours().mutedText, false, Qt::AlignHCenter});
    }
}

} // namespace everzone
