#pragma once

/// The standard bot's figures, found by playing it against itself on the starter decks. Worths are in command points.
namespace everzone::bots::tuning {

/// A player picks the best units of a hand, so an army is better than the deck's mean unit suggests.
inline constexpr float pickedBest = 1.6F;
inline constexpr float highestToMeanRange = 1.5F;

/// A card with this share of the deck can be counted on to fill out an army.
inline constexpr float commonShare = 0.03F;
/// How a value's price is taken: over steps of this share of the usual army, and never below a floor.
inline constexpr float priceStep = 0.22F;
inline constexpr float leastPrice = 0.16F;
/// A new hand is reckoned to hold these parts of its share of each card, since it too can be thrown back…
inline constexpr float unitLuck = 2.4F;
inline constexpr float supportLuck = 0.6F;
/// …and to reach this part of their price, less so much for each card that mulligans have already cost.
inline constexpr float newHandShare = 0.998F;
inline constexpr float perMissingCard = 0.04F;
/// A further copy that is less likely than this is left out of that reckoning.
inline constexpr float leastChance = 0.35F;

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

/// Abilities: how likely a strike is to succeed or fail, and a condition on cards to hold.
inline constexpr float chanceOfHit = 0.5F;
inline constexpr float chanceOfMiss = 0.25F;
inline constexpr float chanceOfCondition = 0.5F;
/// Whoever is worse off usually leaves after one clash, but a goldfish stays.
inline constexpr float chanceOfAnotherClash = 0.08F;
inline constexpr float chanceOfAnotherClashUnopposed = 0.8F;
/// That an enemy has a card that a narrow `move` can take.
inline constexpr float chanceOfTarget = 0.2F;
/// How much of its abilities' rough worth a card in a first hand is credited with.
inline constexpr float abilityShare = 0.5F;
/// What a `per` usually counts, and how many units an unseen army has.
inline constexpr float usualCount = 1.5F;
inline constexpr int unseenUnits = 2;
/// What a card is worth, as a share of its worth in the army: in reserve, in hand after deployment, and in a pile.
inline constexpr float reserveShare = 0.25F;
inline constexpr float handShare = 0.1F;
inline constexpr float pileShare = 0.03F;
/// A player pays with the card that they miss least.
inline constexpr float worstCardShare = 0.5F;
/// For an effect that is good to have, but that no figure can be put on.
inline constexpr float smallFavour = 0.5F;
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
