#pragma once

#include "app/gui/workspace/background.h"
#include "core/search/card_index.h"

namespace everzone {

class Workspace;

/// The one index of the workspace's catalogue, which lives as long as the workspace. Work on many cards is done in the
/// background.
class SharedIndex : public QObject {
    Q_OBJECT

public:
    static SharedIndex& of(Workspace& workspace);

    /// Up to date, and quick to search in that order; or null, and then becameReady() follows.
    CardIndex* readyFor(const CardOrder& order);
    /// Up to date, however long that takes.
    CardIndex& updatedNow();

    void setMostCardsAtOnce(int cards) { m_mostCardsAtOnce = cards; }

signals:
    void becameReady();
    void progressed(qint64 done, qint64 total);

private:
    explicit SharedIndex(Workspace& workspace);

    Workspace& m_workspace;
    CardIndex m_index; ///< Empty while the job has it.
    BackgroundJob m_job;
    int m_mostCardsAtOnce = 50'000; ///< About a tenth of a second's work.
};

/// The same as SharedIndex::updatedNow().
CardIndex& sharedIndex(Workspace& workspace);

} // namespace everzone
