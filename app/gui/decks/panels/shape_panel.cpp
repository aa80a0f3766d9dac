#include "app/gui/decks/panels/shape_panel.h"

#include "app/gui/widgets/chart_view.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "core/base/fill.h"
#include "core/cards/card_words.h"
#include "core/decks/deck_stats.h"

#include <QBoxLayout>
#include <QLabel>

namespace everzone {
namespace {

BarChart curveChart(const DeckStats& stats)
{
    BarChart chart{.title =
                       fill(ShapePanel::tr("Resources: mean %1"), figureText(stats.meanResources, Figure::Decimal)),
                   .series = {{fill("%1 %2", pluralNameOf(Kind::Unit), stats.units), {}, colours().accent},
                              {fill("%1 %2", pluralNameOf(Kind::Support), stats.supports), {}, colours().warning}}};
    for (const CurveStep& step : stats.curve) {
        chart.categories << QString::number(step.resources);
        chart.series[0].bars << Bar{double(step.units)};
        chart.series[1].bars << Bar{double(step.supports)};
    }
    return chart;
}

BarChart terrainChart(const DeckStats& stats)
{
    BarChart chart{.title = ShapePanel::tr("Terrain coverage"),
                   .series = {{pluralNameOf(Kind::Unit), {}, colours().accent},
                              {ShapePanel::tr("Your battles"), {}, colours().mutedText}},
                   .figure = Figure::Percent};
    for (const TerrainStats& each : stats.terrains) {
        chart.categories << nameOf(each.terrain);
        chart.series[0].bars << Bar{each.unitShare};
        chart.series[1].bars << Bar{each.battleShare};
    }
    return chart;
}

} // namespace

ShapePanel::ShapePanel(OpenDeck& deck)
    : DeckPanel(deck),
      m_warnings(makeParagraph({}, TextRole::Warning)),
      m_curve(new ChartView("curve-chart")),
      m_terrains(new ChartView("terrain-chart")),
      m_hint(makeParagraph(tr("Add units to see the deck's resource curve and terrains."), TextRole::Muted))
{
    constexpr int leastChartHeight = 150;
    constexpr int mostChartHeight = 280;
    m_warnings->setObjectName("deck-warnings");
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_warnings);
    layout->addWidget(m_hint);
    // In a layout of their own, the charts ask a scroll area for just their least height.
    auto* charts = new QVBoxLayout;
    layout->addLayout(charts, 1);
    for (ChartView* chart : {m_curve, m_terrains}) {
        chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        chart->setMinimumSize(1, leastChartHeight);
        chart->setMaximumHeight(mostChartHeight);
        charts->addWidget(chart, 1);
    }
    layout->addStretch();
}

void ShapePanel::refresh()
{
    const DeckStats stats = statsOf(openDeck().deck(), openDeck().catalogue());
    m_warnings->setText(stats.warnings.join(u'\n'));
    m_warnings->setVisible(!stats.warnings.isEmpty());
    m_curve->setChart(curveChart(stats));
    m_terrains->setChart(terrainChart(stats));
    m_curve->setVisible(!stats.curve.isEmpty());
    m_terrains->setVisible(!stats.curve.isEmpty());
    m_hint->setVisible(stats.curve.isEmpty());
}

} // namespace everzone
