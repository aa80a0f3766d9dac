#include "app/gui/widgets/chart_view.h"
#include "core/exchange/matches/match_file.h"
#include "tests/support/test.h"
#include "tests/support/window_driver.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QPointer>
#include <QSignalSpy>
#include <QTableView>
#include <QTimer>
#include <QToolButton>

namespace everzone::test {

class LabPageTest : public QObject {
    Q_OBJECT

    std::unique_ptr<WindowDriver> m_driver;

    QWidget* window() const { return m_driver->window(); }
    Workspace& workspace() const { return m_driver->workspace(); }
    QString textOf(const QString& label) const { return find<QLabel>(window(), label)->text(); }

    void choose(const QString& name, int index) const
    {
        auto* choice = find<QComboBox>(window(), name);
        while (choice->currentIndex() != index)
            QTest::keyClick(choice, choice->currentIndex() < index ? Qt::Key_Down : Qt::Key_Up);
        QCoreApplication::processEvents();
    }

private slots:
    void init()
    {
        m_driver = std::make_unique<WindowDriver>();
        m_driver->showPage("lab");
        choose("labMatches", 0);
    }
    void cleanup() { m_driver.reset(); }

    void arrivingForAGoldfishReportRunsItAtOnce()
    {
        click(window(), "cardsTab");
        m_driver->showPage("home");
        const Deck deck = workspace().decks()[3];
        workspace().navigator().go({Destination::Place::GoldfishReport, deck.id});
        QTRY_COMPARE(textOf("reportTitle"), deck.name + " against a goldfish");
        QCOMPARE(textOf("reportConditions"), "100 matches · seed 1 · 20 command points · Standard bot");
        QCOMPARE(find<ChartView>(window(), "chart0")->accessibleName(), "Turns to win");

        const double turns = textOf("headline1").toDouble();
        const QJsonValue twin = m_driver->scratch().run({"goldfish", deck.name, "--matches", "100", "--json"}).json();
        QCOMPARE(turns, twin["meanTurns"].toDouble());
        choose("labPoints", 2);
        QTRY_VERIFY(textOf("headline1").toDouble() > turns);
    }

    void tellsOneMatchAndThenAnother()
    {
        click(window(), "accountTab");
        const auto account = [this] {
            QStringList lines;
            for (const QLabel* label : findWidget(window(), "account")->findChildren<QLabel*>())
                lines << label->text();
            return lines.mid(2).join('\n');
        };
        const QString first = account();
        QVERIFY(first.contains("Battle 1") && first.contains("draws") && first.contains("damage"));
        QVERIFY(textOf("accountResult").contains("wins"));
        m_driver->trigger("playAgain");
        QTRY_VERIFY(account() != first);
    }

    void matchUpsFollowTheTicksAcrossARestart()
    {
        click(window(), "matchUpsTab");
        QTRY_VERIFY(textOf("reportTitle").endsWith("against 5 decks"));
        auto* opponents = find<QListWidget>(window(), "opponents");
        opponents->setCurrentRow(1);
        QTest::keyClick(opponents, Qt::Key_Space);
        QTRY_COMPARE(find<QTableView>(window(), "table0")->model()->rowCount(), 4);

        m_driver->restart();
        QTRY_VERIFY(textOf("reportTitle").endsWith("against 4 decks"));
        click(window(), "roundRobinTab");
        QTRY_VERIFY(textOf("reportTitle").startsWith("All against all"));
        QCOMPARE(std::get<HeatMap>(find<ChartView>(window(), "chart0")->chart()).names.size(), 5);
    }

    void comparesADeckWithItsEarlierVersion()
    {
        Deck deck = workspace().decks()[0];
        deck.lines.removeIf(
            [&](const DeckLine& line) { return workspace().catalogue().find(line.code)->kind == Kind::Unit; });
        QVERIFY(workspace().saveDeck("Remove the units", deck));
        click(window(), "comparisonTab");
        choose("labBaseline", 0);
        QTRY_VERIFY(
            textOf("reportSummary").startsWith("Worse: " + deck.name + " scores less than " + deck.name + " ("));
        QVERIFY(textOf("reportCautions").contains("Not legal"));
    }

    void opensTheFastestWinAsAReplay()
    {
        click(window(), "matchUpsTab");
        QTRY_VERIFY(textOf("reportTitle").endsWith("decks"));
        const QSignalSpy wishes(&workspace().navigator(), &Navigator::requested);
        QMenu* menu = window()->findChild<QAction*>("watchMatch")->menu();
        menu->popup({});
        QTest::mouseClick(menu, Qt::LeftButton, {}, menu->actionGeometry(menu->actions().first()).center());
        QTRY_COMPARE(wishes.size(), 1);
        const auto destination = wishes[0][0].value<Destination>();
        QCOMPARE(destination.place, Destination::Place::Replay);
        QCOMPARE(replay(*readMatchFile(destination.matchFile))->state.winner(), 0);
    }

    void theWatchButtonOpensItsMenuDirectly()
    {
        auto* button = find<QToolButton>(window(), "watchMatch");
        QTRY_VERIFY(button->isEnabled());
        QPointer<QWidget> opened;
        QTimer::singleShot(0, button, [&] {
            opened = QApplication::activePopupWidget();
            if (opened)
                opened->close();
        });
        button->showMenu();
        QCOMPARE(opened.data(), window()->findChild<QAction*>("watchMatch")->menu());
    }

    void savesTheReport()
    {
        click(window(), "cardsTab");
        QTRY_VERIFY(textOf("reportTitle").startsWith("The cards of"));
        const QString path = m_driver->scratch().file("cards.csv");
        chooseFileInNextDialog(path);
        m_driver->trigger("saveReport");
        QVERIFY(contentsOf(path).contains("Useless;\"Useless, low\""));
    }

    void aLongRunCanBeStopped()
    {
        choose("labBot", 2);
        choose("labMatches", 4);
        click(window(), "stop");
        QVERIFY(findWidget(window(), "startAgain"));
        QVERIFY(!window()->findChild<QAction*>("saveReport")->isEnabled());
        QVERIFY(!window()->findChild<QWidget*>("stop")->isVisible());
    }

    void anEmptyLibraryLeadsToANewDeck()
    {
        m_driver.reset();
        m_driver = std::make_unique<WindowDriver>(Seed::Empty);
        m_driver->showPage("lab");
        QVERIFY(findWidget(window(), "labNewDeck"));
        QVERIFY(!findWidget(window(), "labAdviceButton")->isEnabled());
    }
};

EVERZONE_TEST(LabPageTest)

} // namespace everzone::test

#include "lab_page_test.moc"
