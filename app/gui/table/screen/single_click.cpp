#include "app/gui/table/screen/single_click.h"

#include <QEvent>
#include <QWidget>

namespace everzone {

namespace {

class DoubleClickFilter : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* /*button*/, QEvent* event) override
    {
        return event->type() == QEvent::MouseButtonDblClick;
    }
};

} // namespace

void ignoreDoubleClicks(QWidget* button)
{
    button->installEventFilter(new DoubleClickFilter(button));
}

} // namespace everzone
