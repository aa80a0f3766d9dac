#pragma once

#include "core/base/input_limits.h"
#include "core/base/result.h"
#include "core/decks/deck.h"
#include "core/decks/format.h"

#include <QJsonObject>
#include <QVersionNumber>

namespace everzone {

namespace limits {
constexpr qint64 packBytes = 4000 * mebibyte;
constexpr qint64 packJsonBytes = 50 * mebibyte;
constexpr qint64 packPictureBytes = 20 * mebibyte;
constexpr int packCards = 20'000;
constexpr int packDecks = 500;
} // namespace limits

inline constexpr QLatin1String packEnding("ezpack");
/// The library's setting that a pack's `layouts` come from and go to.
inline constexpr QLatin1String packLayoutsSetting("scan/layouts");

/// Cards to give to someone else, with nothing private in them. docs/formats/pack.md describes the file.
struct Pack {
    QString name;
    QVersionNumber version{1};
    /// In pack.json a card's `picture` is the name of an entry; everywhere else it is the library's key.
    QList<Card> cards;
    QJsonObject layouts; ///< Where the printed values stand, by kind.
    QList<Deck> decks;
    QList<Format> formats;
};

/// By its ending.
bool isPackFile(const QString& path);

/// Such as "2" or "1.3". An error has no place.
Result<QVersionNumber> packVersionFrom(const QString& text);

/// The version to propose for a correction: 1.3 leads to 1.4, and none to 1.
QVersionNumber versionAfter(const QVersionNumber& version);

/// The card with the private values of `owner`: the copies owned, the notes and the user's own fields.
Card withPrivateValuesOf(Card card, const Card& owner);

/// What the maker of a pack chose to put in.
struct PackContents {
    std::vector<const Card*> cards;
    QList<Deck> decks;
    QList<Format> formats;
    QString layouts; ///< As the library's setting holds them.
};

/// A deck brings its cards and its format along, and leaves its notes, tags and maybe-list behind.
Pack assemblePack(const PackContents& contents, const Catalogue& catalogue, const QList<Format>& libraryFormats);

/// The name of the one set that all the cards are in, or else an empty one.
QString commonSetOf(const QList<Card>& cards);

} // namespace everzone
