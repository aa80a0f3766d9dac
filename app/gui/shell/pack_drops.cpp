#include "app/gui/shell/pack_drops.h"

#include "app/gui/widgets/file_dialogs.h"
#include "core/exchange/packs/pack.h"

#include <QDropEvent>

namespace everzone {

PackDrops::PackDrops(QObject* parent, std::function<void(const QString&)> open)
    : QObject(parent), m_open(std::move(open))
{
}

bool PackDrops::eventFilter(QObject* /*watched*/, QEvent* event)
{
    if (event->type() != QEvent::DragEnter && event->type() != QEvent::DragMove && event->type() != QEvent::Drop)
        return false;
    auto* drag = static_cast<QDropEvent*>(event);
    const QStringList paths = localPathsIn(*drag->mimeData());
    if (paths.size() != 1 || !isPackFile(paths.first()))
        return false;
    drag->setDropAction(Qt::CopyAction);
    drag->accept();
    if (event->type() == QEvent::Drop)
        m_open(paths.first());
    return true;
}

} // namespace everzone
