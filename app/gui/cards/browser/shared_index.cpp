#include "app/gui/cards/browser/shared_index.h"

#include "app/gui/workspace/workspace.h"

namespace everzone {
namespace {

struct IndexHolder : QObject {
    using QObject::QObject;
    CardIndex index;
};

} // namespace

CardIndex& sharedIndex(Workspace& workspace)
{
    const QString name = "cardIndex";
    auto* holder = static_cast<IndexHolder*>(workspace.findChild<QObject*>(name, Qt::FindDirectChildrenOnly));
    if (!holder) {
        holder = new IndexHolder(&workspace);
        holder->setObjectName(name);
    }
    holder->index.update(workspace.catalogue());
    return holder->index;
}

} // namespace everzone
