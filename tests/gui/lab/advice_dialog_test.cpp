#include "app/gui/lab/advice_dialog.h"
#include "app/gui/lab/live_line.h"
#include "tests/core/lab/lab_cards.h"
#include "tests/support/test.h"
#include "tests/support/window_driver.h"

#include <QComboBox>
#include <QLabel>
#include <QListWidget>
#include <QUndoStack>

namespace everzone::test {

class AdviceDialogTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 120'000;

    std::unique_ptr<WindowDriver> m_driver;
    qint64 m_deckId = 0;

    Workspace& workspace() const { return m_driver->workspace(); }
    int copiesOf(const QString& code) const { return countOf(workspace().deck(m_deckId)->lines, code); }

    static bool hasResults(const QWidget* dialog)
    {
        return std::ranges::any_of(dialog->findChildren<QWidget*>("adviceSummary"), &QWidget::isVisible);
    }

    void inAdvice(const std::function<void(QWidget*)>& act)
    {
        onNextDialog([&](QWidget* dialog) {
            act(dialog);
            click(dialog, "closeAdvice");
        });
        showAdvice(m_driver->window(), workspace(), m_deckId);
    }

private slots:
    void init()
    {
        m_driver = std::make_unique<WindowDriver>(Seed::Empty);
        Change change;
        for (const Card& card : plainCards()) {
            if (!QStringList{"TWIN", "DIVER", "DUD"}.contains(card.code))
                change.cards << Edit<Card>{std::nullopt, card};
        }
        QVERIFY(workspace().apply("Add cards", change));
        m_deckId = workspace().addDeck("Add", plainDeck("Mine", {{"GRUNT", 50}}));
        workspace().addDeck("Add", plainDeck("Theirs", {{"GRUNT", 50}}));
    }
    void cleanup() { m_driver.reset(); }

    void appliesASwapAndUndoesIt()
    {
        inAdvice([this](QWidget* dialog) {
            auto* cards = find<QListWidget>(dialog, "lockedCards");
            cards->setCurrentItem(cards->findItems("1 × CHIEF", Qt::MatchExactly).first());
            QTest::keyClick(cards, Qt::Key_Space);
            QTRY_VERIFY_WITH_TIMEOUT(hasResults(dialog), patience);
            QVERIFY(!dialog->findChild<QWidget*>("applySwap1"));
            click(dialog, "applySwap0");
            QCOMPARE(copiesOf("ACE"), 4);
            QCOMPARE(copiesOf("GRUNT"), 46);
            QCOMPARE(workspace().undoStack().undoText(), "Replace 4 × GRUNT with ACE");
            click(dialog, "undoSwap");
            QCOMPARE(copiesOf("GRUNT"), 50);
            QVERIFY(!findWidget(dialog, "undoSwap")->isEnabled());
        });
    }

    void keepsImprovingUntilNothingIsClearlyBetter()
    {
        inAdvice([this](QWidget* dialog) {
            click(dialog, "keepImproving");
            QTRY_VERIFY_WITH_TIMEOUT(hasResults(dialog), patience);
            QVERIFY(find<QLabel>(dialog, "adviceSummary")->text().startsWith("No swap is clearly better"));
            QCOMPARE(copiesOf("HERO"), 1);
            QVERIFY(find<QLabel>(dialog, "appliedSwaps")->text().contains("CHIEF with HERO"));
            QVERIFY(!findWidget(dialog, "keepImproving")->isEnabled());
        });
    }

    void statesTheCopyLimitAndTheReplyWithNone()
    {
        inAdvice([](QWidget* dialog) {
            QCOMPARE(find<QComboBox>(dialog, "copyLimit")->currentText(), "4");
            QTRY_VERIFY_WITH_TIMEOUT(hasResults(dialog), patience);
            QTRY_VERIFY_WITH_TIMEOUT(find<QLabel>(dialog, "adviceFreeReply")->text().contains('%'), patience);
        });
    }

    void theLiveLineShowsWhatAnEditChanged()
    {
        LiveLine line(workspace());
        line.setDeck(m_deckId);
        line.show();
        const auto textOf = [&line](const char* name) { return find<QLabel>(&line, name)->text(); };
        QTRY_COMPARE(textOf("liveTurns"), "Goldfish in 3.00 turns");
        QCOMPARE(textOf("liveScore"), "Score 50.0% against 1 deck");
        QCOMPARE(textOf("liveScoreChange"), "");

        Deck deck = *workspace().deck(m_deckId);
        addCopies(deck.lines, "ACE", 50);
        addCopies(deck.lines, "GRUNT", -50);
        QVERIFY(workspace().saveDeck("Swap", deck));
        QTRY_COMPARE(textOf("liveTurnsChange"), "▼ −1.00");
        QCOMPARE(textOf("liveScoreChange"), "▲ +50.0%");
        workspace().undoStack().undo();
        QTRY_COMPARE(textOf("liveTurnsChange"), "▲ +1.00");
    }
};

EVERZONE_TEST(AdviceDialogTest)

} // namespace everzone::test

#include "advice_dialog_test.moc"
