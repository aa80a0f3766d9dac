#include "core/exchange/matches/match_file.h"
#include "core/match/abilities/by_hand.h"
#include "core/match/match_review.h"
#include "core/match/match_session.h"
#include "tests/core/match/session_steps.h"
#include "tests/support/random_abilities.h"
#include "tests/support/small_match.h"
#include "tests/support/test.h"

#include <algorithm>

namespace everzone::test {
namespace {

using bots::BotKind;
using engine::Action;
using engine::Step;
using Wait = MatchSession::Wait;

/// Ada has deployed all and activated her first card.
MatchSession afterActivating(const Match& match)
{
    MatchSession session = *MatchSession::of(match);
    give(session, {"keep", "deployAll"});
    session.toggleCard(1);
    give(session, {"activate"});
    return session;
}

QString logOf(const Scene& scene)
{
    QStringList lines;
    for (const NarratedLine& line : scene.log)
        lines << line.text;
    return lines.join(u'\n');
}

SceneCard cardOf(const MatchSession& session, int seat, int slot)
{
    const std::vector<SceneCard> cards = session.scene().seats[seat].cards;
    const auto found = std::ranges::find(cards, slot, &SceneCard::slot);
    return found == cards.end() ? SceneCard() : *found;
}

/// Clicks cards, and then any answer, as a person who doesn't look would.
void fumble(MatchSession& session, const Scene& scene, engine::Random& random)
{
    for (int seat = 0; seat < std::ssize(scene.seats); ++seat) {
        for (const SceneCard& card : scene.seats[seat].cards) {
            if (card.choosable ? random.below(3) > 0 : random.below(12) == 0)
                session.toggleCard(seat, card.slot);
        }
        if (scene.seats[seat].targetable)
            session.pickTarget(seat);
    }
    for (const SceneCard& card : scene.tray.cards)
        session.toggleCard(scene.tray.seat, card.slot);
    const QList<Prompt::Answer> answers = session.prompt().answers;
    const bool takesTheOther = session.state().step() == Step::Consent && random.below(2) == 0;
    give(session, {takesTheOther ? answers.first().id : answers.last().id});
}

} // namespace

class AbilitySessionTest : public QObject {
    Q_OBJECT

private slots:
    void anEnemysCardIsChosenWhereItLiesAndTheChoiceTakenBack()
    {
        MatchSession session = afterActivating(
            withAbilities(smallMatch({{{Lancer, Scout}}, {{Wall, Lancer}, BotKind::Standard}}), Lancer,
                          "{'when': 'enters', 'do': 'move', 'cards': {'who': 'enemy'}, 'to': 'fallen'}"));
        QCOMPARE(session.prompt().instruction, "Choose 1 card of Bea to go to the fallen pile.");
        QVERIFY(cardOf(session, 0, 1).asks && cardOf(session, 1, 1).choosable && cardOf(session, 1, 2).choosable);
        QVERIFY(!session.prompt().answers.first().enabled && !session.canActByHand());
        session.toggleCard(1);
        QCOMPARE(session.prompt().tone, Prompt::Tone::Bad);
        session.toggleCard(1, 2);
        session.toggleCard(1, 1);
        give(session, {"choose"});
        QVERIFY(logOf(session.scene()).contains("Bea loses Wall."));

        session.takeBack();
        QCOMPARE(session.state().step(), Step::Choice);
        QVERIFY(cardOf(session, 1, 1).chosen && !cardOf(session, 1, 2).chosen);
    }

    void aSearchLaysOutEachCardOnceAndCopiesAloneAreNoQuestion()
    {
        std::vector<int> deck(10, Lancer);
        deck.insert(deck.end(), {Wall, Wall, Wall});
        const QByteArray search = "{'when': 'enters', 'do': 'move', 'cards': {'zones': ['deck']}, 'to': 'hand'}";
        QCOMPARE(afterActivating(withAbilities(smallMatch({{deck}, goldfish}), Lancer, search)).state().step(),
                 Step::Surrender);

        deck.push_back(Boat);
        MatchSession session = afterActivating(withAbilities(smallMatch({{deck}, goldfish}), Lancer, search));
        const SceneTray tray = session.scene().tray;
        QCOMPARE(tray.cards.size(), 2);
        session.toggleCard(tray.seat, tray.cards[1].slot);
        give(session, {"choose"});
        QVERIFY(logOf(session.scene()).contains("Of your cards, Boat goes from the deck to the hand."));
        const QList<NarratedLine> toldToBea = *narrate(session.match(), {1});
        QVERIFY(std::ranges::count(toldToBea, "1 card of Ada goes from the deck to the hand.", &NarratedLine::text) ==
                1);
        QVERIFY(std::ranges::none_of(toldToBea, [](const NarratedLine& line) { return line.cards.contains(Boat); }));
    }

    void aPriceIsAskedForOnlyIfItCanBePaid()
    {
        const auto priced = [](const QByteArray& points) {
            return afterActivating(
                withAbilities(smallMatch({{{Scout, Wall}}, goldfish}), Scout,
                              "{'when': 'enters', 'pay': {'points': " + points + "}, 'do': 'modify', 'attack': 5}"));
        };
        QVERIFY(logOf(priced("20").scene()).contains("You do not use it."));
        MatchSession session = priced("3");
        QCOMPARE(session.prompt().remark, "It costs 3 command points.");
        give(session, {"accept"});
        const SceneSeat ada = session.scene().seats[0];
        QCOMPARE(ada.points, 17);
        QCOMPARE(ada.armyTerms.size(), 2);
        QCOMPARE(ada.armyTerms[1].label, "For this turn: Scout");
        QCOMPARE(ada.army.attack, 6);
    }

    void aClashIsSeenBeforeTheAbilitiesThatFollowIt()
    {
        MatchSession session =
            afterActivating(withAbilities(smallMatch({{{Scout, Wall}}, goldfish}), Scout,
                                          "{'when': 'hits', 'do': 'points', 'who': 'enemy', 'amount': -4}"));
        QCOMPARE(session.wait(), Wait::Clash);
        QCOMPARE(session.scene().seats[1].points, 19);
        give(session, {"continue"});
        QCOMPARE(session.scene().seats[1].points, 15);
        QVERIFY(cardOf(session, 0, 1).fired && session.scene().log.last().isEnemys);
    }

    void costsResourcesAndBansAreShown()
    {
        MatchSession session =
            *MatchSession::of(withAbilities(smallMatch({{{Lancer, Banner}}, goldfish}), Field,
                                            "{'when': 'always', 'do': 'cost', 'cards': {}, 'amount': -1}, {'when': "
                                            "'always', 'do': 'resources', 'amount': -5},"
                                            "{'when': 'always', 'do': 'forbid', 'what': ['surrender', 'supports']}"));
        give(session, {"keep", "deployAll"});
        QCOMPARE(cardOf(session, 0, 1).cost, 3);
        QVERIFY(cardOf(session, 0, 1).choosable);
        QCOMPARE(session.prompt().lesson, "Resources in this turn: 3 instead of 8. Supports are forbidden by Field. "
                                          "Surrender is forbidden by Field.");
        session.toggleCard(1);
        give(session, {"activate"});
        QCOMPARE(session.wait(), Wait::Clash);
        QCOMPARE(session.prompt().remark, "Surrender is forbidden by Field.");
    }

    void aLookShowsFacesUntilTheCardsMingle()
    {
        MatchSession session = *MatchSession::of(
            withAbilities(smallMatch({{{Scout, Wall}}, {{Lancer, Boat}}}), Field,
                          "{'when': 'battle-start', 'do': 'look', 'cards': {'who': 'enemy', 'zones': ['hand']}}"));
        give(session, {"uncover", "keep", "uncover", "keep", "uncover"});
        QCOMPARE(session.scene().seats[1].knownIn(Zone::Hand).size(), 2);
        give(session, {"deployAll", "uncover"});
        session.toggleCard(1);
        give(session, {"deploy", "uncover"});
        const SceneSeat bea = session.scene().seats[1];
        QVERIFY(bea.knownIn(Zone::Hand).empty() && bea.knownIn(Zone::FaceDown).empty());
        QCOMPARE(bea.effects, QStringList{"Seen at your last look: Lancer; Boat."});
    }

    void aCardThatEnduresIsNotShownFalling()
    {
        const MatchSession session =
            afterActivating(withAbilities(smallMatch({{{Lancer, Boat}}, {{Wall}, BotKind::Standard}}), Wall,
                                          "{'when': 'always', 'do': 'endure', 'cards': {}}"));
        QVERIFY(cardOf(session, 1, 1).endures && !cardOf(session, 1, 1).falls);
    }

    void unplayedTextIsAppliedByHandBeforeTheClash()
    {
        Match match = smallMatch({{{Scout, Wall}}, goldfish});
        match.cards[Scout].text.en = "Shouts very loudly.";
        MatchSession session = afterActivating(match);
        QCOMPARE(session.state().step(), Step::Support);
        QCOMPARE(session.actByHand({0, Action::DrawByHand, {}, 0, {}, {.amount = -1}}).error().id, "move-amount");
        VERIFY_OK(session.actByHand({0, Action::ModifyByHand, {}, 0, {}, {.attack = 4}}));
        QVERIFY(session.prompt().lesson.contains("Attack 5 against no defence: 5 damage."));
        QCOMPARE(*readMatchFile(*matchFileBytes(session.match())), session.match());
        session.takeBack();
        QCOMPARE(session.scene().seats[0].army.attack, 1);

        VERIFY_OK(session.actByHand(concession(session.state())));
        QCOMPARE(session.prompt().headline, "Defeat");
        QVERIFY(logOf(session.scene()).contains("You concede."));
    }

    void aForecastKnowsNoSecretChoice()
    {
        const auto forecastAfter = [](int beasCard) {
            MatchSession session = *MatchSession::of(smallMatch({{{Wall, Lancer, Banner}}, {{Scout, Banner}}}));
            give(session,
                 {"uncover", "keep", "uncover", "keep", "uncover", "deployAll", "uncover", "deployAll", "uncover"});
            session.toggleCard(1);
            give(session, {"activate", "uncover"});
            session.toggleCard(1);
            give(session, {"activate", "uncover"});
            session.toggleCard(beasCard);
            give(session, {"support", "uncover"});
            return session.prompt().lesson;
        };
        QVERIFY(forecastAfter(3).contains("Attack 6 against defence 1"));
        QCOMPARE(forecastAfter(3), forecastAfter(1));
    }

    void anyAbilitiesArePlayedToTheEndAndReviewedWithNoSecretShown()
    {
        for (engine::Seed seed = 1; seed <= 40; ++seed) {
            engine::Random random(seed);
            const std::vector<int> deck{Lancer, Wall,   Scout,  Boat, Banner, Wall, Scout,
                                        Scout,  Lancer, Banner, Wall, Scout,  Boat};
            std::vector<SmallSeat> seats(2 + seed % 2, {deck, BotKind::Random});
            seats[0].bot.reset();
            Match match = smallMatch(seats);
            match.seed = seed;
            for (Card& card : match.cards) {
                card.types = QStringList{"Drone"};
                card.abilities = randomAbilities(random, card.kind, 2);
            }
            MatchSession session = *MatchSession::of(match);
            session.runBots({});
            for (int step = 0; session.wait() != Wait::Nothing; ++step) {
                QVERIFY2(step < 600, qPrintable(QString::number(seed) + ' ' + session.prompt().instruction));
                const Scene scene = session.scene();
                for (const SceneCard& card : scene.seats[1].cards)
                    QVERIFY(card.zone < Zone::FaceDown || card.lookedAt || (!card.card && !card.index));
                engine::Values sum;
                for (const ArmyTerm& term : scene.seats[0].armyTerms)
                    sum = sum + term.values;
                QVERIFY2(sum == engine::Values(scene.seats[0].army), qPrintable(QString::number(seed)));
                fumble(session, scene, random);
            }
            QCOMPARE(*readMatchFile(*matchFileBytes(session.match())), session.match());
            MatchReview review = *MatchReview::of(session.match());
            for (int stop = 0; stop < review.stopCount() && seed % 8 == 0; ++stop) {
                review.goTo(stop);
                QVERIFY(!review.prompt(review.scene({0})).lesson.isEmpty());
            }
        }
    }
};

EVERZONE_TEST(AbilitySessionTest)

} // namespace everzone::test

#include "ability_session_test.moc"
