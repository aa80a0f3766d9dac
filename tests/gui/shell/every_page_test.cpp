#include "tests/support/test.h"
#include "tests/support/window_driver.h"

#include <QAccessible>
#include <QMenu>
#include <QMenuBar>
#include <QPushButton>

using namespace everzone;
using namespace everzone::test;

/// What must hold on every page, in both languages, on a full library and on a bare one.
class EveryPageTest : public QObject {
    Q_OBJECT

    static QString describe(const QWidget* widget)
    {
        return QString(widget->metaObject()->className()) + " '" + widget->objectName() + "' in " +
               widget->parentWidget()->metaObject()->className();
    }

    static bool isPartOfAnotherInput(const QWidget* widget)
    {
        const QWidget* parent = widget->parentWidget();
        return parent->inherits("QAbstractSpinBox") || parent->inherits("QComboBox") || parent->inherits("QLineEdit") ||
               parent->inherits("QTabBar") || parent->inherits("QAbstractItemView") || widget->inherits("QTabWidget") ||
               widget->inherits("QTabBar") || widget->inherits("QScrollArea");
    }

    static QStringList unnamedInputs(QWidget* window)
    {
        QStringList unnamed;
        for (QWidget* widget : window->findChildren<QWidget*>()) {
            if (!widget->isVisible() || (widget->focusPolicy() & Qt::TabFocus) == 0 || isPartOfAnotherInput(widget))
                continue;
            if (widget->accessibleName().isEmpty() &&
                QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty())
                unnamed << describe(widget);
        }
        return unnamed;
    }

    static QStringList squeezedButtons(QWidget* window)
    {
        QStringList squeezed;
        for (const QPushButton* button : window->findChildren<QPushButton*>()) {
            if (button->isVisible() && button->width() < button->fontMetrics().horizontalAdvance(button->text()))
                squeezed << describe(button);
        }
        return squeezed;
    }

    /// Qt ignores a key that two actions claim.
    static QStringList clashingKeys(QWidget* window)
    {
        QSet<QKeySequence> taken;
        QStringList clashing;
        for (const QAction* title : window->findChild<QMenuBar*>()->actions()) {
            QList<QKeySequence> keys{QKeySequence::mnemonic(title->text())};
            QList<QAction*> actions = title->menu()->actions();
            for (const QAction* action : title->menu()->actions())
                actions += action->menu() ? action->menu()->actions() : QList<QAction*>();
            for (const QAction* action : std::as_const(actions)) {
                if (action->isEnabled() && action->shortcutContext() == Qt::WindowShortcut)
                    keys << action->shortcuts();
            }
            for (const QKeySequence& key : std::as_const(keys)) {
                if (title->isVisible() && taken.contains(key))
                    clashing << key.toString();
                taken << key;
            }
        }
        return clashing;
    }

    /// One that is taller than the screen folds into columns.
    static QStringList overlongMenus(QWidget* window)
    {
        QStringList overlong;
        for (const QAction* title : window->findChild<QMenuBar*>()->actions()) {
            if (title->menu()->sizeHint().height() > 680)
                overlong << title->text();
        }
        return overlong;
    }

    static void verifyView(const WindowDriver& driver, const QString& view)
    {
        QCoreApplication::processEvents();
        QWidget* window = driver.window();
        const QSize needed = window->minimumSizeHint();
        QVERIFY2(needed.width() <= 1280 && needed.height() <= 720,
                 qPrintable(QString("%1 needs %2x%3").arg(view).arg(needed.width()).arg(needed.height())));
        const QStringList faults =
            unnamedInputs(window) + squeezedButtons(window) + clashingKeys(window) + overlongMenus(window);
        QVERIFY2(faults.isEmpty(), qPrintable(view + ": " + faults.join("; ")));
        QCOMPARE(driver.shownError(), "");
    }

private slots:
    void fitsAndIsNamed_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<bool>("isBare");
        for (const char* language : {"en", "it"}) {
            QTest::addRow("%s, starter", language) << language << false;
            QTest::addRow("%s, bare", language) << language << true;
        }
    }

    void fitsAndIsNamed()
    {
        QFETCH(const QString, language);
        QFETCH(const bool, isBare);
        const WindowDriver driver(isBare ? Seed::Empty : Seed::Starter);
        driver.trigger("language-" + language);
        for (const char* page : {"home", "cards", "decks", "play", "lab", "tournament"}) {
            driver.showPage(page);
            verifyView(driver, page);
        }
        if (isBare)
            return;
        for (const auto place : {Destination::Place::Decks, Destination::Place::Goldfish, Destination::Place::Lab}) {
            driver.workspace().navigator().go({place, driver.workspace().decks().first().id});
            verifyView(driver, "place " + QString::number(static_cast<int>(place)));
        }
    }
};

EVERZONE_TEST(EveryPageTest)
#include "every_page_test.moc"
