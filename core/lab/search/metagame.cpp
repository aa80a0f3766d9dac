#include "core/lab/search/metagame.h"

#include "core/lab/search/league.h"
#include "core/lab/search/metagame_decks.h"

namespace everzone::lab {
namespace {

// Shares of the budget, in ten-thousandths.
/// Where each stage ends. It has quick replies, bred from the decks known, and then a thorough one.
constexpr std::array<qint64, 5> stageEnds{3600, 5200, 6800, 8400, 10'000};
constexpr qint64 openingShare = 500;
constexpr qint64 thoroughShare = 600;
constexpr qint64 quickShare = 60; ///< For each race.
constexpr qint64 pairingShare = 2;
constexpr qint64 finalPairingShare = 6;
constexpr qint64 curvePointShare = 3;
constexpr qint64 replyShare = 25;
/// What a stage leaves for its thorough reply, and for settling and measuring around it.
constexpr qint64 stageEndShare = 880;

constexpr qint64 smallestQuickReply = 3000;
constexpr qint64 fewestInPairing = 16;
constexpr qint64 hurriedReplyMatches = 4000;
/// A quick reply that scores no more than this is within the noise of the pairings.
constexpr double harmlessScore = 0.52;
/// A thorough reply can polish almost any deck by a point or two, so one that scores no more than this ends the search.
constexpr double settledScore = 0.54;
constexpr int harmlessRepliesInARow = 4;
constexpr double sameParent = 0.7;
constexpr double parentSpread = 2.5;

class DoubleOracle {
public:
    /// A mix, and the best deck found against it.
    struct Finding {
        League::Shares shares;
        Build reply;
        Estimate score;
    };

    DoubleOracle(Arena& arena, qint64 budget, SearchWatch& watch)
        : m_arena(arena), m_league(arena), m_budget(budget), m_watch(watch)
    {
    }

    Finding run()
    {
        open();
        for (const qint64 stageEnd : stageEnds) {
            const qint64 lastQuickReply = share(stageEnd - stageEndShare) - quickMatches() * std::ssize(races());
            for (int harmless = 0;
                 harmless < harmlessRepliesInARow && !m_arena.isStopped() && m_arena.played() < lastQuickReply;) {
                replyQuickly();
                harmless = m_finding.score.value <= harmlessScore ? harmless + 1 : 0;
            }
            replyThoroughly();
            if (m_arena.isStopped() || m_finding.score.value <= settledScore)
                break;
        }
        // The last score may have ended the search by luck, so the one reported is taken afresh.
        const qint64 matches =
            m_arena.isStopped() ? std::min(hurriedReplyMatches, share(replyShare)) : share(replyShare);
        m_finding.score = scoreOf(m_finding.reply, mixOf(m_finding.shares), matches);
        return m_finding;
    }

    const League& league() const { return m_league; }

private:
    const std::vector<RacePool>& races() const { return m_arena.pool().races(); }
    qint64 share(qint64 tenThousandths) const { return m_budget * tenThousandths / 10'000; }
    qint64 quickMatches() const { return std::max(smallestQuickReply, share(quickShare)); }
    void settle(qint64 tenThousandths) { m_league.settle(std::max(fewestInPairing, share(tenThousandths))); }

    Estimate scoreOf(const Build& build, const Mix& mix, qint64 matches)
    {
        return m_arena.race({build}, mix, std::max(fewestInPairing, matches)).front().score.estimate();
    }

    /// The first decks, two of each race, are bred against arbitrary ones.
    void open()
    {
        Mix mix;
        for (const RacePool& race : races())
            mix.builds.push_back(Recipe(race).likeliest());
        mix.weights.assign(mix.builds.size(), 1);
        Breeding breeding(m_arena, mix);
        m_themes = breeding.survey(share(openingShare) / 4);
        for (const RacePool& race : races()) {
            std::vector<Recipe> recipes;
            std::ranges::copy_if(m_themes, std::back_inserter(recipes),
                                 [&](const Recipe& recipe) { return &recipe.pool() == &race; });
            for (Strain& strain : breeding.narrow(recipes, 2, share(openingShare) * 3 / 4 / std::ssize(races())))
                m_league.add(std::move(strain));
        }
        settle(pairingShare);
        m_finding = {m_league.shares(), m_league.ranking().front().strain.build, {}};
    }

    /// The recipes of that race's decks that do best against the mix, leaving out those much like a better one.
    std::vector<Recipe> parentsOf(const RacePool& race, std::size_t most) const
    {
        std::vector<const Strain*> chosen;
        std::vector<Recipe> recipes;
        for (const League::Member& member : m_league.ranking()) {
            const Strain& strain = member.strain;
            const auto isAlike = [&](const Strain* other) {
                return likenessOf(strain.build, other->build) > sameParent;
            };
            if (&strain.recipe.pool() != &race || chosen.size() == most || std::ranges::any_of(chosen, isAlike))
                continue;
            chosen.push_back(&strain);
            recipes.emplace_back(strain.recipe).loosen(parentSpread);
        }
        return recipes;
    }

    /// The next of that race's themes, in rotation.
    Recipe nextThemeOf(const RacePool& race, std::size_t turn) const
    {
        std::vector<const Recipe*> own;
        for (const Recipe& recipe : m_themes) {
            if (&recipe.pool() == &race)
                own.push_back(&recipe);
        }
        return *own[turn % own.size()];
    }

    void replyQuickly()
    {
        settle(pairingShare);
        const Mix mix = mixOf(m_league.shares());
        Breeding breeding(m_arena, mix);
        std::vector<Strain> replies;
        for (const RacePool& race : races()) {
            std::vector<Recipe> recipes = parentsOf(race, 2);
            recipes.push_back(nextThemeOf(race, m_quickReplies));
            std::vector<Strain> found = breeding.narrow(recipes, 1, quickMatches());
            replies.push_back(std::move(found.front()));
        }
        ++m_quickReplies;
        record(replies, mix, share(curvePointShare));
    }

    void replyThoroughly()
    {
        if (m_arena.isStopped())
            return;
        settle(finalPairingShare);
        const Mix mix = mixOf(m_league.shares());
        Breeding breeding(m_arena, mix);
        m_themes = breeding.survey(share(thoroughShare) / 8);
        std::vector<Recipe> recipes;
        for (const RacePool& race : races())
            std::ranges::move(parentsOf(race, 3), std::back_inserter(recipes));
        std::ranges::copy(m_themes, std::back_inserter(recipes));
        std::vector<Strain> replies = breeding.narrow(recipes, 2, share(thoroughShare) * 7 / 8);
        // Breeding can lose ground, so the best deck already known is a reply too.
        replies.push_back(m_league.ranking().front().strain);
        record(replies, mix, share(replyShare));
    }

    /// Races the replies, measures the best afresh, and adds them all to the league. A search that was cut short says
    /// nothing of the mix, so the finding before it stands.
    void record(const std::vector<Strain>& replies, const Mix& mix, qint64 matches)
    {
        if (m_arena.isStopped())
            return;
        std::vector<Build> builds;
        std::ranges::transform(replies, std::back_inserter(builds), &Strain::build);
        const std::vector<Showing> showings = m_arena.race(builds, mix, matches / 2);
        const Build& best = builds[std::ranges::max_element(showings, {}, &Showing::merit) - showings.begin()];
        m_finding = {m_league.shares(), best, scoreOf(best, mix, matches)};
        m_watch.add({m_arena.played(), m_finding.score.value});
        for (const Strain& reply : replies)
            m_league.add(reply);
    }

    Arena& m_arena;
    League m_league;
    qint64 m_budget;
    SearchWatch& m_watch;
    std::vector<Recipe> m_themes; ///< From the last survey.
    std::size_t m_quickReplies = 0;
    Finding m_finding;
};

} // namespace

Result<Metagame> findMetagame(const std::optional<QStringList>& codes, const Catalogue& catalogue,
                              const Conditions& conditions, const SwapLimits& limits, Progress& progress,
                              SearchWatch& watch)
{
    const auto pool = CardPool::make({{}, {}, codes, conditions.format, limits}, catalogue);
    RETURN_IF_ERROR(pool);
    RETURN_IF_ERROR(checkPlayable(*pool, {}, catalogue, conditions.format));
    Arena arena(*pool, conditions, progress, watch);
    DoubleOracle oracle(arena, conditions.matches, watch);
    const DoubleOracle::Finding finding = oracle.run();

    const std::vector<Build> builds = mixOf(finding.shares).builds;
    std::vector<Build> withReply = builds;
    withReply.push_back(finding.reply);
    const QList<Deck> decks = namedDecks(withReply, *pool, conditions.format);
    Metagame metagame{.reply = decks.last(),
                      .replyScore = finding.score,
                      .decksTried = oracle.league().decksTried(),
                      .matchesPlayed = arena.played(),
                      .stopped = watch.isStopped()};
    for (const League::Share& row : finding.shares) {
        MetagameDeck deck{decks[metagame.decks.size()], row.share, {}};
        for (const League::Share& column : finding.shares)
            deck.scores << oracle.league().scoreOf(row.member.id, column.member.id).estimate();
        metagame.decks << deck;
    }
    listCards(metagame, builds, *pool);
    return metagame;
}

} // namespace everzone::lab
