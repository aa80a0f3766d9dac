#include "core/cards/starter_set.h"
#include "database/expansion.h"
#include "tests/support/test.h"
#include "tests/support/window_driver.h"

#include <QUndoStack>

namespace everzone::test {

class ExpansionOfferTest : public QObject {
    Q_OBJECT

    static bool isOffered(const WindowDriver& driver)
    {
        return driver.window()->findChild<QWidget*>("expansionOffer")->isVisible();
    }

    /// As the versions before the expansion left a library.
    static void makeOld(WindowDriver& driver)
    {
        driver.workspace().setSetting(expansionOfferedSetting, {});
        driver.restart();
    }

private slots:
    void aLibraryThatWasBegunBareIsNotAsked() { QVERIFY(!isOffered(WindowDriver(Seed::Empty))); }

    void anOldLibraryTakesItAsOneUndoStep()
    {
        WindowDriver driver;
        makeOld(driver);
        QVERIFY(isOffered(driver));
        onNextDialog([](QWidget* dialog) {
            QVERIFY(!dialog->findChild<QWidget*>("packHidesStarter")->isVisible());
            click(dialog, "acceptPack");
        });
        click(driver.window(), "seeExpansion");
        QVERIFY(!isOffered(driver));
        QCOMPARE(driver.workspace().catalogue().find(u"AN-N01")->set, expansionName);
        QCOMPARE(driver.workspace().decks().size(), 12);
        QCOMPARE(driver.workspace().formats().size(), 1);

        driver.workspace().undoStack().undo();
        QCOMPARE(driver.workspace().catalogue().size(), 152);
        QCOMPARE(driver.workspace().decks().size(), 6);
        driver.restart();
        QVERIFY(!isOffered(driver));
    }

    void decliningIsRememberedAndTheMenuStillHasIt()
    {
        WindowDriver driver;
        makeOld(driver);
        click(driver.window(), "declineExpansion");
        QVERIFY(!isOffered(driver));
        driver.restart();
        QVERIFY(!isOffered(driver));
        QCOMPARE(driver.workspace().catalogue().size(), 152);

        onNextDialog([](QWidget* dialog) { click(dialog, "acceptPack"); });
        driver.trigger("openExpansion");
        QCOMPARE(driver.workspace().decks().size(), 12);
    }

    void theOfferGoesWhenTheCommandLineAddsIt()
    {
        WindowDriver driver;
        makeOld(driver);
        QCOMPARE(driver.scratch().run({"cards", "expansion"}).status, 0);
        driver.workspace().noticeOutsideChanges();
        QTRY_VERIFY(!isOffered(driver));
    }
};

EVERZONE_TEST(ExpansionOfferTest)

} // namespace everzone::test

#include "expansion_offer_test.moc"
