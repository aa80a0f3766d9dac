#include "app/render/lab/study_reports.h"
#include "core/base/fill.h"
#include "core/cards/card_words.h"

#include <QCoreApplication>
#include <QJsonArray>

#include <numeric>

namespace everzone::lab {
namespace {

struct GoldfishWords {
    Q_DECLARE_TR_FUNCTIONS(GoldfishWords)
};

/// Later turns would crowd the charts.
constexpr int mostTurnsShown = 30;

Measure meanOf(const Sample& sample)
{
    return {sample.mean(), Figure::Decimal};
}

BarChart turnsChart(const GoldfishTally& tally)
{
    BarChart chart{GoldfishWords::tr("Turns to win"), {}, {{}}, Figure::Percent, GoldfishWords::tr("Combat turn")};
    const std::vector<qint64>& wins = tally.winsByTurn;
    const int shown = std::min(mostTurnsShown, static_cast<int>(wins.size()));
    for (int turn = 1; turn <= shown; ++turn) {
        const auto end = turn == shown ? wins.end() : wins.begin() + turn;
        chart.categories << QString::number(turn) + (end == wins.begin() + turn ? "" : "+");
        chart.series[0].bars << barOf(rateOf(std::accumulate(wins.begin() + turn - 1, end, 0.0), tally.matches));
    }
    if (tally.wins() < tally.matches) {
        chart.categories << GoldfishWords::tr("Never");
        chart.series[0].bars << barOf(rateOf(static_cast<double>(tally.matches - tally.wins()), tally.matches));
    }
    return chart;
}

void addTurns(Report& report, const GoldfishTally& tally)
{
    ReportTable table{GoldfishWords::tr("Turn by turn"),
                      {GoldfishWords::tr("Turn"), GoldfishWords::tr("Matches"), GoldfishWords::tr("Damage"),
                       GoldfishWords::tr("Won on this turn"), GoldfishWords::tr("Won by this turn")}};
    QJsonArray json;
    qint64 wonSoFar = 0;
    for (std::size_t index = 0; index < tally.damageByTurn.size(); ++index) {
        const Sample& damage = tally.damageByTurn[index];
        const qint64 wins = index < tally.winsByTurn.size() ? tally.winsByTurn[index] : 0;
        const auto turn = static_cast<qint64>(index) + 1;
        wonSoFar += wins;
        table.rows << QList<Cell>{turn, damage.count, meanOf(damage),
                                  Measure{rateOf(static_cast<double>(wins), tally.matches)},
                                  Measure{rateOf(static_cast<double>(wonSoFar), tally.matches)}};
        json << QJsonObject{{"turn", turn}, {"wins", wins}, {"damage", toJson(damage.mean())}};
    }
    report.tables << table;
    report.json["turns"] = json;
}

void addLocations(Report& report, const GoldfishTally& tally, const std::vector<Card>& cards)
{
    ReportTable armies{GoldfishWords::tr("The army fielded at each location"),
                       {GoldfishWords::tr("Location"), GoldfishWords::tr("Attack"), GoldfishWords::tr("Defence"),
                        GoldfishWords::tr("Range"), GoldfishWords::tr("Units"), GoldfishWords::tr("Unused resources")}};
    ReportTable hands{GoldfishWords::tr("The hands at each location"),
                      {GoldfishWords::tr("Location"), GoldfishWords::tr("Battles"), GoldfishWords::tr("Mulligan"),
                       GoldfishWords::tr("Drew no usable unit"), GoldfishWords::tr("Could not fight")}};
    QJsonArray json;
    for (std::size_t place = 0; place < tally.locations.size(); ++place) {
        const LocationTally& here = tally.locations[place];
        if (here.battles == 0)
            continue;
        const Card& card = cards[place];
        const QString name = fill("%1 (%2, %3)", card.name.shown(), nameOf(card.terrain).toLower(), card.resources);
        const auto rate = [&here](qint64 hits) { return rateOf(static_cast<double>(hits), here.battles); };
        armies.rows << QList<Cell>{name,
                                   meanOf(here.attack),
                                   meanOf(here.defence),
                                   meanOf(here.range),
                                   meanOf(here.units),
                                   meanOf(here.unusedResources)};
        hands.rows << QList<Cell>{name, here.battles, Measure{rate(here.mulliganed)}, Measure{rate(here.deadDraws)},
                                  Measure{rate(here.deadHands)}};
        json << QJsonObject{{"code", card.code},
                            {"battles", here.battles},
                            {"attack", toJson(here.attack.mean())},
                            {"defence", toJson(here.defence.mean())},
                            {"range", toJson(here.range.mean())},
                            {"units", toJson(here.units.mean())},
                            {"unusedResources", toJson(here.unusedResources.mean())},
                            {"mulliganed", toJson(rate(here.mulliganed))},
                            {"drewNoUnit", toJson(rate(here.deadDraws))},
                            {"couldNotFight", toJson(rate(here.deadHands))}};
    }
    report.tables << armies << hands;
    report.json["locations"] = json;
}

} // namespace

Report goldfishReport(const Study& study, const Series& series, const GoldfishTally& tally)
{
    const Estimate winRate = rateOf(static_cast<double>(tally.wins()), tally.matches);

    Report report = reportOn(series.conditions(), tally.matches);
    report.title = fill(GoldfishWords::tr("%1 against a goldfish"), study.deck.name);
    report.summary = GoldfishWords::tr("A goldfish never fights back, so this rewards attack alone. To judge defence "
                                       "and range, play match-ups against real decks.");
    report.headlines = {{GoldfishWords::tr("Wins"), {winRate}},
                        {GoldfishWords::tr("Turns to win"), meanOf(tally.turnsToWin)},
                        {GoldfishWords::tr("Battles to win"), meanOf(tally.battlesToWin)},
                        {GoldfishWords::tr("Mulligans a match"), meanOf(tally.mulligans)}};
    report.charts = {turnsChart(tally)};
    addLocations(report, tally, series.table(0).cards);
    addTurns(report, tally);
    report.notes << GoldfishWords::tr(
        "A win brings the goldfish to 0. “Drew no usable unit” is the hand before any "
        "mulligan, the leader aside; “Could not fight” is the hand kept, leader and all.");
    report.highlight(GoldfishWords::tr("The fastest win"), tally.fastestWin);
    report.highlight(GoldfishWords::tr("The slowest win"), tally.slowestWin);
    report.highlight(GoldfishWords::tr("A match that the goldfish survived"), tally.failure);

    report.json["wins"] = tally.wins();
    report.json["meanTurns"] = tally.wins() > 0 ? QJsonValue(tally.turnsToWin.mean().value) : QJsonValue();
    report.json["winRate"] = toJson(winRate);
    report.json["turnsToWin"] = toJson(tally.turnsToWin.mean());
    report.json["battlesToWin"] = toJson(tally.battlesToWin.mean());
    report.json["mulligans"] = toJson(tally.mulligans.mean());
    return report;
}

} // namespace everzone::lab
