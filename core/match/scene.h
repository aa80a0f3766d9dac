#pragma once

#include "core/engine/view.h"
#include "core/match/match_course.h"
#include "core/match/narration.h"

namespace everzone {

enum class Phase { Draw, Battle, Deployment, Combat, Retreat };
inline constexpr std::array allPhases{Phase::Draw, Phase::Battle, Phase::Deployment, Phase::Combat, Phase::Retreat};

/// Where a player's cards can be, in the order in which a table shows them.
enum class Zone { Active, Supports, Inactive, FaceDown, Hand, ArmyDeck, Retreat, Fallen };

QString nameOf(Phase phase);
QString nameOf(Zone zone);
Zone zoneOf(engine::Zone zone);

/// A card in a hand or on the table.
struct SceneCard {
    /// Its engine slot. A hidden card has a number past the slots instead, since a slot would give the leader away.
    int slot = 0;
    Zone zone = Zone::Hand;
    std::optional<Card> card; ///< None if it is hidden.
    bool unfit = false;       ///< It neither fights nor works on this terrain.
    bool falls = false;       ///< Destroyed in the clash on show.
    bool choosable = false;
    bool sidelined = false; ///< Cards are being chosen, and this one is out of the question.
    bool chosen = false;
    std::optional<int> cost;                ///< What it takes in this turn, where an ability changes that.
    bool fired = false;                     ///< One of its abilities is among the scene's firings.
    bool asks = false;                      ///< The question that is being put comes from its ability.
    bool lookedAt = false;                  ///< Another player's hidden card, which the viewer has seen.
    bool endures = false;                   ///< It stays where the clash on show would destroy it.
    std::optional<engine::DeckIndex> index; ///< None if it is another player's hidden card.
};

/// A card of a pile has no slot, and goes by this number plus its index in the deck list.
inline constexpr int firstPileSlot = 1000;

/// One term of an army's values.
struct ArmyTerm {
    QString label;
    engine::Values values;
};

struct SceneSeat {
    enum class Standing { InBattle, Surrendered, Eliminated };

    QString name;
    std::optional<bots::BotKind> bot;
    int side = 0;
    Standing standing = Standing::InBattle;
    int points = 0;
    int pointsBeforeClash = 0;
    engine::Army army;
    int load = 0;
    engine::Counts counts;
    std::vector<SceneCard> cards; ///< Ordered by zone.
    std::vector<Card> fallen;
    std::vector<Card> retreat; ///< Empty if it is hidden.
    bool targetable = false;
    bool targeted = false;
    int resources = 0;               ///< The limit of its load.
    std::vector<ArmyTerm> armyTerms; ///< They add up to `army`.
    QStringList effects;             ///< What else abilities do to it now: resources, a shield, forbidden moves.
    std::vector<Card> deck;          ///< What is left in its army deck, in no order; empty if it is hidden.
    std::vector<Card> seen;          ///< Where its deck is hidden: one of each card that it has shown.
    std::vector<int> seenCopies;     ///< For each of those, the most copies that have been in sight at once.
    int fightersInDeck = 0;          ///< The units of `deck` that are printed for this terrain.

    int countIn(Zone zone) const;
    /// Those of the zone's cards that may be seen.
    std::vector<Card> knownIn(Zone zone) const;
};

struct SceneStrike {
    engine::Struck strike;
    QString explanation;
};

/// An ability that has fired.
struct SceneFiring {
    size_t event = 0; ///< Its place among the match's events.
    int seat = 0;
    std::optional<int> slot; ///< None for the location, and for a card that has left the table.
    QString card;
    QString sentence;
    bool isAsking = false;
};

/// Cards of a player's piles, laid out to be chosen from.
struct SceneTray {
    int seat = 0;
    QString title;
    std::vector<SceneCard> cards;
};

/// The table at one moment, holding nothing that its viewer may not see.
struct Scene {
    Viewpoint viewpoint;
    int nearSeat = 0; ///< The seat at the foot of the table.
    int battle = 0;
    int battleCount = 0;
    int turn = 0;
    Phase phase = Phase::Battle;
    Card location;
    int startingPoints = 0;
    bool hasAllies = false;
    std::vector<SceneSeat> seats;
    bool showsClash = false;
    std::vector<SceneStrike> strikes;
    QList<NarratedLine> log;
    std::vector<SceneFiring> firings; ///< The latest, oldest first.
    SceneTray tray;
    std::vector<int> battlesFought; ///< Places in Match::cards, the present battle too.

    /// With the points and fallen cards that only the first of its strikes leave, to show them one by one.
    Scene afterStrikes(size_t count) const;
};

enum class Moment { Now, LatestClash };

Scene sceneOf(const MatchCourse& course, Moment moment, Viewpoint viewpoint, int nearSeat);

} // namespace everzone
