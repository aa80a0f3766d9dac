#include "app/render/lab/study_reports.h"
#include "core/base/fill.h"

#include <QCoreApplication>
#include <QJsonArray>

#include <map>

namespace everzone::lab {
namespace {

struct CardUseWords {
    Q_DECLARE_TR_FUNCTIONS(CardUseWords)
};

/// What can become of a copy in hand.
QStringList fateNames()
{
    return {CardUseWords::tr("Active"), CardUseWords::tr("In reserve"), CardUseWords::tr("Useless")};
}

std::array<Estimate, 3> fatesOf(const CardTally& tally)
{
    const auto rate = [&tally](qint64 copies) { return rateOf(static_cast<double>(copies), tally.held); };
    return {rate(tally.active), rate(tally.inReserve()), rate(tally.useless)};
}

BarChart resourcesChart(const std::map<int, CardTally>& byResources)
{
    BarChart chart{CardUseWords::tr("What becomes of a card in hand"),
                   {},
                   {},
                   Figure::Percent,
                   CardUseWords::tr("Resources that it takes")};
    for (const QString& name : fateNames())
        chart.series << BarSeries{name};
    chart.series.last().colour = lightColours().bad;
    for (const auto& [resources, tally] : byResources) {
        chart.categories << QString::number(resources);
        auto series = chart.series.begin();
        for (const Estimate& fate : fatesOf(tally))
            (series++)->bars << barOf(fate);
    }
    return chart;
}

} // namespace

Report cardsReport(const Study& study, const Series& series, const CardUse& use)
{
    const Match& match = series.table(0);
    std::vector<int> places = match.players[0].deck;
    places.erase(std::ranges::unique(places).begin(), places.end());
    std::ranges::stable_sort(places, std::greater(), [&use](int place) { return fatesOf(use.cards[place])[0].value; });

    ReportTable table{CardUseWords::tr("Card by card"),
                      QStringList{CardUseWords::tr("Card"), CardUseWords::tr("Copies"), CardUseWords::tr("Drawn")} +
                          fateNames()};
    QJsonArray json;
    CardTally all;
    std::map<int, CardTally> byResources;
    for (const int place : places) {
        const Card& card = match.cards[place];
        const CardTally& tally = use.cards[place];
        const qint64 copies = std::ranges::count(match.players[0].deck, place);
        const Estimate drawn = rateOf(static_cast<double>(tally.battlesDrawn), use.battles);
        const auto [active, inReserve, useless] = fatesOf(tally);
        table.rows << QList<Cell>{card.name.shown(),  copies,          Measure{drawn}, Measure{active},
                                  Measure{inReserve}, Measure{useless}};
        json << QJsonObject{{"code", card.code},
                            {"copies", copies},
                            {"drawn", toJson(drawn)},
                            {"active", toJson(active)},
                            {"inReserve", toJson(inReserve)},
                            {"useless", toJson(useless)}};
        all += tally;
        byResources[card.resources] += tally;
    }

    Report report = reportOn(series.conditions(), study.conditions.matches * series.tableCount());
    report.title = study.opponents.isEmpty()
                       ? fill(CardUseWords::tr("The cards of %1 against a goldfish"), study.deck.name)
                       : fill(CardUseWords::tr("The cards of %1 against %n deck(s)", nullptr, series.tableCount()),
                              study.deck.name);
    report.summary = CardUseWords::tr("A card in hand is active if it joins an army, and useless if the terrain or the "
                                      "location's resources rule it out. Otherwise it stays in reserve.");
    for (const Estimate& fate : fatesOf(all))
        report.headlines << Headline{fateNames()[report.headlines.size()], {fate}};
    report.charts << resourcesChart(byResources);
    report.tables << table;
    report.notes << CardUseWords::tr("“Drawn” is the share of battles with at least one copy in the hand kept. The "
                                     "other columns are shares of the copies in those hands.");
    report.json["cards"] = json;
    return report;
}

void addCardEffects(Report& report, const Study& study, const QList<CardEffect>& effects)
{
    const bool isGoldfish = study.opponents.isEmpty();
    const Figure figure = isGoldfish ? Figure::Decimal : Figure::Percent;
    ReportTable table{isGoldfish ? CardUseWords::tr("Each card's effect on the damage")
                                 : CardUseWords::tr("Each card's effect on the score"),
                      {CardUseWords::tr("Card"), CardUseWords::tr("Copies"), CardUseWords::tr("All its copies"),
                       CardUseWords::tr("Per copy")}};
    QJsonArray json;
    for (const CardEffect& card : effects) {
        table.rows << QList<Cell>{card.name, qint64{card.copies}, Measure{card.effect, figure, true},
                                  Measure{card.perCopy(), figure, true}};
        json << QJsonObject{
            {"code", card.code}, {"copies", card.copies}, {isGoldfish ? "damage" : "score", toJson(card.effect)}};
    }
    report.tables << table;
    const QString method = isGoldfish ? CardUseWords::tr("A card's effect is the damage that the deck loses over a "
                                                         "whole match when all its copies are replaced by "
                                                         "cards that can never be played. Matches for each card: %1.")
                                      : CardUseWords::tr("A card's effect is the score that the deck loses when all "
                                                         "its copies are replaced by cards that can never "
                                                         "be played, or a location is left out. A card that others can "
                                                         "stand in for shows little. Matches for each card: %1.");
    report.notes << fill(method, currentLocale().toString(effects.first().effect.count));
    report.json["effects"] = json;
}

} // namespace everzone::lab
