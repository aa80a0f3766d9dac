#include "database/expansion.h"

#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/cards/starter_set.h"
#include "core/decks/format_rules.h"
#include "core/exchange/format_file.h"
#include "database/pack_store.h"
#include "database/starter.h"

#include <QJsonDocument>

#include <algorithm>

namespace everzone {
namespace {

/// Raise it with any change to the cards, so that a library can tell an erratum from what it has.
constexpr int expansionVersion = 1;

const QString expansionFolder = ":/starter/antares";

/// Ours, unless that name is taken: then the one that an earlier opening left, however the user has changed it, or else
/// ours under a free name.
Result<Format> expansionFormatFor(const PackTarget& target)
{
    auto format = readFormatFile(expansionFolder + "/format.json");
    RETURN_IF_ERROR(format);
    const bool wasOpened = !PackLedger(target.ledger).versionOf(expansionName.toString()).isNull();
    const QString wanted = format->name;
    std::optional<Format> latest;
    for (int number = 2; const auto namesake = findFormat(format->name, target.formats); ++number) {
        if (*namesake == *format)
            return format;
        latest = namesake;
        format->name = fill("%1 (%2)", wanted, number);
    }
    return wasOpened && latest ? *latest : *format;
}

/// By the deck's name.
const QHash<QString, LocalText>& howToPlay()
{
    static const auto texts = [] {
        const auto file = readFile(expansionFolder + "/how-to-play.json");
        const QJsonObject decks = QJsonDocument::fromJson(file ? *file : QByteArray()).object();
        QHash<QString, LocalText> read;
        for (const QString& name : decks.keys()) {
            const auto in = [&](Language language) {
                return decks[name][languageId(language)].toVariant().toStringList().join(u'\n');
            };
            read.insert(name, {in(Language::Italian), in(Language::English)});
        }
        return read;
    }();
    return texts;
}

} // namespace

Result<Pack> expansionFor(const PackTarget& target)
{
    const auto starter = readShippedSet(":/starter");
    RETURN_IF_ERROR(starter);
    const auto set = readShippedSet(expansionFolder, starter->cards);
    RETURN_IF_ERROR(set);
    const auto format = expansionFormatFor(target);
    RETURN_IF_ERROR(format);

    Pack pack{.name = expansionName.toString(),
              .version = QVersionNumber(expansionVersion),
              .cards = set->cards,
              .decks = set->decks,
              .formats = {*format}};
    for (Deck& deck : pack.decks) {
        deck.format = format->name;
        deck.notes = howToPlay().value(deck.name).shown();
    }
    for (const Card& card : starter->cards) {
        const Card* stored = target.catalogue.find(card.code);
        const auto needsIt = [&](const Deck& deck) { return countOf(deck.lines, card.code) > 0; };
        if ((!stored || stored->set != card.set) && std::ranges::any_of(pack.decks, needsIt))
            pack.cards << card;
    }
    return pack;
}

QString shownNotesOf(const Deck& deck)
{
    for (const LocalText& text : howToPlay()) {
        if (deck.notes == text.it || deck.notes == text.en)
            return text.shown();
    }
    return deck.notes;
}

Status addExpansion(Library& library)
{
    const auto target = packTargetOf(library);
    RETURN_IF_ERROR(target);
    const auto pack = expansionFor(*target);
    RETURN_IF_ERROR(pack);
    return library.apply(changeOf(PackImport(*pack, *target).edits(), *target));
}

} // namespace everzone
