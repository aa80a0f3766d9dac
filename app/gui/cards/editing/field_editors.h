#pragma once

#include "core/cards/card_field.h"
#include "core/cards/catalogue.h"

#include <functional>

class QWidget;

namespace everzone {

/// The card form's input for one field, by the field's type. Texts go in and out as files hold them.
struct FieldEditor {
    QWidget* widget = nullptr;
    std::function<QString()> text;
    std::function<void(const QString&)> setText;
};

/// `edited` is called for each change of the value; `kind` gives the kind that the form shows.
FieldEditor makeFieldEditor(Field field, const Catalogue& catalogue, const std::function<Kind()>& kind,
                            const std::function<void()>& edited);

} // namespace everzone
