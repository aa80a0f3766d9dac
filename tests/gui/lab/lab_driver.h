#pragma once

#include "tests/support/window_driver.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QTest>

namespace everzone::test {

/// The window, with what a user reads and picks in the lab.
class LabDriver : public WindowDriver {
public:
    using WindowDriver::WindowDriver;

    QString textOf(const QString& label) const
    {
        QCoreApplication::processEvents();
        return find<QLabel>(window(), label)->text();
    }

    /// Of every visible label of that name.
    QStringList textsOf(const QString& label) const
    {
        findWidget(window(), label);
        QStringList texts;
        for (const QLabel* each : window()->findChildren<QLabel*>(label)) {
            if (each->isVisible())
                texts << each->text();
        }
        return texts;
    }

    void choose(const QString& name, const QString& entry) const
    {
        auto* choice = find<QComboBox>(window(), name);
        const int index = choice->findText(entry);
        QVERIFY2(index >= 0, qPrintable(entry));
        choice->showPopup();
        choice->view()->setCurrentIndex(choice->model()->index(index, 0));
        QTest::keyClick(choice->view(), Qt::Key_Return);
        QCoreApplication::processEvents();
    }

    QStringList tickedOpponents() const
    {
        const auto* list = find<QListWidget>(window(), "opponents");
        QStringList names;
        for (int row = 0; row < list->count(); ++row) {
            if (list->item(row)->checkState() == Qt::Checked)
                names << list->item(row)->text();
        }
        return names;
    }
};

} // namespace everzone::test
