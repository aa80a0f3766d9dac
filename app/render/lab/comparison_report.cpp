#include "app/render/lab/study_reports.h"
#include "core/base/fill.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace everzone::lab {
namespace {

struct ComparisonWords {
    Q_DECLARE_TR_FUNCTIONS(ComparisonWords)
};

QString verdictPattern(Verdict verdict)
{
    switch (verdict) {
    case Verdict::Better:
        return ComparisonWords::tr("Better: %1 scores more than %2.");
    case Verdict::Worse:
        return ComparisonWords::tr("Worse: %1 scores less than %2.");
    case Verdict::TooClose:
        break;
    }
    return ComparisonWords::tr("Too close to call: these matches cannot tell %1 from %2.");
}

QJsonObject pairedJson(const PairedTally& tally)
{
    return {{"scores", QJsonArray{toJson(tally.deck.estimate()), toJson(tally.baseline.estimate())}},
            {"gain", toJson(tally.gain())}};
}

void addOpponents(Report& report, const Study& study, const Comparison& comparison)
{
    BarChart chart{ComparisonWords::tr("Score against each opponent"),
                   {},
                   {{study.deck.name}, {study.baseline.name}},
                   Figure::Percent,
                   {},
                   0.5};
    ReportTable table{chart.title,
                      {ComparisonWords::tr("Opponent"), ComparisonWords::tr("Matches each"), study.deck.name,
                       study.baseline.name, ComparisonWords::tr("Difference")}};
    QJsonArray json;
    for (int index = 0; index < study.opponents.size(); ++index) {
        const PairedTally& tally = comparison.tables[index];
        const QString& name = study.opponents[index].name;
        chart.categories << name;
        chart.series[0].bars << barOf(tally.deck.estimate());
        chart.series[1].bars << barOf(tally.baseline.estimate());
        table.rows << QList<Cell>{name, tally.deck.count(), Measure{tally.deck.estimate()},
                                  Measure{tally.baseline.estimate()}, Measure{tally.gain(), Figure::Percent, true}};
        QJsonObject opponent = pairedJson(tally);
        opponent["name"] = name;
        json << opponent;
    }
    report.charts << chart;
    report.tables << table;
    report.json["opponents"] = json;
}

} // namespace

Report comparisonReport(const Study& study, const Series& series, const Comparison& comparison)
{
    const PairedTally total = comparison.total();

    Report report = reportOn(series.conditions(), 2 * total.deck.count());
    report.title = fill(ComparisonWords::tr("%1 compared with %2"), study.deck.name, study.baseline.name);
    report.verdict = verdictOn(total.gain());
    report.summary = fill(verdictPattern(*report.verdict), study.deck.name, study.baseline.name);
    report.headlines = {{study.deck.name, {total.deck.estimate()}},
                        {study.baseline.name, {total.baseline.estimate()}},
                        {ComparisonWords::tr("Difference"), {total.gain(), Figure::Percent, true}}};
    addOpponents(report, study, comparison);
    report.notes << ComparisonWords::tr("Both decks play the same seeds, and the cards that they share lie in the same "
                                        "places, so the difference is sharper than either score.");
    report.json["scores"] = pairedJson(total)["scores"];
    report.json["gain"] = toJson(total.gain());
    report.json["verdict"] = std::array{"better", "worse", "too-close"}[static_cast<int>(*report.verdict)];

    const auto highlightPair = [&report](const Example& example, const Deck& winner, const Deck& loser,
                                         int winnerIndex) {
        if (!example.exists())
            return;
        report.highlights << Highlight{fill(ComparisonWords::tr("A match that only %1 wins"), winner.name),
                                       2 * example.number + winnerIndex}
                          << Highlight{fill(ComparisonWords::tr("The same match, lost by %1"), loser.name),
                                       2 * example.number + 1 - winnerIndex};
    };
    highlightPair(total.onlyDeckWon, study.deck, study.baseline, 0);
    highlightPair(total.onlyBaselineWon, study.baseline, study.deck, 1);
    return report;
}

} // namespace everzone::lab
