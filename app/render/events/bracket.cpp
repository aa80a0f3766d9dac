#include "app/render/events/bracket.h"

#include "app/render/icons.h"
#include "app/render/pdf.h"
#include "core/events/schedule.h"

#include <QPainter>

#include <bit>

namespace everzone {
namespace {

constexpr double matchWidth = 220;
constexpr double entrantHeight = 28;
constexpr double matchPitch = 2 * entrantHeight + 16;
constexpr double roundPitch = matchWidth + 44;
constexpr double roundHeadingHeight = 30;

void writeInBracket(QPainter& painter, const QRectF& area, const QString& text, const QColor& colour, bool isBold,
                    Qt::Alignment alignment = Qt::AlignLeft)
{
    constexpr double thirteenUnits = 3.7;
    const QFont font = documentFont(thirteenUnits, isBold ? QFont::Bold : QFont::Normal);
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(area, static_cast<int>(alignment | Qt::AlignVCenter),
                     QFontMetricsF(font).elidedText(text, Qt::ElideRight, area.width()));
}

void paintEntrant(QPainter& painter, const QRectF& line, const Bracket::Entrant& entrant, const Colours& palette)
{
    if (entrant.seed > 0) {
        writeInBracket(painter, {line.topLeft(), QSizeF(26, line.height())}, QString::number(entrant.seed),
                       palette.mutedText, false, Qt::AlignRight);
    }
    writeInBracket(painter, line.adjusted(36, 0, -26, 0), entrant.name,
                   entrant.hasLost ? palette.mutedText : palette.text, entrant.hasWon);
    if (entrant.hasWon)
        paintIcon(painter, {line.right() - 24, line.center().y() - 8, 16, 16}, "check", palette.good);
}

} // namespace

Bracket::Bracket(const events::Competition& competition)
{
    if (!competition.hasCutBegun())
        return;
    const int firstRound = competition.roundsBeforeCut() + 1;
    const auto width = std::bit_ceil(static_cast<unsigned>(competition.rounds[firstRound - 1].pairings.last().table));
    const double height = width * matchPitch;
    QHash<int, events::PlayerId> winners;
    for (int tables = static_cast<int>(width), round = firstRound; tables > 0; tables /= 2, ++round) {
        const auto earlier = std::exchange(winners, {});
        for (int table = 1; table <= tables; ++table) {
            const events::Pairing* paired =
                round <= competition.roundCount() ? competition.rounds[round - 1].atTable(table) : nullptr;
            const events::Pairing pairing =
                paired ? *paired : events::Pairing{table, earlier.value(2 * table - 1), earlier.value(2 * table)};
            winners[table] = pairing.winner();
            const auto entrant = [&](events::PlayerId id) {
                const events::Player* player = competition.player(id);
                if (!player)
                    return Entrant{paired ? resultOf(competition, pairing) : QString(), 0, false, true};
                const bool hasWon = pairing.winner() == id;
                return Entrant{player->shownName(), player->cutSeed, hasWon,
                               !hasWon && pairing.score != events::Score::Pending};
            };
            const QRectF box((round - firstRound) * roundPitch + 1,
                             roundHeadingHeight + height * (table - 0.5) / tables - entrantHeight, matchWidth,
                             2 * entrantHeight);
            m_matches.append({round, table, box, entrant(pairing.first), entrant(pairing.second)});
        }
        m_headings += roundName(competition, round);
    }
    m_winner = competition.nameOf(winners.value(1));
    m_size = {m_matches.last().box.right() + roundPitch + 1, roundHeadingHeight + height};
}

void Bracket::paint(QPainter& painter, const Colours& palette) const
{
    if (isEmpty())
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    for (int column = 0; column < m_headings.size(); ++column) {
        writeInBracket(painter, {column * roundPitch, 0, matchWidth, roundHeadingHeight}, m_headings[column],
                       palette.mutedText, true, Qt::AlignHCenter);
    }
    for (const Match& match : m_matches) {
        const QPointF exit(match.box.right(), match.box.center().y());
        const double bend = exit.x() + (roundPitch - matchWidth) / 2;
        const double toNext = matchPitch / 2 * (1 << (match.round - m_matches.first().round));
        const double y = exit.y() + (&match == &m_matches.last() ? 0 : match.table % 2 == 1 ? toNext : -toNext);
        painter.setPen(QPen(palette.border, 1.5));
        painter.drawPolyline(QPolygonF({exit, {bend, exit.y()}, {bend, y}, {match.box.left() + roundPitch, y}}));
        painter.setBrush(palette.panel);
        painter.drawRoundedRect(match.box, 7, 7);
        painter.drawLine(QPointF(match.box.left(), exit.y()), exit);
        paintEntrant(painter, match.box.adjusted(0, 0, 0, -entrantHeight), match.first, palette);
        paintEntrant(painter, match.box.adjusted(0, entrantHeight, 0, 0), match.second, palette);
    }
    const QRectF podium = m_matches.last().box.adjusted(roundPitch, 6, roundPitch, -6);
    const QColor colour = m_winner.isEmpty() ? palette.border : palette.accent;
    painter.setPen(QPen(colour, 1.5));
    painter.setBrush(mixed(palette.panel, colour, 0.15));
    painter.drawRoundedRect(podium, 7, 7);
    paintIcon(painter, {podium.left() + 10, podium.center().y() - 11, 22, 22}, "tournament", colour);
    writeInBracket(painter, podium.adjusted(42, 0, -6, 0), m_winner, palette.text, true);
    painter.restore();
}

} // namespace everzone
