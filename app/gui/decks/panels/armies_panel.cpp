#include "app/gui/decks/panels/armies_panel.h"

#include "app/gui/widgets/chart_view.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "core/base/fill.h"
#include "core/cards/card_words.h"
#include "core/decks/deck_stats.h"
#include "core/decks/typical_army.h"
#include "core/lab/chance_text.h"

#include <QBoxLayout>
#include <QLabel>
#include <QTreeWidget>

namespace everzone {

ArmiesPanel::ArmiesPanel(OpenDeck& deck)
    : DeckPanel(deck),
      m_chart(new ChartView("armies-chart")),
      m_table(makeFigureTable("armies-table", tr("Typical armies"),
                              {nameOf(Kind::Location), tr("Resources"), tr("Attack"), tr("Defence"), tr("Range")})),
      m_canFight(makeParagraph({}))
{
    m_canFight->setObjectName("can-fight");
    m_chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(makeParagraph(
        fill(tr("The strongest army that a first hand fields within each location's resources, with the leader and up "
                "to one support: the mean of %1 hands."),
             typicalHands),
        TextRole::Muted));
    layout->addWidget(m_chart, 4);
    layout->addWidget(m_table, 3);
    layout->addWidget(m_canFight);
}

void ArmiesPanel::refresh()
{
    const Deck& deck = openDeck().deck();
    const DeckStats stats = statsOf(deck, openDeck().catalogue());
    const QList<TypicalArmy> armies = typicalArmies(deck, openDeck().catalogue(), openDeck().format());
    BarChart chart{.title = tr("Typical armies"),
                   .series = {{tr("Attack"), {}, colours().bad},
                              {tr("Defence"), {}, colourOf(Race::Numan)},
                              {tr("Range"), {}, colours().good}},
                   .figure = Figure::Decimal};
    QList<QStringList> rows;
    for (const auto& [location, units] : stats.locations) {
        const TypicalArmy& army = armies[rows.size()];
        chart.categories << location->name.shown();
        rows << QStringList{location->name.shown(), QString::number(location->resources)};
        const std::array values{army.attack, army.defence, army.range};
        for (int index = 0; index < std::ssize(values); ++index) {
            chart.series[index].bars << Bar{values[index]};
            rows.last() << figureText(values[index], Figure::Decimal);
        }
    }
    m_chart->setChart(chart);
    setRows(m_table, rows);
    for (int row = 0; row < rows.size(); ++row) {
        const Terrain terrain = Terrain(stats.locations[row].location->terrain.toInt());
        m_table->topLevelItem(row)->setIcon(0, icon(idOf(terrain), colourOf(terrain)));
    }

    QStringList chances;
    for (const TerrainStats& each : stats.terrains)
        chances << fill("%1 %2", nameOf(each.terrain), chanceText(each.canFight));
    m_canFight->setText(rows.isEmpty()
                            ? tr("Add locations to see the armies that the deck fields there.")
                            : fill(tr("The first 10 cards hold a unit for: %1"), u'\n' + chances.join("  ·  ")));
}

} // namespace everzone
