#include "core/bots/play_match.h"
#include "core/match/new_match.h"
#include "database/starter.h"
#include "tests/support/test.h"

using namespace everzone;
using bots::BotKind;

class BotStrengthTest : public QObject {
    Q_OBJECT

    /// The first kind's score over all the starter decks, each against itself.
    double score(BotKind kind, BotKind rival, int matchesPerDeck, bool changeSeats) const
    {
        double total = 0;
        engine::Seed number = 0;
        for (const engine::Setup& setup : m_mirrors) {
            for (int match = 0; match < matchesPerDeck; ++match) {
                const int seat = changeSeats ? match % 2 : 0;
                const auto kinds = seat == 0 ? std::array{kind, rival} : std::array{rival, kind};
                const auto winner = bots::playMatch(setup, engine::matchSeed(1, number++), kinds).winner;
                total += winner ? *winner == seat : 0.5;
            }
        }
        return total / static_cast<double>(number);
    }

    std::vector<engine::Setup> m_mirrors;

private slots:
    void initTestCase()
    {
        const auto starter = starterContents();
        VERIFY_OK(starter);
        std::vector<Card> cards;
        for (const auto& edit : starter->cards)
            cards.push_back(*edit.after);
        const Catalogue catalogue(cards);
        for (const auto& edit : starter->decks)
            m_mirrors.push_back(*setupOf(*newMatch({{*edit.after}, {*edit.after}}, catalogue, {}, 0)));
        QCOMPARE(m_mirrors.size(), 6U);
    }

    void standardBeatsRandom() { QVERIFY(score(BotKind::Standard, BotKind::Random, 500, true) >= 0.9); }

    void strongBeatsStandard() { QVERIFY(score(BotKind::Strong, BotKind::Standard, 20, true) >= 0.58); }

    void neitherSeatHasAnEdge()
    {
        QVERIFY(std::abs(score(BotKind::Standard, BotKind::Standard, 8000, false) - 0.5) <= 0.01);
    }
};

EVERZONE_TEST(BotStrengthTest)
#include "bot_strength_test.moc"
