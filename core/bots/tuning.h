#pragma once

/// The standard bot's figures, found by playing it against itself on the starter decks. Worths are in command points.
namespace everzone::bots::tuning {

/// A hand is thrown back unless the cards that can be used here add up to so many times the location's resources…
inline constexpr float handCover = 1.5F;
/// …provided that a new hand promises so many times more.
inline constexpr float mulliganGain = 1.1F;

/// An unseen enemy is taken to be like the bot's own deck. That guess counts as so many battles seen.
inline constexpr float priorBattles = 0.5F;
/// How far an unseen army strays from the estimate: so many points, plus this share of each value.
inline constexpr float baseSpread = 0.8F;
inline constexpr float shareSpread = 0.2F;
/// The share of a full army that each face-down card is worth, once the best have fallen.
inline constexpr float leftoverShare = 0.11F;
/// What a support is expected to add to an army in sight, as a share of the units that would fit the same room.
inline constexpr float supportShare = 0.6F;
/// How sure the bot is of an army in sight: when only a support can change it, and when it will be chosen afresh.
inline constexpr float supportDoubt = 0.6F;
inline constexpr float nextTurnDoubt = 0.6F;

inline constexpr float armyWorth = 0.3F;
inline constexpr float eliminationWorth = 2.0F;
/// The leader comes back in every battle, so its worth is counted for each one that is probably still to come.
inline constexpr float leaderWorthPerBattle = 0.3F;
inline constexpr float pointsPerBattle = 4.0F;
/// An enemy who stays knows something, so staying must promise more than nothing.
inline constexpr float stayMargin = 1.0F;

/// The strong bot: how many moves it compares, and with how many play-outs in all.
inline constexpr int maxCandidates = 16;
inline constexpr int activationTrials = 1200;
inline constexpr int otherTrials = 400;
/// How it turns the points after a battle into a chance of winning.
inline constexpr float leaderLeadPerBattle = 0.3F;
inline constexpr float swingPerBattle = 7.0F;
inline constexpr float extraBattles = 0.7F;

} // namespace everzone::bots::tuning
