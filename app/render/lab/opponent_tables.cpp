#include "app/render/lab/opponent_tables.h"

#include <QCoreApplication>

namespace everzone::lab {
namespace {

struct OpponentTables {
    Q_DECLARE_TR_FUNCTIONS(OpponentTables)
};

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
        ReportTable table{OpponentTables::tr("Gain in score against each opponent"), {OpponentTables::tr("Change")}};
        for (const Deck& opponent : opponents.sliced(first, width))
            table.columns << opponent.name;
        for (const auto& [name, gains] : rows) {
            table.rows << QList<Cell>{name};
            for (qsizetype index = first; index < first + width; ++index)
                table.rows.last() << Measure{gains.value(index), Figure::Percent, true};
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

} // namespace everzone::lab
