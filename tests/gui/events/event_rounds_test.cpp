#include "app/gui/events/rounds/bracket_view.h"
#include "database/event_store.h"
#include "tests/gui/events/desk_driver.h"
#include "tests/support/printed_pages.h"
#include "tests/support/test.h"

#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>
#include <QTimer>

using namespace everzone;
using namespace everzone::test;

class EventRoundsTest : public QObject {
    Q_OBJECT

    using Score = events::Score;

    const QStringList m_eight{"Ada", "Bruno", "Chiara", "Dario", "Elena", "Fabio", "Giulia", "Niccolò"};

    static QList<Score> scoresOf(const DeskDriver& driver, int round)
    {
        QList<Score> scores;
        for (const events::Pairing& pairing : driver.stored().competition.rounds.value(round - 1).pairings)
            scores += pairing.score;
        return scores;
    }

    static QString nextStep(const DeskDriver& driver)
    {
        return find<QPushButton>(driver.window(), "nextStepButton")->text();
    }

private slots:
    void anEventRunsFromItsPlayersToItsWinner()
    {
        DeskDriver driver(m_eight);
        driver.startRounds([](QWidget* dialog) {
            find<QSpinBox>(dialog, "swissRounds")->setValue(2);
            find<QComboBox>(dialog, "topCut")->setCurrentIndex(2);
            QCOMPARE(find<QLabel>(dialog, "outcome")->text(), "8 players · Swiss · 2 rounds · top 4 · 50 minutes");
        });
        for (const char* step : {"Pair round 2", "Go on: Semi-finals", "Go on: Final"}) {
            QCOMPARE(nextStep(driver), "Enter results");
            driver.letTheLeftWin();
            QCOMPARE(nextStep(driver), step);
            press(Qt::Key_Return, Qt::ControlModifier);
        }
        press(Qt::Key_Equal);
        QCOMPARE(driver.label("resultNews"), "A match of the top cut needs a winner.");
        const QString winner = driver.column("pairings", 3).first();
        press(Qt::Key_Right);
        QCOMPARE(driver.label("eventProgress"), "Finished · won by " + winner);
        QCOMPARE(driver.column("standings", 1).first(), winner);
        QCOMPARE(driver.column("standings", 2).last(), "0");
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(driver.label("eventProgress"), "Final · 1 result to come");
        driver.trigger("redo");
        QVERIFY(PrintedPages(driver.printed("printStandings")).text().contains("Final standings"));
        chooseFileInNextDialog(driver.scratch().file("standings.csv"));
        driver.trigger("exportStandings");
        QVERIFY(contentsOf(driver.scratch().file("standings.csv")).split('\n').at(1).contains(winner.toUtf8()));

        driver.restart();
        QCOMPARE(driver.column("standings", 1).first(), winner);
        find<QTabWidget>(driver.window(), "eventTabs")->setCurrentIndex(3);
        auto* view = find<BracketView>(driver.window(), "bracket");
        QCOMPARE(view->bracket().matches().size(), 3);
        QTest::mouseClick(view, Qt::LeftButton, {}, view->placeOf(view->bracket().matches().first()).center());
        QCOMPARE(find<QComboBox>(driver.window(), "rounds")->currentText(), "Semi-finals");
    }

    void resultsGoInByKeyboardAndComeOutByUndo()
    {
        const DeskDriver driver(m_eight);
        driver.startRounds();
        type("3");
        QCOMPARE(driver.column("pairings", 0), QStringList{"3"});
        press(Qt::Key_Right);
        type("=");
        press(Qt::Key_Left);
        QCOMPARE(scoresOf(driver, 1), (QList{Score::FirstWins, Score::Pending, Score::SecondWins, Score::Draw}));

        type("99");
        press(Qt::Key_Left);
        press(Qt::Key_Escape);
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(scoresOf(driver, 1), (QList{Score::Pending, Score::Pending, Score::SecondWins, Score::Draw}));
        type(driver.column("pairings", 1).at(2).toUpper());
        press(Qt::Key_Left);
        QCOMPARE(scoresOf(driver, 1).at(2), Score::FirstWins);
        press(Qt::Key_Delete);
        QCOMPARE(scoresOf(driver, 1).at(2), Score::Pending);
        press(Qt::Key_Right, Qt::ControlModifier);
        QVERIFY(driver.column("pairings", 3).at(2).endsWith("dropped"));
        QCOMPARE(driver.shownError(), "");
    }

    void anEarlierResultIsCorrected()
    {
        const DeskDriver driver(m_eight);
        driver.startRounds();
        driver.letTheLeftWin();
        driver.trigger("nextStep");
        const events::Round second = driver.stored().competition.rounds.last();
        QTest::keyClick(findWidget(driver.window(), "rounds"), Qt::Key_Up);
        type("2=");
        QCOMPARE(scoresOf(driver, 1).at(1), Score::Draw);
        QVERIFY(driver.label("resultNews").contains("stay as they are"));
        QVERIFY(driver.stored().competition.rounds.last() == second);
        driver.trigger("unpairRound");
        QCOMPARE(nextStep(driver), "Pair round 2");
    }

    void aPairingIsChangedAndALatePlayerSeated()
    {
        const DeskDriver driver(m_eight.mid(0, 5));
        driver.startRounds();
        const QStringList left = driver.column("pairings", 1);
        onNextDialog([&](QWidget* dialog) {
            type(left[1]);
            QVERIFY(find<QLabel>(dialog, "outcome")->text().startsWith("Table 1: " + left[1]));
            click(dialog, "confirm");
        });
        click(driver.window(), "changePairingButton");
        QCOMPARE(driver.column("pairings", 1), (QStringList{left[1], left[0], left[2]}));
        driver.addPlayers({"Zeno"});
        driver.trigger("nextStep");
        click(driver.window(), "seatLatePlayerButton");
        QCOMPARE(driver.column("pairings", 3).last(), "Zeno");
    }

    void aRoundRobinHasEveryoneMeet()
    {
        const DeskDriver driver(m_eight.mid(0, 3));
        driver.startRounds([](QWidget* dialog) { find<QComboBox>(dialog, "system")->setCurrentIndex(1); });
        QCOMPARE(driver.label("eventProgress"), "Round 1 of 3 · 1 result to come");
        QCOMPARE(driver.column("pairings", 5), (QStringList{"Playing", "Rests"}));
    }

    void theClockOutlivesARestartAndRunsOver()
    {
        DeskDriver driver(m_eight);
        driver.startRounds();
        QCOMPARE(driver.label("roundClock"), "50:00");
        click(driver.window(), "toggleClock");
        events::Event earlier = driver.stored();
        QDateTime& start = earlier.competition.rounds.last().clock.runningSince;
        start = start.addSecs(-52 * qint64{60});
        QVERIFY(driver.workspace().apply("Wait", changeBetween(driver.stored(), earlier)));
        driver.restart();
        QVERIFY2(driver.label("roundClock").startsWith("+2:"), qPrintable(driver.label("roundClock")));
        click(driver.window(), "toggleClock");
        QVERIFY(!driver.stored().competition.rounds.last().clock.isRunning());
        click(driver.window(), "resetClock");
        QCOMPARE(driver.label("roundClock"), "50:00");
    }

    void theHallSeesEveryNameInTurn()
    {
        QStringList names;
        for (int number = 1; number <= 70; ++number)
            names += "Player " + QString::number(number);
        const DeskDriver driver(names);
        driver.startRounds();
        driver.trigger("hallScreen");
        QWidget* hall = findWidget(driver.window(), "hallScreen");
        const auto firstName = [&] { return hall->accessibleDescription().section(' ', 1, 2); };
        QCOMPARE(firstName(), "Player 1");
        QTimer* pages = hall->findChild<QTimer*>("pageTimer");
        QVERIFY(pages->isActive());
        QMetaObject::invokeMethod(pages, "timeout");
        QCOMPARE(firstName(), "Player 61");
        QTest::keyClick(hall, Qt::Key_Space);
        QVERIFY(driver.stored().competition.rounds.last().clock.isRunning());
        QTest::keyClick(hall, Qt::Key_Tab);
        QVERIFY(hall->accessibleDescription().contains("0 points"));
        QTest::keyClick(hall, Qt::Key_Escape);
        QTRY_VERIFY(!driver.window()->findChild<QWidget*>("hallScreen"));
    }

    void everyTabFitsInItalian()
    {
        const DeskDriver driver(m_eight + QStringList{QString("Lunghissimo ").repeated(15)});
        driver.startRounds([](QWidget* dialog) { find<QComboBox>(dialog, "topCut")->setCurrentIndex(1); });
        driver.trigger("language-it");
        for (int tab = 0; tab < 3; ++tab) {
            find<QTabWidget>(driver.window(), "eventTabs")->setCurrentIndex(tab);
            QCoreApplication::processEvents();
            const QSize needed = driver.window()->minimumSizeHint();
            QVERIFY(needed.width() <= 1280 && needed.height() <= 720);
        }
        QCOMPARE(nextStep(driver), "Inserisci i risultati");
    }
};

EVERZONE_TEST(EventRoundsTest)
#include "event_rounds_test.moc"
