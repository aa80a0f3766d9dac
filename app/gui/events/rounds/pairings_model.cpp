#include "app/gui/events/rounds/pairings_model.h"

#include "app/gui/workspace/theme.h"
#include "app/render/events/seats.h"
#include "core/cards/folding.h"
#include "core/events/schedule.h"

#include <QFont>

#include <algorithm>

namespace everzone {

void PairingsModel::setRound(const events::Competition& competition, int round)
{
    m_competition = competition;
    m_round = round;
    m_points = round > 0 ? pointsBeforeRound(competition, round) : decltype(m_points)();
    setSearch(m_search);
}

void PairingsModel::setSearch(const QString& typed)
{
    m_search = typed.trimmed();
    bool isNumber = false;
    const int table = m_search.toInt(&isNumber);
    beginResetModel();
    m_shown = m_competition.rounds.value(m_round - 1).pairings;
    m_shown.removeIf([&](const events::Pairing& pairing) {
        if (isNumber)
            return pairing.table != table || pairing.isBye();
        return !m_search.isEmpty() && !nameHasWords(m_competition.nameOf(pairing.first), m_search) &&
               !nameHasWords(m_competition.nameOf(pairing.second), m_search);
    });
    endResetModel();
}

int PairingsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

int PairingsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QString PairingsModel::textOf(const events::Pairing& pairing, int column) const
{
    if (column == TableColumn)
        return pairing.isBye() ? "–" : QString::number(pairing.table);
    if (column == ResultColumn) {
        const QString result =
            pairing.score == events::Score::Pending ? tr("Playing") : resultOf(m_competition, pairing);
        return isRematch(m_competition, m_round, pairing) ? result + " · " + tr("they have already met") : result;
    }
    const events::Player* player = m_competition.player(column < SecondColumn ? pairing.first : pairing.second);
    if (!player)
        return {};
    if (column == FirstPoints || column == SecondPoints)
        return QString::number(m_points[player->id]);
    return player->hasDropped ? player->shownName() + " · " + tr("dropped") : player->shownName();
}

QVariant PairingsModel::data(const QModelIndex& index, int role) const
{
    const events::Pairing& pairing = m_shown[index.row()];
    const int column = index.column();
    const bool isPending = pairing.score == events::Score::Pending;
    const bool isPoints = column == FirstPoints || column == SecondPoints;
    if (role == Qt::DisplayRole)
        return textOf(pairing, column);
    if (role == Qt::TextAlignmentRole && (isPoints || column == TableColumn))
        return int{Qt::AlignCenter};
    if (role == Qt::DecorationRole && column == ResultColumn)
        return isPending ? icon("turns", colours().warning) : icon("check", colours().good);
    if (role == Qt::ForegroundRole && (isPoints || (column == ResultColumn && isPending)))
        return colours().mutedText;
    if (role == Qt::FontRole) {
        QFont font;
        font.setBold(column == TableColumn || (column == FirstColumn && pairing.score == events::Score::FirstWins) ||
                     (column == SecondColumn && pairing.score == events::Score::SecondWins));
        return font;
    }
    return {};
}

QVariant PairingsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (role == Qt::TextAlignmentRole && section % 2 == 0)
        return int{Qt::AlignCenter};
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Table"), tr("Player"), tr("Points"), tr("Opponent"), tr("Points"), tr("Result")}.value(
        section);
}

bool nameHasWords(const QString& name, const QString& typed)
{
    const QString folded = fold(name);
    return std::ranges::all_of(fold(typed).split(' '), [&](const QString& word) { return folded.contains(word); });
}

} // namespace everzone
