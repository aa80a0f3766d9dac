#include "app/gui/lab/search/score_curve.h"
#include "app/gui/lab/search/search_run.h"
#include "core/decks/legality.h"
#include "tests/core/lab/lab_cards.h"
#include "tests/gui/lab/lab_driver.h"
#include "tests/support/test.h"

#include <QApplication>
#include <QClipboard>
#include <QListWidget>
#include <QPushButton>
#include <QUndoStack>

namespace everzone::test {

/// On cards so plain that the better ones are known: HERO and ACE.
class LabSearchTest : public QObject {
    Q_OBJECT

    static constexpr int patience = 120'000;

    std::unique_ptr<LabDriver> m_lab;
    qint64 m_deckId = 0;

    QWidget* window() const { return m_lab->window(); }
    Workspace& workspace() const { return m_lab->workspace(); }
    Deck deck() const { return *workspace().deck(m_deckId); }
    SearchRun& runOf(SearchQuestion::Kind kind = SearchQuestion::Kind::BestDeck) const
    {
        return SearchRun::of(workspace(), kind);
    }
    bool ends(SearchQuestion::Kind kind = SearchQuestion::Kind::BestDeck) const
    {
        return QTest::qWaitFor([&] { return runOf(kind).stage() == SearchRun::Stage::Done; }, patience);
    }

    /// Presses a search's button, with that many thousandths of the usual budget.
    void startSearch(const QString& button, qint64 effort) const
    {
        window()->findChild<QComboBox*>("searchEffort")->setItemData(1, effort);
        click(window(), button);
    }

private slots:
    void init()
    {
        m_lab = std::make_unique<LabDriver>(Seed::Empty);
        Change change;
        for (Card card : plainCards()) {
            card.owned = card.code == "ACE" ? 0 : 60;
            change.cards << Edit<Card>{std::nullopt, card};
        }
        QVERIFY(workspace().apply("Add cards", change));
        m_deckId = workspace().addDeck("Add", plainDeck("Mine", {{"GRUNT", 50}}));
        workspace().addDeck("Add", plainDeck("Theirs", {{"GRUNT", 25}, {"ACE", 25}}));
        for (const qint64 id : {m_deckId, qint64{0}})
            workspace().setSetting(QString("lab/advice/%1").arg(id), R"({"copies":256})");
        m_lab->showPage("lab");
    }
    void cleanup() { m_lab.reset(); }

    void findsExplainsAndAppliesAsOneStep()
    {
        const Deck before = deck();
        startSearch("bestDeck", 12);
        QVERIFY(ends());
        QCOMPARE(m_lab->textOf("reportTitle"), "The best deck for Mine");
        QVERIFY(m_lab->textsOf("change").join('\n').contains("ACE in place of"));
        QVERIFY(m_lab->textsOf("changeReason").first().contains('%'));
        QVERIFY(m_lab->textOf("strongCheck").contains('%'));
        QVERIFY(m_lab->textOf("freeReply").contains('%'));
        QCOMPARE(deck(), before);

        QWidget* faces = findWidget(window(), "cardStrip");
        QVERIFY(faces->geometry().right() < findWidget(window(), "change")->x());
        const QPointF onFace(faces->width() - 5, faces->height() / 2.0);
        QMouseEvent hover(QEvent::MouseMove, onFace, faces->mapToGlobal(onFace), {}, {}, {});
        QCoreApplication::sendEvent(faces, &hover);
        QVERIFY(faces->accessibleName().endsWith(findWidget(faces, "largeFace")->accessibleName()));

        const int aces = countOf(runOf().answer().found.optimum.deck.lines, u"ACE");
        QVERIFY(aces > 0);
        find<QPushButton>(window(), "copyShoppingList")->click();
        QVERIFY(QApplication::clipboard()->text().contains(QString("%1 ACE").arg(aces)));

        const int steps = workspace().undoStack().count();
        click(window(), "applyFound");
        QCOMPARE(countOf(deck().lines, u"ACE"), aces);
        QVERIFY(isLegal(deck(), workspace().catalogue()));
        QCOMPARE(workspace().undoStack().count(), steps + 1);
        QCOMPARE(m_lab->textOf("searchNotice"), "These changes are in your deck.");
        workspace().undoStack().undo();
        QCOMPARE(deck(), before);
        QTRY_VERIFY(findWidget(window(), "applyFound")->isEnabled());
    }

    void anEditMeanwhileIsNeverOverwritten()
    {
        startSearch("bestDeck", 6);
        Deck edited = deck();
        addCopies(edited.lines, "DIVER", 1);
        QVERIFY(workspace().saveDeck("Edit", edited));
        QVERIFY(ends());
        QVERIFY(m_lab->textOf("searchNotice").contains("has been edited"));
        QVERIFY(!findWidget(window(), "applyFound")->isEnabled());
        click(window(), "saveFound");
        QCOMPARE(deck(), edited);
        QCOMPARE(workspace().decks().last().name, "Mine, improved");
        QVERIFY(countOf(workspace().decks().last().lines, u"ACE") > 0);
    }

    void keepsToTheChosenLimitsAndStart()
    {
        startSearch("bestDeck", 6);
        m_lab->choose("searchStart", "Its race and the cards to keep");
        click(window(), "ownedOnly");
        auto* kept = window()->findChild<QListWidget*>("lockedCards");
        kept->setCurrentItem(kept->findItems("1 × CHIEF", Qt::MatchExactly).first());
        QTest::keyClick(kept, Qt::Key_Space);
        QCOMPARE(find<QPushButton>(window(), "keptCards")->text(), "Cards to keep: 1");
        m_lab->choose("copyLimit", "20");
        QVERIFY(m_lab->textOf("searchNotice").contains("have changed"));
        click(window(), "searchAnew");
        QVERIFY(ends());

        const lab::Optimum& optimum = runOf().answer().found.optimum;
        QCOMPARE(countOf(optimum.deck.lines, u"CHIEF"), 1);
        QCOMPARE(countOf(optimum.deck.lines, u"ACE"), 0);
        QVERIFY(std::ranges::max(optimum.deck.lines, {}, &DeckLine::count).count <= 20);
        QVERIFY(optimum.startScore.count > 0);
        QVERIFY(m_lab->textOf("copyLimitInUse").contains("20"));
        QCOMPARE(m_lab->textOf("copiesToGet"), "You own every card of this deck.");
    }

    void stopKeepsTheBestSoFarThroughAChangeOfLanguage()
    {
        startSearch("bestDeck", 400);
        QTRY_VERIFY_WITH_TIMEOUT(!find<ScoreCurve>(window(), "scoreCurve")->points().isEmpty(), patience);
        m_lab->trigger("language-it");
        QTRY_VERIFY(findWidget(window(), "timeLeft")->isVisible());
        click(window(), "stopSearch");
        QTRY_VERIFY_WITH_TIMEOUT(runOf().hasAnswer(), patience);
        QVERIFY(runOf().answer().found.optimum.stopped);
        QVERIFY(isLegal(runOf().answer().found.optimum.deck, workspace().catalogue()));
        m_lab->trigger("stopStudy");
        QCOMPARE(runOf().stage(), SearchRun::Stage::Done);
        QVERIFY(m_lab->textOf("freeReply").contains("non misurat"));
    }

    void closingDuringASearchLeavesTheLibraryAlone()
    {
        const QList<Deck> before = workspace().decks();
        click(window(), "metagame");
        click(window(), "bestDeck");
        findWidget(window(), "scoreCurve");
        m_lab->restart();
        findWidget(window(), "startSearch");
        QCOMPARE(workspace().decks(), before);
    }

    void theBuilderAsksWhatBeatsItsDeck()
    {
        window()->findChild<QComboBox*>("searchEffort")->setItemData(1, 6);
        workspace().navigator().go({Destination::Place::Decks, m_deckId});
        click(window(), "deck-best-reply");
        QVERIFY(ends(SearchQuestion::Kind::BestReply));
        QCOMPARE(m_lab->textOf("reportTitle"), "What beats Mine");
        QVERIFY(m_lab->textOf("headline0").remove('%').toDouble() > 60);
        QVERIFY(m_lab->textOf("freeReply").startsWith("Mine: "));
        const QString path = m_lab->scratch().file("reply.csv");
        chooseFileInNextDialog(path);
        m_lab->trigger("saveReport");
        QVERIFY(contentsOf(path).contains("What beats Mine"));
        click(window(), "saveFound");
        QCOMPARE(workspace().decks().last().name, "Answer to Mine");
    }

    void theMetagameBecomesTheOpposition()
    {
        startSearch("metagame", 3);
        QVERIFY(ends(SearchQuestion::Kind::Metagame));
        const QStringList names = m_lab->textsOf("metagameDeck");
        QVERIFY(names.first().contains("HERO"));
        click(window(), "saveFound");
        QCOMPARE(workspace().decks().size(), 2 + names.size());
        click(window(), "matchUpsTab");
        QCOMPARE(find<QComboBox>(window(), "opponentSource")->currentText(), "The saved metagame");
        QCOMPARE(m_lab->tickedOpponents(), names);
    }

    void aBrokenCardSearchIsExplained()
    {
        startSearch("metagame", 3);
        findWidget(window(), "searchQuery")->setFocus();
        type("attack>");
        click(window(), "searchAnew");
        QTRY_COMPARE(runOf(SearchQuestion::Kind::Metagame).stage(), SearchRun::Stage::Refused);
        QVERIFY(runOf(SearchQuestion::Kind::Metagame).refusal()->text().contains("attack>"));
        QVERIFY(!findWidget(window(), "saveFound")->isEnabled());
    }

    void tellsTheTimeLeft()
    {
        using namespace std::chrono_literals;
        QCOMPARE(timeLeftText(5s, 0, 100), "Working out the time left…");
        QCOMPARE(timeLeftText(7s, 25, 100), "About 25 seconds left");
        QCOMPARE(timeLeftText(60s, 20, 100), "About 4 minutes left");
        QCOMPARE(timeLeftText(60s, 105, 100), "Nearly done");
    }
};

EVERZONE_TEST(LabSearchTest)

} // namespace everzone::test

#include "lab_search_test.moc"
