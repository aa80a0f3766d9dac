#include "app/render/lab/change_tables.h"

#include "core/base/fill.h"
#include "core/cards/card_words.h"
#include "core/lab/explain/explanation_words.h"

#include <QCoreApplication>

namespace everzone::lab {
namespace {

struct ChangeTables {
    Q_DECLARE_TR_FUNCTIONS(ChangeTables)
};

/// In the order of their enums.
constexpr std::array gaugeIds{"battles-lost", "no-unit",          "ground",         "strikes-first", "breaks-through",
                              "withstands",   "unused-resources", "ability-points", "mulligans",     "leader-falls",
                              "damage-dealt", "damage-taken",     "match-up"};
constexpr std::array worthIds{"pays", "only-together", "too-small", "costs"};

} // namespace

QList<ReportTable> opponentTables(const QList<GainsByOpponent>& rows, const QList<Deck>& opponents)
{
    if (rows.isEmpty() || opponents.size() < 2)
        return {};
    constexpr qsizetype mostColumns = 6;
    const qsizetype count = (opponents.size() + mostColumns - 1) / mostColumns;
    QList<ReportTable> tables;
    for (qsizetype part = 0; part < count; ++part) {
        const qsizetype first = opponents.size() * part / count;
        const qsizetype width = opponents.size() * (part + 1) / count - first;
        ReportTable table{ChangeTables::tr("Gain in score against each opponent"), {ChangeTables::tr("Change")}};
        for (const Deck& opponent : opponents.sliced(first, width))
            table.columns << opponent.name;
        for (const auto& [name, gains] : rows) {
            table.rows << QList<Cell>{name};
            for (qsizetype index = first; index < first + width; ++index)
                table.rows.last() << gainMeasure(gains.value(index));
        }
        tables << table;
    }
    return tables;
}

QJsonArray gainsToJson(const QList<Estimate>& gains, const QList<Deck>& opponents)
{
    QJsonArray json;
    for (qsizetype index = 0; index < std::min(gains.size(), opponents.size()); ++index)
        json << QJsonObject{{"name", opponents[index].name}, {"gain", toJson(gains[index])}};
    return json;
}

QJsonObject reasonToJson(const Reason& reason)
{
    QJsonObject json{{"figure", gaugeIds[static_cast<int>(reason.gauge)]},
                     {"before", toJson(reason.before)},
                     {"after", toJson(reason.after)}};
    if (reason.gauge <= Gauge::Ground)
        json["terrain"] = idOf(reason.terrain);
    if (reason.gauge == Gauge::MatchUp)
        json["opponent"] = reason.opponent;
    return json;
}

QJsonObject changeToJson(const DeckChange& change)
{
    const auto copiesToJson = [](const DeckLines& lines) {
        QJsonArray json;
        for (const DeckLine& line : lines)
            json << QJsonObject{{"code", line.code.isEmpty() ? QJsonValue() : line.code}, {"count", line.count}};
        return json;
    };
    return {{"remove", copiesToJson(change.out)}, {"add", copiesToJson(change.in)}};
}

void addChanges(Report& report, const Explanation& explanation, const QList<Deck>& opponents,
                const Catalogue& catalogue)
{
    const bool hasStart = !explanation.startScores.isEmpty();
    Passage passage{ChangeTables::tr("The changes")};
    ReportTable table{ChangeTables::tr("Each change's gain in score"),
                      {ChangeTables::tr("Change"), ChangeTables::tr("With the others")}};
    if (hasStart)
        table.columns.insert(1, ChangeTables::tr("On its own"));
    QList<GainsByOpponent> rows;
    QJsonArray json;
    for (const ExplainedChange& change : explanation.changes) {
        const QString words = describeChange(change.change, catalogue);
        passage.items << fill("%1 (%2). %3", words, gainMeasure(change.effect().gain).text(),
                              whyChange(change, explanation, catalogue));
        table.rows << QList<Cell>{words, gainMeasure(change.together.gain)};
        if (hasStart)
            table.rows.last().insert(1, gainMeasure(change.alone.gain));
        const DeckLines& in = change.change.in;
        rows << GainsByOpponent{in.isEmpty() ? words : describeLines(in, catalogue), change.effect().byOpponent};

        QJsonObject entry = changeToJson(change.change);
        entry["worth"] = worthIds[static_cast<int>(change.worth)];
        entry["gain"] = toJson(change.effect().gain);
        entry["alone"] = toJson(change.alone.gain);
        entry["together"] = toJson(change.together.gain);
        entry["opponents"] = gainsToJson(change.effect().byOpponent, opponents);
        entry["reason"] = change.reason ? reasonToJson(*change.reason) : QJsonValue();
        entry["partner"] = change.partner < 0 ? QJsonValue() : change.partner;
        json << entry;
    }
    report.json["changes"] = json;
    if (explanation.changes.isEmpty())
        return;
    report.passages << passage;
    report.tables << table << opponentTables(rows, opponents);
    report.notes << (hasStart
                         ? ChangeTables::tr(
                               "“On its own” makes only that change to the earlier deck; “With the others” makes it "
                               "last. Elsewhere a change shows the first if it clearly pays so, and else the "
                               "second. The gains need not add up.")
                         : ChangeTables::tr(
                               "A change's gain is what the deck found loses without it, with cards that can "
                               "never be played in the places left empty. The gains need not add up."));
}

} // namespace everzone::lab
