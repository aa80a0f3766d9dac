#include "app/gui/table/start/match_list.h"

#include "app/gui/table/board/table_paint.h"
#include "app/gui/workspace/theme.h"
#include "app/render/icons.h"
#include "core/base/fill.h"

#include <QPainter>
#include <QStyledItemDelegate>

namespace everzone {

namespace {

QString playersOf(const MatchSummary& match)
{
    QStringList others;
    for (const MatchSummary::Seat& seat : match.seats.mid(1))
        others << seat.name;
    return fill(others.size() == 1 ? MatchList::tr("%1 against %2") : QStringLiteral("%1, %2"),
                match.seats.first().name, others.join(QStringLiteral(", ")));
}

QString standingOf(const MatchSummary& match)
{
    QStringList points;
    QStringList winners;
    for (const MatchSummary::Seat& seat : match.seats) {
        points << QString::number(seat.points);
        if (seat.outcome == Outcome::Win)
            winners << seat.name;
    }
    QString state = winners.isEmpty() ? MatchList::tr("Draw", "nobody won")
                                      : fill(MatchList::tr("Won by %1"), winners.join(QStringLiteral(", ")));
    if (!match.finished)
        state = fill(MatchList::tr("In progress, battle %1"), match.battle);
    return fill(QStringLiteral("%1 · %2"), state, points.join(u'–'));
}

} // namespace

class MatchList::Painter : public QStyledItemDelegate {
public:
    explicit Painter(MatchList* list) : QStyledItemDelegate(list), m_list(list) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override
    {
        return {100, 66};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        const MatchSummary& match = m_list->m_summaries.at(index.row());
        const QRect row = option.rect.adjusted(2, 2, -2, -2);
        const QColor ink = match.finished ? colours().mutedText : colours().accent;
        painter->save();
        if (option.state.testFlag(QStyle::State_Selected))
            paintRounded(*painter, row, 8, mixed(colours().panel, colours().accent, 0.16));
        paintIcon(*painter, QRect(row.left() + 8, row.top(), 20, row.height()), match.finished ? "history" : "play",
                  ink);
        const auto line = [&](int top) { return QRect(row.left() + 38, row.top() + top, row.width() - 44, 18); };
        paintText(*painter, line(5), index.data().toString(), {13, colours().text, true});
        paintText(*painter, line(23), standingOf(match), {12, match.finished ? colours().text : ink});
        paintText(*painter, line(40), currentLocale().toString(match.playedAt, QLocale::ShortFormat),
                  {11, colours().mutedText});
        painter->restore();
    }

private:
    MatchList* m_list;
};

MatchList::MatchList()
{
    setObjectName("matches");
    setAccessibleName(tr("Matches"));
    setUniformItemSizes(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new Painter(this));
}

void MatchList::reload(const QList<MatchSummary>& summaries)
{
    clear();
    m_summaries = summaries;
    for (const MatchSummary& match : summaries)
        (new QListWidgetItem(playersOf(match), this))->setData(Qt::AccessibleDescriptionRole, standingOf(match));
    setCurrentRow(0);
}

const MatchSummary* MatchList::currentMatch() const
{
    return currentRow() < 0 ? nullptr : &m_summaries.at(currentRow());
}

} // namespace everzone
