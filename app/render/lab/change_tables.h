#pragma once

#include "app/render/lab/report.h"
#include "core/lab/explain/explanation.h"

#include <QJsonArray>

namespace everzone::lab {

inline Measure gainMeasure(const Estimate& gain)
{
    return {gain, Figure::Percent, true};
}

struct GainsByOpponent {
    QString name;
    QList<Estimate> gains; ///< In the order of the opponents.
};

/// A row for each change and a column for each opponent, in as many tables as it takes to keep them narrow. None for a
/// single opponent, whose figures are the overall ones.
QList<ReportTable> opponentTables(const QList<GainsByOpponent>& rows, const QList<Deck>& opponents);

/// `[{"name", "gain"}]`
QJsonArray gainsToJson(const QList<Estimate>& gains, const QList<Deck>& opponents);

QJsonObject reasonToJson(const Reason& reason);
/// `{"remove", "add"}`, each `[{"code", "count"}]`.
QJsonObject changeToJson(const DeckChange& change);

/// Each change with its reason, and its gains overall and by opponent.
void addChanges(Report& report, const Explanation& explanation, const QList<Deck>& opponents,
                const Catalogue& catalogue);

} // namespace everzone::lab
