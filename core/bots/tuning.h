#pragma once

/// The standard bot's figures, found by playing it against itself on the starter decks. Worths are in command points.
namespace everzone::bots::tuning {

/// A player picks the best units of a hand, so an army is better than the deck's mean unit suggests.
inline constexpr float pickedAttack = 1.3F;
inline constexpr float pickedDefence = 1.31F;
inline constexpr float pickedRange = 1.35F;
inline constexpr float highestToMeanRange = 1.5F;

/// The share of its usual army that the bot expects from a mulligan, and how that shrinks with the hand.
inline constexpr float freshHand = 1.01F;
inline constexpr float perMissingCard = 0.056F;
inline constexpr float perMissingCardSquared = 0.003F;
inline constexpr float mulliganMargin = 0.086F;

/// An unseen enemy is taken to be like the bot's own deck. That guess counts as so many battles seen.
inline constexpr float priorBattles = 2.16F;
/// How far an unseen army strays from the estimate: so many points, plus a share of each value.
inline constexpr float baseSpread = 0.52F;
inline constexpr float attackSpread = 0.14F;
inline constexpr float defenceSpread = 0.098F;
inline constexpr float rangeSpread = 0.2F;
/// What is left of that variance for an army in sight.
inline constexpr float doubtInSight = 0.27F;
/// The share of a full army that each card in reserve is worth, at first and once the best have fallen.
inline constexpr float freshShare = 0.2F;
inline constexpr float leftoverShare = 0.21F;
/// What a support is expected to add to an army in sight, as a share of the units that would fit the same room.
inline constexpr float supportShare = 1.78F;

inline constexpr float armyWorth = 0.64F;
inline constexpr float eliminationWorth = 2.78F;
/// The leader comes back in every battle, so its worth is counted for each one that is probably still to come.
inline constexpr float leaderWorthPerBattle = 0.79F;
inline constexpr float pointsPerBattle = 4.77F;
/// An enemy who stays knows something, so staying must promise more than nothing.
inline constexpr float stayMargin = 1.7F;

/// The strong bot: how many moves it compares, and with how many play-outs in all.
inline constexpr int maxCandidates = 16;
inline constexpr int activationTrials = 1200;
inline constexpr int otherTrials = 400;
/// How it turns the points after a battle into a chance of winning.
inline constexpr float leaderLeadPerBattle = 0.3F;
inline constexpr float swingPerBattle = 7.0F;
inline constexpr float extraBattles = 0.7F;

} // namespace everzone::bots::tuning
