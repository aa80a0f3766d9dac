#include "app/gui/events/rounds/bracket_view.h"

#include "app/gui/workspace/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace everzone {

BracketView::BracketView()
{
    setObjectName("bracket");
    setAccessibleName(tr("Top cut"));
}

void BracketView::showCompetition(const events::Competition& competition)
{
    constexpr double smallestScale = 0.85;
    m_bracket = Bracket(competition);
    setMinimumSize((m_bracket.size() * smallestScale).toSize());
    QStringList matches;
    for (const Bracket::Match& match : m_bracket.matches())
        matches += match.first.name + " – " + match.second.name;
    setAccessibleDescription(matches.join('\n'));
    update();
}

QTransform BracketView::placement() const
{
    constexpr double largestScale = 1.3;
    const QSizeF needed = m_bracket.size();
    const double scale = std::min({largestScale, width() / needed.width(), height() / needed.height()});
    return QTransform::fromTranslate((width() - needed.width() * scale) / 2, (height() - needed.height() * scale) / 2)
        .scale(scale, scale);
}

QRect BracketView::placeOf(const Bracket::Match& match) const
{
    return placement().mapRect(match.box).toRect();
}

void BracketView::paintEvent(QPaintEvent* /*event*/)
{
    if (m_bracket.isEmpty())
        return;
    QPainter painter(this);
    painter.setTransform(placement());
    m_bracket.paint(painter, colours());
}

void BracketView::mouseReleaseEvent(QMouseEvent* event)
{
    const auto found = std::ranges::find_if(
        m_bracket.matches(), [&](const Bracket::Match& match) { return placeOf(match).contains(event->pos()); });
    if (found != m_bracket.matches().end())
        emit matchClicked(found->round, found->table);
}

} // namespace everzone
