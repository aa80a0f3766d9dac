#include "app/gui/decks/panels/missing_panel.h"

#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/decks/missing_cards.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QToolButton>
#include <QTreeWidget>

namespace everzone {
namespace {

enum Column { CardColumn, NeededColumn, OwnedColumn, MissingColumn, OtherDecksColumn };

QString usesText(const QList<DeckUse>& uses)
{
    constexpr qsizetype mostNamed = 10;
    QStringList texts;
    for (const DeckUse& use : uses.mid(0, mostNamed))
        texts << fill("%1 ×%2", use.deckName, use.count);
    if (uses.size() > mostNamed)
        texts << MissingPanel::tr("and %n more", nullptr, int(uses.size() - mostNamed));
    return texts.join(", ");
}

} // namespace

MissingPanel::MissingPanel(OpenDeck& deck)
    : DeckPanel(deck),
      m_copy(
          makeAction(this, "copy-shopping-list", tr("Copy shopping list"), "copy", {}, [this] { copyShoppingList(); })),
      m_summary(makeParagraph({})),
      m_table(makeFigureTable("missing-table", tr("The deck's cards in the collection"),
                              {tr("Card"), tr("Needed"), tr("Owned"), tr("Missing"), tr("Also in")}))
{
    m_summary->setObjectName("missing-summary");
    constexpr int otherDecksWidth = 110;
    m_table->header()->setSectionResizeMode(OtherDecksColumn, QHeaderView::Interactive);
    m_table->setColumnWidth(OtherDecksColumn, otherDecksWidth);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_summary);
    layout->addWidget(m_table, 1);
    layout->addWidget(makeToolButton(m_copy, true), 0, Qt::AlignRight);
}

void MissingPanel::refresh()
{
    QList<CardNeed> needs = cardNeeds(openDeck().deck(), openDeck().workspace().decks(), openDeck().catalogue());
    std::ranges::stable_partition(needs, [](const CardNeed& need) { return need.missing > 0; });
    QList<QStringList> rows;
    for (const CardNeed& need : std::as_const(needs)) {
        rows << QStringList{need.entry.name, QString::number(need.entry.line.count),
                            QString::number(need.entry.card->owned),
                            need.missing > 0 ? QString::number(need.missing) : "–", usesText(need.otherDecks)};
    }
    setRows(m_table, rows);
    for (int row = 0; row < needs.size(); ++row) {
        QTreeWidgetItem* item = m_table->topLevelItem(row);
        item->setForeground(MissingColumn, needs[row].missing > 0 ? colours().bad : colours().mutedText);
        item->setForeground(OtherDecksColumn, needs[row].shared > 0 ? colours().warning : colours().mutedText);
    }

    const int missing = copiesMissing(needs);
    QStringList sentences{missing == 0 ? tr("You own every card of this deck.")
                                       : tr("Your collection lacks %n card(s) of this deck. Enter the copies that you "
                                            "own on the Cards page.",
                                            nullptr, missing)};
    if (const int shared = copiesShared(needs); shared > 0)
        sentences << tr("To play it, you would take %n card(s) from your other decks.", nullptr, shared);
    m_summary->setText(needs.isEmpty() ? tr("Add cards to see which of them you own.") : sentences.join(u' '));
}

void MissingPanel::copyShoppingList()
{
    const QList<CardNeed> needs = cardNeeds(openDeck().deck(), {}, openDeck().catalogue());
    const int missing = copiesMissing(needs);
    if (missing > 0)
        QGuiApplication::clipboard()->setText(shoppingList(needs));
    openDeck().workspace().notify(missing > 0 ? tr("Copied a list of %n missing card(s).", nullptr, missing)
                                              : tr("You own every card of this deck."));
}

} // namespace everzone
