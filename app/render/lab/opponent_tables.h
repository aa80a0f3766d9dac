#pragma once

#include "app/render/lab/report.h"

#include <QJsonArray>

namespace everzone::lab {

struct GainsByOpponent {
    QString name;
    QList<Estimate> gains; ///< In the order of the opponents.
};

/// A row for each change and a column for each opponent, in as many tables as it takes to keep them narrow. None for a
/// single opponent, whose figures are the overall ones.
QList<ReportTable> opponentTables(const QList<GainsByOpponent>& rows, const QList<Deck>& opponents);

/// `[{"name", "gain"}]`
QJsonArray gainsToJson(const QList<Estimate>& gains, const QList<Deck>& opponents);

} // namespace everzone::lab
