#include "core/decks/completion.h"
#include "core/decks/deck_stats.h"
#include "core/decks/legality.h"
#include "core/lab/match_ups.h"
#include "core/lab/swaps.h"
#include "tests/core/lab/lab_cards.h"
#include "tests/support/test.h"

namespace everzone::test {

using namespace lab;

class StarterSetTest : public QObject {
    Q_OBJECT

    const std::vector<const Card*>& m_cards = starterCards().cards();

    qint64 countOf(Kind kind, Race race = Race::None) const
    {
        return std::ranges::count_if(m_cards,
                                     [=](const Card* card) { return card->kind == kind && card->race == race; });
    }

    /// The race whose units give the most of that value for their resources.
    Race bestAt(int Card::*value) const
    {
        return std::ranges::max(allRaces, {}, [&](Race race) {
            double total = 0;
            double resources = 0;
            for (const Card* card : m_cards) {
                total += card->isUnit() && card->race == race ? card->*value : 0;
                resources += card->isUnit() && card->race == race ? card->resources : 0;
            }
            return total / resources;
        });
    }

private slots:
    void hasEnoughOfEveryKind()
    {
        QVERIFY(m_cards.size() >= 150);
        for (const Race race : allRaces)
            QVERIFY(countOf(Kind::Leader, race) >= 4 && countOf(Kind::Unit, race) >= 28 &&
                    countOf(Kind::Support, race) >= 10);
        QVERIFY(countOf(Kind::Support) > 0);
        QVERIFY(countOf(Kind::Location) >= 15);
        QCOMPARE(countOf(Kind::BaseLocation), 3);
    }

    void everyCardIsCompleteInBothLanguages()
    {
        for (const Card* card : m_cards) {
            const QByteArray code = card->code.toUtf8();
            QVERIFY2(card->set == starterSetName && card->owned == 0 && card->text.isEmpty(), code);
            QVERIFY2(card->resources > 0, code);
            QVERIFY2(!card->flavour.it.isEmpty() && !card->flavour.en.isEmpty() && card->flavour.it != card->flavour.en,
                     code);
            for (const QString& name : {card->name.it, card->name.en})
                QVERIFY2(starterCards().named(name) == std::vector{card}, code);
        }
    }

    void eachRaceHasItsOwnStrength()
    {
        QCOMPARE(bestAt(&Card::range), Race::Numan);
        QCOMPARE(bestAt(&Card::attack), Race::Slurr);
        QCOMPARE(bestAt(&Card::defence), Race::Uthron);
    }

    void noCardOutdoesAnotherThatFitsTheSameDeck()
    {
        for (const Card* card : m_cards) {
            QVERIFY(card->isLocation() || isAtLeastAsGood(*card, *card));
            for (const Card* other : m_cards) {
                const bool shareADeck =
                    card->race == other->race || card->race == Race::None || other->race == Race::None;
                QVERIFY2(card == other || !shareADeck || !isAtLeastAsGood(*card, *other),
                         qPrintable(card->code + " outdoes " + other->code));
            }
        }
    }

    void hasTwoLegalDecksForEachRace()
    {
        QCOMPARE(starterDecks().size(), 6);
        QMap<Race, int> decksByRace;
        for (const Deck& deck : starterDecks()) {
            QVERIFY2(isLegal(deck, starterCards(), {.copyLimit = 4}), qPrintable(deck.name));
            QCOMPARE(deckSize(deck, starterCards()), 51);
            QCOMPARE(statsOf(deck, starterCards()).warnings, QStringList());
            ++decksByRace[raceOf(deck, starterCards())];
        }
        QCOMPARE(decksByRace.values(), (QList{2, 2, 2}));
    }

    void aDeckCompletedFromAnyLeaderHoldsItsOwn()
    {
        for (const Card* leader : m_cards) {
            if (leader->kind != Kind::Leader)
                continue;
            const Deck deck = completeDeck({.lines = {{leader->code}}}, starterCards(), {}, {})->deck;
            Progress progress;
            const MatchUps matchUps = playMatchUps(
                *Series::make(seatingsAgainst(deck, starterDecks()), starterCards(), {.matches = 300}), progress);
            double score = 0;
            for (const auto& table : matchUps.tables)
                score += table.seats[0].score.estimate().value / double(starterDecks().size());
            QVERIFY2(score > 0.5, qPrintable(QString("%1 scores %2").arg(leader->code).arg(score)));
        }
    }

    void everyPairingIsEvenAndLasts()
    {
        const QList<Seating> seatings = roundRobinSeatings(starterDecks());
        Progress progress;
        const MatchUps matchUps = playMatchUps(*Series::make(seatings, starterCards(), {.matches = 3000}), progress);
        for (int index = 0; index < seatings.size(); ++index) {
            const Standing& standing = matchUps.tables[index].seats[0];
            const Estimate score = standing.score.estimate();
            const QByteArray pairing = QString("%1 against %2: %3")
                                           .arg(seatings[index][0].name, seatings[index][1].name)
                                           .arg(score.value)
                                           .toUtf8();
            QVERIFY2(score.low > 0.4 && score.high < 0.6, pairing);
            QVERIFY2(standing.byLength.at(0).count() + standing.byLength.at(1).count() < score.count / 2, pairing);
        }
    }
};

EVERZONE_TEST(StarterSetTest)

} // namespace everzone::test

#include "starter_set_test.moc"
