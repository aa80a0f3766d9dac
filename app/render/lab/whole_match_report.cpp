#include "app/render/lab/study_reports.h"
#include "core/base/fill.h"

#include <QCoreApplication>
#include <QJsonArray>

#include <numeric>

namespace everzone::lab {
namespace {

struct WholeMatchWords {
    Q_DECLARE_TR_FUNCTIONS(WholeMatchWords)
};

QString addWholeDamage(Report& report, QJsonObject& json, const WholeMatchTally& tally)
{
    constexpr int mostBars = 40;
    BarChart chart{WholeMatchWords::tr("Damage by turn over a whole match"),
                   {},
                   {{}},
                   Figure::Decimal,
                   WholeMatchWords::tr("Combat turn")};
    ReportTable table{
        chart.title,
        {WholeMatchWords::tr("Turn"), WholeMatchWords::tr("Damage"), WholeMatchWords::tr("Damage so far")}};
    QJsonArray turns;
    for (qint64 turn = 1; turn <= std::ssize(tally.damageByTurn); ++turn) {
        const Estimate damage = tally.damageByTurn[turn - 1].mean();
        const Estimate soFar = tally.damageSoFar[turn - 1].mean();
        if (turn <= mostBars) {
            chart.categories << QString::number(turn);
            chart.series[0].bars << barOf(damage);
        }
        table.rows << QList<Cell>{turn, Measure{damage, Figure::Decimal}, Measure{soFar, Figure::Decimal}};
        turns << QJsonObject{{"turn", turn}, {"damage", toJson(damage)}, {"soFar", toJson(soFar)}};
    }
    report.charts << chart;
    report.tables << table;
    json["damage"] = toJson(tally.damage.mean());
    json["turns"] = turns;
    return fill(WholeMatchWords::tr("Damage: %1 in %n turn(s).", nullptr, static_cast<int>(turns.size())),
                Measure{tally.damage.mean(), Figure::Decimal}.text());
}

QString addWholeMulligans(Report& report, QJsonObject& json, const std::vector<qint64>& mulligans)
{
    BarChart chart{
        WholeMatchWords::tr("Mulligans in a battle"), {}, {{}}, Figure::Percent, WholeMatchWords::tr("Mulligans")};
    const qint64 battles = std::reduce(mulligans.begin(), mulligans.end());
    QJsonArray shares;
    for (const qint64 count : mulligans) {
        const Estimate share = rateOf(static_cast<double>(count), battles);
        chart.categories << QString::number(shares.size());
        chart.series[0].bars << barOf(share);
        shares << toJson(share);
    }
    report.charts.insert(1, chart);
    json["mulligans"] = shares;
    const qint64 kept = mulligans.empty() ? 0 : mulligans.front();
    return fill(WholeMatchWords::tr("Battles that begin with a mulligan: %1."),
                Measure{rateOf(static_cast<double>(battles - kept), battles)}.text());
}

QString addDeadCards(Report& report, QJsonObject& json, const CardUse& use, const Match& match)
{
    const auto deadShare = [](const CardTally& tally) {
        return rateOf(static_cast<double>(tally.useless), tally.held);
    };
    std::vector<int> places(use.cards.size());
    std::iota(places.begin(), places.end(), 0);
    std::erase_if(places, [&use](int place) { return use.cards[place].held == 0; });
    std::ranges::stable_sort(places, std::greater(), [&](int place) { return deadShare(use.cards[place]).value; });

    ReportTable table{WholeMatchWords::tr("Dead cards"),
                      {WholeMatchWords::tr("Card"), WholeMatchWords::tr("Copies"), WholeMatchWords::tr("Dead in hand"),
                       WholeMatchWords::tr("Usable, but not played")}};
    CardTally all;
    QJsonArray cards;
    constexpr int mostNamed = 3;
    QStringList deadest;
    for (const int place : places) {
        const CardTally& tally = use.cards[place];
        const qint64 copies = std::ranges::count(match.players[0].deck, place);
        const Estimate idle = rateOf(static_cast<double>(std::max<qint64>(0, tally.inReserve())), tally.held);
        all += tally;
        if (tally.useless > 0 && deadest.size() < mostNamed)
            deadest << fill("%1 (%2)", match.cards[place].name.shown(), Measure{deadShare(tally)}.valueText());
        table.rows << QList<Cell>{match.cards[place].name.shown(), copies, Measure{deadShare(tally)}, Measure{idle}};
        cards << QJsonObject{{"code", match.cards[place].code},
                             {"copies", copies},
                             {"useless", toJson(deadShare(tally))},
                             {"inReserve", toJson(idle)}};
    }
    if (!places.empty())
        report.tables << table;
    json["dead"] = toJson(deadShare(all));
    json["cards"] = cards;
    const QString share =
        fill(WholeMatchWords::tr("Dead cards in the hands kept, ruled out by the terrain or the resources: %1."),
             Measure{deadShare(all)}.text());
    return deadest.isEmpty() ? share : share + u' ' + fill(WholeMatchWords::tr("Most often: %1."), deadest.join("; "));
}

} // namespace

void addWholeMatches(Report& report, const Series& series, const WholeMatches& whole)
{
    QJsonObject json{{"matches", whole.tally.damage.count}};
    Passage passage{WholeMatchWords::tr("Over a whole match, as if the goldfish never fell")};
    passage.items << addDeadCards(report, json, whole.use, series.table(0));
    passage.items.prepend(addWholeDamage(report, json, whole.tally));
    passage.items << addWholeMulligans(report, json, whole.tally.mulligans);
    report.passages << passage;
    report.notes << fill(
        WholeMatchWords::tr("Whole matches played: %1. They fight every battle, and their damage includes "
                            "what abilities take. The tables by location and “Turn by turn” end with the kill."),
        currentLocale().toString(whole.tally.damage.count));
    report.json["wholeMatch"] = json;
}

} // namespace everzone::lab
