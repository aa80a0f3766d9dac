#include "core/bots/play_match.h"
#include "core/bots/simple_bots.h"
#include "core/match/new_match.h"
#include "database/starter.h"
#include "tests/support/ability_decks.h"
#include "tests/support/test.h"

using namespace everzone;
using bots::BotKind;

class BotStrengthTest : public QObject {
    Q_OBJECT

    /// What a bot's move is turned into, to play without one of its skills.
    using Handicap = std::function<engine::Move(const engine::View&, const engine::Move&)>;

    /// The first kind's score over all the starter decks, each against itself. Every deal is played from both seats,
    /// which takes the luck of the cards out of it: equal bots score exactly a half.
    static double score(const std::vector<engine::Setup>& mirrors, BotKind kind, BotKind rival, int dealsPerDeck,
                        const Handicap& rivalHandicap = {})
    {
        double total = 0;
        engine::Seed number = 0;
        for (const engine::Setup& setup : mirrors) {
            for (int deal = 0; deal < dealsPerDeck; ++deal) {
                const engine::Seed seed = engine::matchSeed(1, number++);
                for (const int ownSeat : {0, 1}) {
                    std::array bots{bots::Bot(kind, seed, ownSeat), bots::Bot(rival, seed, 1 - ownSeat)};
                    engine::State state(setup, seed);
                    while (!state.isOver()) {
                        const engine::View view(state, state.seatToMove());
                        const bool isRival = view.seat() != ownSeat;
                        const engine::Move move = bots[isRival].choose(view);
                        bots::playBotMove(state, isRival && rivalHandicap ? rivalHandicap(view, move) : move);
                    }
                    total += state.winner() ? *state.winner() == ownSeat : 0.5;
                }
            }
        }
        return total / static_cast<double>(2 * number);
    }

    std::vector<engine::Setup> m_mirrors;
    std::vector<engine::Setup> m_mirrorsWithAbilities;

private slots:
    void initTestCase()
    {
        const auto starter = starterContents();
        VERIFY_OK(starter);
        std::vector<Card> cards;
        for (const auto& edit : starter->cards)
            cards.push_back(*edit.after);
        const Catalogue catalogue(cards);
        for (const auto& edit : starter->decks) {
            Match match = *newMatch({{*edit.after}, {*edit.after}}, catalogue, {}, 0);
            m_mirrors.push_back(*setupOf(match));
            test::giveHalfTheCardsAbilities(match);
            m_mirrorsWithAbilities.push_back(*setupOf(match));
        }
        QCOMPARE(m_mirrors.size(), 6U);
    }

    void standardBeatsRandom() { QVERIFY(score(m_mirrors, BotKind::Standard, BotKind::Random, 150) >= 0.995); }

    // Even a badly broken bot beats a random one, so each decision is also set against doing without it.
    void everyDecisionOfStandardEarnsItsPlace_data()
    {
        QTest::addColumn<int>("step");
        QTest::newRow("mulligan") << static_cast<int>(engine::Step::Mulligan);
        QTest::newRow("activation") << static_cast<int>(engine::Step::Activation);
        QTest::newRow("support") << static_cast<int>(engine::Step::Support);
        QTest::newRow("surrender") << static_cast<int>(engine::Step::Surrender);
    }

    void everyDecisionOfStandardEarnsItsPlace()
    {
        QFETCH(const int, step);
        const auto without = [step](const engine::View& view, const engine::Move& move) {
            if (static_cast<int>(view.step()) != step)
                return move;
            if (view.step() != engine::Step::Activation)
                return bots::goldfishMove(view);
            engine::Move firstThatFit{view.seat(), engine::Action::Activate};
            for (const int slot : view.own().fighters()) {
                firstThatFit.cards.add(slot);
                if (view.loadAfter(firstThatFit) > view.location().resources)
                    firstThatFit.cards.remove(slot);
            }
            return firstThatFit;
        };
        const double found = score(m_mirrors, BotKind::Standard, BotKind::Standard, 300, without);
        QVERIFY2(found >= 0.54, qPrintable(QString::number(found)));
    }

    // The benchmark gives about 64%. With 300 matches the bar is over three standard errors below that.
    void strongBeatsStandard()
    {
        const double found = score(m_mirrors, BotKind::Strong, BotKind::Standard, 25);
        QVERIFY2(found >= 0.55, qPrintable(QString::number(found)));
    }

    void theOrderOfStrengthHoldsWithAbilities()
    {
        QVERIFY(score(m_mirrorsWithAbilities, BotKind::Standard, BotKind::Random, 100) >= 0.99);
        const double found = score(m_mirrorsWithAbilities, BotKind::Strong, BotKind::Standard, 6);
        QVERIFY2(found >= 0.55, qPrintable(QString::number(found)));
    }

    void standardAnswersAbilitiesBetterThanChance()
    {
        engine::Random random(1);
        const auto byChance = [&](const engine::View& view, const engine::Move& move) {
            return view.question() ? bots::randomMove(view, random) : move;
        };
        const double found = score(m_mirrorsWithAbilities, BotKind::Standard, BotKind::Standard, 600, byChance);
        QVERIFY2(found >= 0.505, qPrintable(QString::number(found)));
    }

    void neitherSeatHasAnEdge()
    {
        constexpr int matches = 48'000;
        double total = 0;
        for (int number = 0; number < matches; ++number) {
            const auto winner = bots::playMatch(m_mirrors[number % m_mirrors.size()], engine::matchSeed(1, number),
                                                std::array{BotKind::Standard, BotKind::Standard})
                                    .winner;
            total += winner ? *winner == 0 : 0.5;
        }
        QVERIFY(std::abs(total / matches - 0.5) <= 0.01);
    }
};

EVERZONE_TEST(BotStrengthTest)
#include "bot_strength_test.moc"
