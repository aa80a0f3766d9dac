#pragma once

#include <QtGlobal>

/// What the product refuses as too big. docs/limits.md states each figure.
namespace everzone::limits {

constexpr qint64 mebibyte = 1024 * 1024;

constexpr qint64 cardListBytes = 200 * mebibyte;
constexpr qint64 unpackedWorkbookBytes = 500 * mebibyte;
constexpr int cardListRows = 500'000;
constexpr int cardListColumns = 500;
constexpr int cellLength = 10'000;
constexpr int codeLength = 40;
constexpr int nameLength = 200;

constexpr qint64 pictureBytes = 200 * mebibyte;
constexpr qint64 picturePixels = 64'000'000;

constexpr qint64 deckFileBytes = 2 * mebibyte;
constexpr int deckLines = 10'000;
constexpr int copiesInDeck = 999;
constexpr int copiesOwned = 9999;

constexpr qint64 matchFileBytes = 20 * mebibyte;
constexpr int matchMoves = 100'000;

constexpr int jsonNesting = 32;
constexpr int queryNesting = 32;
constexpr int queryLength = 2000;

} // namespace everzone::limits
