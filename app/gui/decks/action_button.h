#pragma once

#include "app/gui/widgets/controls.h"

#include <QAction>
#include <QPushButton>

namespace everzone {

/// The action as the primary button of a view.
inline QPushButton* makeActionButton(QAction* action, const QString& iconName)
{
    QPushButton* button = makePrimaryButton(action->objectName(), action->iconText(), iconName);
    button->setToolTip(action->toolTip());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    return button;
}

} // namespace everzone
