#include "app/gui/events/roster_model.h"

#include "app/gui/workspace/theme.h"
#include "core/cards/card_words.h"

#include <QCollator>
#include <QFontDatabase>

#include <algorithm>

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
    default:
        return nameOf(entry.verdict);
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

void RosterModel::setRoster(const Roster& roster, const events::Competition& competition)
{
    QCollator collator(currentLocale());
    collator.setNumericMode(true);
    QList<events::Player> listless = competition.players;
    listless.removeIf([](const events::Player& player) { return !player.listIds.isEmpty(); });
    std::ranges::sort(listless, collator, &events::Player::name);

    beginResetModel();
    m_competition = competition;
    m_roster.clear();
    m_players.clear();
    for (auto entry = roster.begin(); entry != roster.end() || !listless.isEmpty();) {
        if (entry == roster.end() ||
            (!listless.isEmpty() && entry->listNumber == 1 && collator(listless.first().name, entry->list.player))) {
            m_roster.append({{.player = listless.first().name}});
            m_players += listless.takeFirst().id;
        } else {
            const events::Player* owner = competition.ownerOf(entry->list.id);
            m_players += owner ? owner->id : events::nobody;
            m_roster += *entry++;
        }
    }
    endResetModel();
}

QString RosterModel::notesAt(int row) const
{
    const RosterEntry& entry = m_roster[row];
    QStringList notes;
    if (playerAt(row) && playerAt(row)->hasDropped)
        notes += tr("Dropped");
    if (entry.listsOfPlayer > 1)
        notes += entry.repeatNote();
    if (std::ranges::count(m_competition.mends, entry.list.id, &events::Mend::listId) > 0)
        notes += tr("Mended");
    return (notes + entry.reasons()).join(" · ");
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
    if (column == VerdictColumn && lacksList(index.row())) {
        return role == Qt::DisplayRole      ? QVariant(tr("No list"))
               : role == Qt::DecorationRole ? QVariant(icon("person", colours().mutedText))
               : role == Qt::ForegroundRole ? QVariant(colours().mutedText)
                                            : QVariant();
    }
    if (role == Qt::DisplayRole)
        return column == NotesColumn ? notesAt(index.row()) : textOf(entry, column);
    if (role == Qt::FontRole && column == PlayerColumn && playerAt(index.row())) {
        QFont font;
        font.setStrikeOut(playerAt(index.row())->hasDropped);
        return font;
    }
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
    if (lacksList(index.row()))
        emit walkInRenameRequested(m_players[index.row()], value.toString());
    else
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
