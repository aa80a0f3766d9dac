#pragma once

#include "tests/support/window_driver.h"

#include <QLabel>

namespace everzone::test {

/// Types each text, with Tab after it.
inline void typeFields(const QStringList& texts)
{
    for (const QString& text : texts) {
        type(text);
        press(Qt::Key_Tab);
    }
}

inline QString summaryOf(QWidget* importDialog)
{
    return find<QLabel>(importDialog, "importSummary")->text();
}

} // namespace everzone::test
