#include "app/gui/cards/browser/shared_index.h"

#include "app/gui/workspace/workspace.h"

namespace everzone {

SharedIndex::SharedIndex(Workspace& workspace) : QObject(&workspace), m_workspace(workspace)
{
    connect(&m_job, &BackgroundJob::progressed, this, &SharedIndex::progressed);
}

SharedIndex& SharedIndex::of(Workspace& workspace)
{
    auto* shared = workspace.findChild<SharedIndex*>(QString(), Qt::FindDirectChildrenOnly);
    return *(shared ? shared : new SharedIndex(workspace));
}

CardIndex* SharedIndex::readyFor(const CardOrder& order)
{
    if (m_job.isRunning())
        return nullptr;
    if (m_index.workFor(m_workspace.catalogue(), order) <= m_mostCardsAtOnce)
        return &updatedNow();
    m_job.start(
        [index = std::make_shared<CardIndex>(std::exchange(m_index, {})), catalogue = m_workspace.catalogue(),
         order](Progress& progress) {
            index->update(catalogue, &progress);
            index->find({}, order);
            return index;
        },
        [this](const std::shared_ptr<CardIndex>& index) {
            m_index = std::move(*index);
            emit becameReady();
        });
    return nullptr;
}

CardIndex& SharedIndex::updatedNow()
{
    m_index.update(m_workspace.catalogue());
    return m_index;
}

CardIndex& sharedIndex(Workspace& workspace)
{
    return SharedIndex::of(workspace).updatedNow();
}

} // namespace everzone
