#pragma once

/// The standard bot's figures, found by playing it against itself on the starter decks. Worths are in command points.
namespace everzone::bots::tuning {

/// A player picks the best units of a hand, so an army is better than the deck's mean unit suggests.
inline constexpr float pickedBest = 1.6F;
inline constexpr float highestToMeanRange = 1.5F;

/// A card with this share of the deck can be counted on to fill out an army.
inline constexpr float commonShare = 0.03F;
/// How a value's price is taken: over steps of this share of the usual army, and never below a floor.
inline constexpr float priceStep = 0.52F;
inline constexpr float leastPrice = 0.16F;
/// A new hand is reckoned to hold these parts of its share of each card, and to reach this part of their price…
inline constexpr float unitLuck = 1.22F;
inline constexpr float supportLuck = 0.59F;
inline constexpr float newHandShare = 0.97F;
/// …less this for each card that mulligans have already cost.
inline constexpr float perMissingCard = 0.022F;

/// An unseen enemy is taken to be like the bot's own deck. That guess counts as so many battles seen.
inline constexpr float priorBattles = 0.91F;
/// How far an unseen army strays from the estimate: so many points, plus a share of each value.
inline constexpr float baseSpread = 1.82F;
inline constexpr float attackSpread = 0.23F;
inline constexpr float defenceSpread = 0.14F;
inline constexpr float rangeSpread = 0.25F;
/// What is left of that variance for an army in sight.
inline constexpr float doubtInSight = 0.27F;
/// The share of a full army that each card in reserve is worth, at first and once the best have fallen.
inline constexpr float freshShare = 0.2F;
inline constexpr float leftoverShare = 0.24F;
/// What a support is expected to add to an army in sight, as a share of the units that would fit the same room.
inline constexpr float supportShare = 1.78F;

inline constexpr float armyWorth = 1.29F;
inline constexpr float eliminationWorth = 4.62F;
/// The leader comes back in every battle, so its worth is counted for each one that is probably still to come.
inline constexpr float leaderWorthPerBattle = 0.44F;
inline constexpr float pointsPerBattle = 4.77F;
/// An enemy who stays knows something, so staying must promise more than nothing.
inline constexpr float stayMargin = 3.0F;

/// Abilities: how likely a strike is to succeed or fail, a condition on cards to hold, and a battle to go on.
inline constexpr float chanceOfHit = 0.5F;
inline constexpr float chanceOfMiss = 0.25F;
inline constexpr float chanceOfCondition = 0.5F;
inline constexpr float chanceOfAnotherClash = 0.4F;
/// What a `per` usually counts, and how many units an unseen army has.
inline constexpr float usualCount = 1.5F;
inline constexpr int unseenUnits = 2;
/// What a card is worth, as a share of its worth in the army: in reserve, in hand after deployment, and in a pile.
inline constexpr float reserveShare = 0.3F;
inline constexpr float handShare = 0.1F;
inline constexpr float pileShare = 0.03F;
/// A player pays with the card that they miss least.
inline constexpr float worstCardShare = 0.5F;
/// For an effect that is good to have, but that no figure can be put on.
inline constexpr float smallFavour = 0.3F;
/// No army is fielded only if every one would be this much worse.
inline constexpr float noArmyMargin = 3.0F;

/// The strong bot: how many moves it compares, and with how many play-outs in all.
inline constexpr int maxCandidates = 16;
inline constexpr int activationTrials = 3000;
inline constexpr int otherTrials = 1000;
/// How it turns the points after a battle into a chance of winning.
inline constexpr float leaderLeadPerBattle = 1.5F;
inline constexpr float swingPerBattle = 7.0F;
inline constexpr float extraBattles = 0.7F;

} // namespace everzone::bots::tuning
