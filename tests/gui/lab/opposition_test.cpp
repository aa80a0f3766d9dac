#include "app/gui/lab/opposition.h"
#include "app/gui/lab/study_form.h"
#include "core/cards/starter_set.h"
#include "core/events/list_steps.h"
#include "database/event_store.h"
#include "tests/core/lab/lab_cards.h"
#include "tests/gui/lab/lab_driver.h"
#include "tests/support/test.h"

#include <QUndoStack>

namespace everzone::test {

/// Mine always loses to Strong and always beats Weak, so its score tells their weights.
class OppositionTest : public QObject {
    Q_OBJECT

    std::unique_ptr<LabDriver> m_lab;

    QWidget* window() const { return m_lab->window(); }
    Workspace& workspace() const { return m_lab->workspace(); }
    QString source() const { return find<QComboBox>(window(), "opponentSource")->currentText(); }
    QString labDeck() const { return find<QComboBox>(window(), "labDeck")->currentText(); }
    QList<int> weights() const { return window()->findChild<StudyForm*>()->study()->conditions.weights; }

private slots:
    void init()
    {
        m_lab = std::make_unique<LabDriver>(Seed::Empty);
        Change change;
        for (const Card& card : plainCards())
            change.cards << Edit<Card>{std::nullopt, card};
        QVERIFY(workspace().apply("Add cards", change));
        for (const auto& [name, code] : {std::pair("Mine", "GRUNT"), {"Strong", "ACE"}, {"Weak", "DUD"}})
            workspace().addDeck("Add", plainDeck(name, {{code, 50}}));
        m_lab->showPage("lab");
        m_lab->choose("labMatches", "100");
        click(window(), "matchUpsTab");
    }
    void cleanup() { m_lab.reset(); }

    void aClickOnAWeightChangesTheScoreForGood()
    {
        QTRY_COMPARE(m_lab->textOf("headline0"), "50.0%");
        QCOMPARE(source(), "The usual decks");
        auto* list = find<QListWidget>(window(), "opponents");
        const QRect row = list->visualItemRect(list->item(1));
        QTest::mouseClick(list->viewport(), Qt::LeftButton, {}, {row.right() - 10, row.center().y()});
        QWidget* editor = findWidget(list, "opponentWeight");
        QTest::keyClicks(editor, "3");
        QTest::keyClick(editor, Qt::Key_Return);
        QTRY_COMPARE(m_lab->textOf("headline0"), "75.0%");

        m_lab->restart();
        QCOMPARE(source(), "My own choice");
        QTRY_COMPARE(m_lab->textOf("headline0"), "75.0%");
        m_lab->choose("opponentSource", "The usual decks");
        QTRY_COMPARE(m_lab->textOf("headline0"), "50.0%");
    }

    void theExpansionsDecksAreTheUsualOnesWhereThereAreAny()
    {
        const Format format{.name = expansionName.toString()};
        QVERIFY(workspace().apply("Add", {.formats = {{std::nullopt, format}}}));
        Deck deck = plainDeck("Newcomer", {{"TWIN", 50}});
        deck.format = format.name;
        workspace().addDeck("Add", deck);
        QCOMPARE(m_lab->tickedOpponents(), QStringList{"Newcomer"});
    }

    void aChoiceOfAnEarlierReleaseIsKept()
    {
        workspace().setSetting("lab/opponents", QString("%1,").arg(workspace().decks().last().id));
        m_lab->restart();
        QCOMPARE(m_lab->tickedOpponents(), QStringList{"Weak"});
    }

    void aSavedMetagameIsWeightedByShareUntilUndone()
    {
        lab::Metagame metagame;
        metagame.decks = {{plainDeck("Twins", {{"TWIN", 50}}), 0.7}, {plainDeck("Aces", {{"ACE", 50}}), 0.3}};
        QVERIFY(Opposition(workspace()).saveMetagame(metagame, {}));
        // Strong has the cards of Aces already.
        QCOMPARE(m_lab->tickedOpponents(), QStringList({"Strong", "Twins"}));
        QCOMPARE(weights(), QList({30, 70}));
        workspace().undoStack().undo();
        QCOMPARE(workspace().decks().size(), 3);
        QCOMPARE(source(), "The usual decks");
        QCOMPARE(m_lab->tickedOpponents(), QStringList({"Strong", "Weak"}));
    }

    void anEventsLegalListsAreTheOpponentsWhileItExists()
    {
        const Catalogue& cards = workspace().catalogue();
        events::Event event{.tournament = {newId(), "Spring Cup", QDate(2025, 4, 5)}};
        event = events::registerLists(event,
                                      {frozen("Ada", plainDeck("Ada", {{"ACE", 50}}), cards),
                                       frozen("Bea", plainDeck("Bea", {{"DUD", 50}}), cards),
                                       frozen("Ciro", plainDeck("Ciro", {{"ACE", 5}}), cards)},
                                      newId);
        QVERIFY(workspace().apply("Event", changeBetween({}, event)));
        m_lab->showPage("home");
        workspace().navigator().go({.place = Destination::Place::Lab, .tournamentId = event.tournament.id});
        QCOMPARE(source(), "Spring Cup");
        QCOMPARE(m_lab->tickedOpponents().size(), 2);
        auto* list = find<QListWidget>(window(), "opponents");
        list->setCurrentItem(list->findItems("Ada", Qt::MatchExactly).first());
        QTest::keyClick(list, Qt::Key_Space);
        QTRY_COMPARE(m_lab->textOf("headline0"), "100.0%");
        workspace().undoStack().undo();
        QCOMPARE(source(), "The usual decks");
    }

    void theLabOpensOnTheDeckLastWorkedOn()
    {
        workspace().navigator().go({Destination::Place::Decks, workspace().decks()[2].id});
        m_lab->showPage("lab");
        QCOMPARE(labDeck(), "Weak");
        m_lab->choose("labDeck", "Strong");
        m_lab->showPage("cards");
        m_lab->showPage("lab");
        QCOMPARE(labDeck(), "Strong");
        m_lab->showPage("decks");
        m_lab->restart();
        m_lab->showPage("lab");
        QCOMPARE(labDeck(), "Weak");
    }
};

EVERZONE_TEST(OppositionTest)

} // namespace everzone::test

#include "opposition_test.moc"
