#include "app/render/lab/change_tables.h"
#include "app/render/lab/search_parts.h"
#include "app/render/lab/study_reports.h"
#include "core/base/fill.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace everzone::lab {
namespace {

struct AdviceWords {
    Q_DECLARE_TR_FUNCTIONS(AdviceWords)
};

QString nameOfCode(const QString& code, const Catalogue& catalogue)
{
    return nameOf(DeckLine{code, 1, code}, catalogue);
}

QString summaryOf(const Advice& advice)
{
    if (advice.score.count == 0)
        return AdviceWords::tr(
            "There is no swap to try. Unlock some cards, or allow more copies or cards you don't own.");
    if (advice.swaps.isEmpty())
        return AdviceWords::tr("No swap is clearly better than the deck as it is.");
    return AdviceWords::tr("Each of these swaps, on its own, clearly raises the score. The best comes first.");
}

} // namespace

QString describeSwap(const Swap& swap, const Catalogue& catalogue)
{
    return fill(AdviceWords::tr("Replace %1 × %2 with %3"), swap.count, nameOfCode(swap.remove, catalogue),
                nameOfCode(swap.add, catalogue));
}

Report adviceReport(const Study& study, const Advice& advice, const Catalogue& catalogue)
{
    ReportTable table{AdviceWords::tr("Swaps"),
                      {AdviceWords::tr("Take out"), AdviceWords::tr("Put in"), AdviceWords::tr("Copies"),
                       AdviceWords::tr("Gain in score")}};
    QJsonArray swaps;
    QList<GainsByOpponent> rows;
    for (const auto& [swap, gain] : advice.swaps) {
        const QList<Estimate> gains = advice.gainsByOpponent.value(rows.size());
        rows << GainsByOpponent{fill("%1 → %2", nameOfCode(swap.remove, catalogue), nameOfCode(swap.add, catalogue)),
                                gains};
        table.rows << QList<Cell>{nameOfCode(swap.remove, catalogue), nameOfCode(swap.add, catalogue),
                                  qint64{swap.count}, gainMeasure(gain)};
        swaps << QJsonObject{{"remove", swap.remove},
                             {"add", swap.add},
                             {"count", swap.count},
                             {"gain", gain.value},
                             {"low", gain.low},
                             {"high", gain.high},
                             {"opponents", gainsToJson(gains, study.opponents)}};
    }

    Report report = reportOn(study.conditions, study.conditions.matches);
    report.title =
        fill(AdviceWords::tr("Advice for %1 against %n deck(s)", nullptr, static_cast<int>(study.opponents.size())),
             study.deck.name);
    report.summary = summaryOf(advice);
    report.cautions = cautionsFor(study, catalogue, advice.ignoredText);
    stateLimits(report, advice.limits, study.conditions.format, advice.cardsLeftOut);
    report.headlines = {{AdviceWords::tr("Score now"), {advice.score}}};
    if (!advice.swaps.isEmpty()) {
        report.headlines << Headline{AdviceWords::tr("Best gain"), {advice.swaps[0].gain, Figure::Percent, true}};
        report.tables << table << opponentTables(rows, study.opponents);
    }
    report.notes << fill(AdviceWords::tr("The search tried %n card(s) in %1 matches. Gains are measured on fresh "
                                         "matches that had no part in choosing the swaps.",
                                         nullptr, advice.cardsTried),
                         currentLocale().toString(advice.matchesPlayed));
    report.json["swaps"] = swaps;
    report.json["score"] = toJson(advice.score);
    report.json["matchesPlayed"] = advice.matchesPlayed;
    report.statePlayed(playedDecksOf(study, catalogue));
    return report;
}

} // namespace everzone::lab
