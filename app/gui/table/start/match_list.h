#pragma once

#include "database/match_store.h"

#include <QListWidget>

namespace everzone {

/// Stored matches, each with who played, how it stands or ended, and when.
class MatchList : public QListWidget {
    Q_OBJECT

public:
    MatchList();

    void reload(const QList<MatchSummary>& summaries);
    /// Null if there is none.
    const MatchSummary* currentMatch() const;

private:
    class Painter;

    QList<MatchSummary> m_summaries;
};

} // namespace everzone
