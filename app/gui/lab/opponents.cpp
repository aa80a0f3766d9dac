#include "app/gui/lab/opponents.h"

#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"
#include "core/cards/card_words.h"
#include "core/decks/deck_search.h"
#include "core/decks/legality.h"

#include <QScrollBar>

namespace everzone {
namespace {

constexpr int usualOpponents = 6;
constexpr auto settingKey = "lab/opponents";

QStringList chosenIds(Workspace& workspace)
{
    if (const QString saved = workspace.setting(settingKey); !saved.isEmpty())
        return saved.split(',', Qt::SkipEmptyParts);
    QStringList ids;
    for (const Deck& deck : decksInUse(workspace.decks(), workspace.catalogue())) {
        if (ids.size() < usualOpponents && isLegal(deck, workspace.catalogue(), workspace.formatOf(deck)))
            ids << QString::number(deck.id);
    }
    return ids;
}

} // namespace

QList<Deck> opponentsOf(Workspace& workspace, qint64 deckId)
{
    const QStringList ids = chosenIds(workspace);
    QList<Deck> opponents;
    for (const Deck& deck : decksInUse(workspace.decks(), workspace.catalogue())) {
        if (deck.id != deckId && ids.contains(QString::number(deck.id)))
            opponents << deck;
    }
    return opponents;
}

void chooseOpponent(Workspace& workspace, qint64 opponentId, bool chosen)
{
    QStringList ids = chosenIds(workspace);
    ids.removeAll(QString::number(opponentId));
    if (chosen)
        ids << QString::number(opponentId);
    // The last comma tells a choice of none from no choice yet.
    workspace.setSetting(settingKey, ids.join(',') + ',');
}

OpponentList::OpponentList(Workspace& workspace) : m_workspace(workspace)
{
    setObjectName("opponents");
    setAccessibleName(tr("Opponents"));
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    connect(this, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        chooseOpponent(m_workspace, item->data(Qt::UserRole).toLongLong(), item->checkState() == Qt::Checked);
        emit choiceChanged();
    });
}

void OpponentList::setDeck(qint64 deckId)
{
    const QStringList ids = chosenIds(m_workspace);
    const int row = currentRow();
    const int scrolled = verticalScrollBar()->value();
    clear();
    for (const Deck& deck : decksInUse(m_workspace.decks(), m_workspace.catalogue())) {
        if (deck.id == deckId)
            continue;
        auto* item = new QListWidgetItem(deckIcon(deck, m_workspace.catalogue()), deck.name);
        item->setData(Qt::UserRole, deck.id);
        item->setCheckState(ids.contains(QString::number(deck.id)) ? Qt::Checked : Qt::Unchecked);
        addItem(item);
    }
    setCurrentRow(row, QItemSelectionModel::NoUpdate);
    verticalScrollBar()->setValue(scrolled);
}

QIcon deckIcon(const Deck& deck, const Catalogue& catalogue)
{
    const Race race = raceOf(deck, catalogue);
    return icon(race == Race::None ? "neutral" : idOf(race), colourOf(race));
}

} // namespace everzone
