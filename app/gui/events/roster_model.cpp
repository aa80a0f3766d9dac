#include "app/gui/events/roster_model.h"

#include "app/gui/workspace/theme.h"
#include "core/cards/card_words.h"

#include <QFontDatabase>

namespace everzone {
namespace {

QString textOf(const RosterEntry& entry, int column)
{
    switch (column) {
    case RosterModel::PlayerColumn:
        return entry.shownPlayer();
    case RosterModel::RaceColumn:
        return entry.raceName();
    case RosterModel::FingerprintColumn:
        return entry.fingerprint;
    case RosterModel::VerdictColumn:
        return nameOf(entry.verdict);
    default:
        return (entry.listsOfPlayer > 1 ? QStringList{entry.repeatNote()} + entry.reasons() : entry.reasons())
            .join(" · ");
    }
}

QVariant iconIn(const RosterEntry& entry, int column)
{
    if (column == RosterModel::RaceColumn && entry.race != Race::None)
        return icon(idOf(entry.race), colourOf(entry.race));
    if (column == RosterModel::VerdictColumn)
        return iconOf(entry.verdict);
    if (column == RosterModel::NotesColumn && entry.listsOfPlayer > 1)
        return icon("copy", colours().warning);
    return {};
}

} // namespace

void RosterModel::setRoster(const Roster& roster)
{
    beginResetModel();
    m_roster = roster;
    endResetModel();
}

int RosterModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_roster.size());
}

int RosterModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : ColumnCount;
}

QVariant RosterModel::data(const QModelIndex& index, int role) const
{
    const RosterEntry& entry = m_roster[index.row()];
    const int column = index.column();
    if (role == Qt::DisplayRole)
        return textOf(entry, column);
    if (role == Qt::EditRole)
        return entry.list.player;
    if (role == Qt::DecorationRole)
        return iconIn(entry, column);
    if (role == Qt::FontRole && column == FingerprintColumn)
        return QFontDatabase::systemFont(QFontDatabase::FixedFont);
    if (role == Qt::ForegroundRole && column == VerdictColumn)
        return colourOf(entry.verdict);
    if (role == Qt::ForegroundRole && column == NotesColumn)
        return entry.listsOfPlayer > 1 ? colours().warning : colours().mutedText;
    return {};
}

QVariant RosterModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Player"), tr("Race"), tr("Fingerprint"), tr("Verdict"), tr("Notes")}.value(section);
}

Qt::ItemFlags RosterModel::flags(const QModelIndex& index) const
{
    return QAbstractTableModel::flags(index).setFlag(Qt::ItemIsEditable, index.column() == PlayerColumn);
}

bool RosterModel::setData(const QModelIndex& index, const QVariant& value, int /*role*/)
{
    emit renameRequested(m_roster[index.row()].list, value.toString());
    return true;
}

QColor colourOf(Verdict verdict)
{
    return verdict == Verdict::Legal ? colours().good : verdict == Verdict::Illegal ? colours().bad : colours().warning;
}

QIcon iconOf(Verdict verdict)
{
    return icon(verdict == Verdict::Legal     ? "check"
                : verdict == Verdict::Illegal ? "error"
                                              : "warning",
                colourOf(verdict));
}

} // namespace everzone
