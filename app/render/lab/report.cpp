#include "app/render/lab/report.h"

#include "core/base/fill.h"
#include "core/decks/played_share.h"

#include <QCoreApplication>
#include <QJsonArray>

namespace everzone::lab {
namespace {

struct ReportWords {
    Q_DECLARE_TR_FUNCTIONS(ReportWords)
};

QString numberText(const Measure& measure, double value)
{
    return measure.isChange ? changeText(value, measure.figure) : figureText(value, measure.figure);
}

} // namespace

QString Measure::valueText() const
{
    return estimate.count == 0 ? QString(u'–') : numberText(*this, estimate.value);
}

QString Measure::intervalText() const
{
    if (estimate.count == 0)
        return {};
    const auto [low, high] = shownInterval(estimate.low, estimate.high, figure);
    return fill(ReportWords::tr("%1 to %2"), numberText(*this, low), numberText(*this, high));
}

QString Measure::text() const
{
    if (estimate.count == 0)
        return valueText();
    return fill("%1 ±%2", valueText(), figureText(estimate.margin(), figure).remove(u'%'));
}

QString textOf(const Cell& cell)
{
    if (const auto* count = std::get_if<qint64>(&cell))
        return currentLocale().toString(*count);
    if (const auto* measure = std::get_if<Measure>(&cell))
        return measure->text();
    return std::get<QString>(cell);
}

void Report::statePlayed(const QList<PlayedDeck>& decks)
{
    QJsonArray list;
    PlayedShare all;
    for (const auto& [name, share] : decks) {
        QJsonObject entry = playedToJson(share);
        entry.insert("deck", name);
        list << entry;
        all.played += share.played;
        all.total += share.total;
    }
    json.insert("played", list);
    if (all.isWhole())
        notes << fill(ReportWords::tr("Nothing on the cards is left out: %1."), all.text());
}

void Report::highlight(const QString& label, const Example& example)
{
    if (example.exists())
        highlights << Highlight{label, example.number};
}

Report reportOn(const Conditions& conditions, qint64 matches)
{
    QJsonArray botIds;
    for (const bots::BotKind bot : conditions.bots)
        botIds << QString::fromStdString(std::string(bots::idOf(bot)));

    Report report;
    report.conditions = describeConditions(conditions, matches);
    report.notes << ReportWords::tr("Ranges, whiskers and ± are 95% intervals: more matches make them narrower.");
    report.json = {{"matches", matches},
                   {"seed", static_cast<qint64>(conditions.seed)},
                   {"points", conditions.format.commandPoints},
                   {"bots", botIds}};
    if (!conditions.weights.isEmpty()) {
        QJsonArray weights;
        std::ranges::copy(conditions.weights, std::back_inserter(weights));
        report.json["weights"] = weights;
        report.notes << ReportWords::tr("Opponents are met in proportion to their weights, in every overall figure.");
    }
    report.matchCount = matches;
    return report;
}

Bar barOf(const Estimate& estimate)
{
    return {estimate.value, estimate.low, estimate.high};
}

QJsonValue toJson(const Estimate& estimate)
{
    if (estimate.count == 0)
        return {};
    return QJsonObject{
        {"value", estimate.value}, {"low", estimate.low}, {"high", estimate.high}, {"count", estimate.count}};
}

} // namespace everzone::lab
