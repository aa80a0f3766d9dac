#include "core/cards/starter_set.h"
#include "core/decks/deck_edits.h"
#include "core/decks/deck_search.h"
#include "tests/support/library_probe.h"
#include "tests/support/test.h"
#include "tests/support/window_driver.h"

#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QTreeWidget>
#include <QUndoStack>
#include <QWindow>

using namespace everzone;
using namespace everzone::test;

class PacksTest : public QObject {
    Q_OBJECT

    static void setAttack(Workspace& workspace, const QString& code, int attack)
    {
        const Card before = *workspace.catalogue().find(code);
        Card after = before;
        after.attack = attack;
        QVERIFY(workspace.apply("Edit", {.cards = {{before, after}}}));
    }

    /// Gives the name and version that the dialog proposed.
    static QString makePack(const WindowDriver& driver, const QString& path)
    {
        QString proposed;
        onNextDialog([&](QWidget* dialog) {
            proposed =
                find<QLineEdit>(dialog, "packName")->text() + ' ' + find<QLineEdit>(dialog, "packVersion")->text();
            find<QListWidget>(dialog, "packDecks")->item(0)->setCheckState(Qt::Checked);
            chooseFileInNextDialog(path);
            click(dialog, "savePack");
        });
        driver.trigger("makePack");
        return proposed;
    }

    static bool isStarterHidden(const WindowDriver& driver)
    {
        return driver.workspace().catalogue().sets().contains(CardSet{starterSetName.toString(), true});
    }

    static bool offersFirstChoice(const WindowDriver& driver)
    {
        driver.showPage("home");
        return driver.window()->findChild<QWidget*>("firstChoices")->isVisible();
    }

    QTemporaryDir m_folder;
    const QString m_first = m_folder.filePath("first.ezpack");
    const QString m_erratum = m_folder.filePath("erratum.ezpack");

private slots:
    void anOwnerMakesAPackAndItsErratum()
    {
        const WindowDriver driver(Seed::TestCards);
        driver.workspace().addDeck("Add", {.name = "Muro", .lines = {{"T-N01", 3}}});
        QCOMPARE(makePack(driver, m_first), "Test 1");
        setAttack(driver.workspace(), "T-N01", 7);
        setAttack(driver.workspace(), "T-N02", 8);
        QCOMPARE(makePack(driver, m_erratum), "Test 2");
        QVERIFY(QFileInfo::exists(m_first) && QFileInfo::exists(m_erratum));
    }

    void aPackAtTheFirstStartHidesOursAndIsOneUndoStep()
    {
        const WindowDriver driver;
        Workspace& workspace = driver.workspace();
        const QString before = contentsOfLibrary(driver.scratch().path());
        chooseFileInNextDialog(m_first);
        onNextDialog([](QWidget* dialog) { QTest::keyClick(findWidget(dialog, "packCards"), Qt::Key_Return); });
        click(driver.window(), "firstOpenPack");
        QVERIFY(isStarterHidden(driver));
        QCOMPARE(decksInUse(workspace.decks(), workspace.catalogue()).size(), 1);
        QCOMPARE(defaultBases(workspace.catalogue(), {}).at(0)->code, "T-B01");
        QVERIFY(!offersFirstChoice(driver));

        QCOMPARE(workspace.undoStack().count(), 1);
        driver.trigger("undo");
        QCOMPARE(contentsOfLibrary(driver.scratch().path()), before);
        QVERIFY(!isStarterHidden(driver));
        QVERIFY(offersFirstChoice(driver));
    }

    void aDroppedErratumShowsOldBesideNewAndAsksAboutEdits()
    {
        const WindowDriver driver(Seed::Empty);
        Workspace& workspace = driver.workspace();
        chooseFileInNextDialog(m_first);
        onNextDialog([](QWidget* dialog) { click(dialog, "acceptPack"); });
        driver.trigger("openPack");
        setAttack(workspace, "T-N02", 1);
        driver.showPage("decks");

        for (const bool takesThePacks : {false, true}) {
            bool wasShown = false;
            onNextDialog([&](QWidget* dialog) {
                const QTreeWidgetItem* row = find<QTreeWidget>(dialog, "packDifferences")->topLevelItem(0);
                wasShown = row->text(0) + row->text(1) + row->text(2) == "Attack18" &&
                           (takesThePacks || find<QLabel>(dialog, "packTouchedDecks")->text().endsWith(": Muro"));
                if (takesThePacks)
                    QTest::keyClick(find<QComboBox>(dialog, "packEdited"), Qt::Key_Down);
                click(dialog, "acceptPack");
            });
            QVERIFY(dropFilesOn(driver.window()->windowHandle(), {600, 300}, {m_erratum}));
            QTRY_VERIFY(wasShown);
            QCOMPARE(workspace.catalogue().find(u"T-N01")->attack, 7);
            QCOMPARE(workspace.catalogue().find(u"T-N02")->attack, takesThePacks ? 8 : 1);
        }
        QCOMPARE(workspace.decks().size(), 1);
    }

    void aDamagedPackSaysSo()
    {
        const WindowDriver driver;
        chooseFileInNextDialog(writtenFile(m_folder.filePath("cut.ezpack"), contentsOf(m_first).left(900)));
        click(driver.window(), "firstOpenPack");
        QVERIFY(driver.shownError().contains("cut.ezpack: The pack is damaged"));
        QVERIFY(!isStarterHidden(driver));
    }

    void importingOnesOwnCardsAtTheFirstStartHidesOursOnceTheyAreIn()
    {
        WindowDriver driver;
        onNextDialog([](QWidget* files) { files->close(); });
        click(driver.window(), "startImportCards");
        driver.restart();
        QVERIFY(!isStarterHidden(driver) && offersFirstChoice(driver));

        QCOMPARE(driver.scratch().run({"cards", "import", dataPath("catalogue.csv")}).status, 0);
        QTRY_VERIFY(isStarterHidden(driver));
        for (const Card* base : defaultBases(driver.workspace().catalogue(), {}))
            QCOMPARE(base->set, "Test");
        QVERIFY(!offersFirstChoice(driver));
    }

    void scanningAtTheFirstStartIsAChoiceOfOnesOwnCards()
    {
        const WindowDriver driver;
        QString opened;
        onNextDialog([&](QWidget* dialog) {
            opened = dialog->windowTitle();
            dialog->close();
        });
        click(driver.window(), "startScanCards");
        QVERIFY2(opened.contains("Scan"), qPrintable(opened));
        const Card own{.code = "X-1", .name = {"Mia", {}}, .race = Race::Numan, .terrain = Terrain::Land};
        QVERIFY(driver.workspace().apply("Scan", {.cards = {{std::nullopt, own}}}));
        QTRY_VERIFY(isStarterHidden(driver));
    }

    void tryingTheStarterSetKeepsIt()
    {
        WindowDriver driver;
        click(driver.window(), "startBrowseDecks");
        driver.restart();
        QVERIFY(!offersFirstChoice(driver));
        onNextDialog([](QWidget* dialog) { click(dialog, "acceptPack"); });
        driver.workspace().navigator().go({.place = Destination::Place::ImportCards, .text = m_first});
        QVERIFY(hasOwnCards(driver.workspace().catalogue()) && !isStarterHidden(driver));
    }
};

EVERZONE_TEST(PacksTest)
#include "packs_test.moc"
