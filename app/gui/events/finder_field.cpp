#include "app/gui/events/finder_field.h"

#include <QKeyEvent>

namespace everzone {

FinderField::FinderField(const QString& name, const QString& prompt)
{
    setObjectName(name);
    setPlaceholderText(prompt);
    setAccessibleName(prompt);
    setClearButtonEnabled(true);
}

bool FinderField::event(QEvent* event)
{
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (key->modifiers().testFlag(Qt::ControlModifier) && !key->matches(QKeySequence::Paste))
            return true;
    }
    return QLineEdit::event(event);
}

} // namespace everzone
