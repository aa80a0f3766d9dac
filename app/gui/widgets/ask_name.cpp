#include "app/gui/widgets/ask_name.h"

#include "core/base/input_limits.h"

#include <QInputDialog>
#include <QLineEdit>

namespace everzone {

std::optional<QString> askName(QWidget* parent, const QString& title, const QString& label, const QString& name)
{
    constexpr int width = 420;
    QInputDialog dialog(parent->window());
    dialog.setWindowTitle(title);
    dialog.setLabelText(label);
    dialog.setTextValue(name);
    auto* box = dialog.findChild<QLineEdit*>();
    box->setObjectName("name-box");
    box->setAccessibleName(label);
    box->setMaxLength(limits::nameLength);
    box->setMinimumWidth(width);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.textValue().simplified()) : std::nullopt;
}

} // namespace everzone
