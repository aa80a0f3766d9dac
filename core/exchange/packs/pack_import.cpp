#include "core/exchange/packs/pack_import.h"

#include "core/base/json_node.h"
#include "core/cards/card_codes.h"
#include "core/cards/card_sets.h"
#include "core/decks/fingerprint.h"
#include "core/decks/format_rules.h"
#include "core/decks/legality.h"
#include "core/exchange/card_lists/row_identity.h"

#include <QJsonDocument>

#include <algorithm>

namespace everzone {
namespace {

using Standing = PackCard::Standing;

/// The card in the library's spelling of its set.
Card placedIn(const Catalogue& catalogue, Card card)
{
    if (const CardSet* set = findSet(catalogue, card.set))
        card.set = set->name;
    return card;
}

/// A picture that the user gave the card stays, unless the pack brings a new one.
Card replacementOf(const Card& stored, const Card& given, const PackLedger::Gift* gift)
{
    Card card = withPrivateValuesOf(given, stored);
    card.code = stored.code;
    const bool isNoNews = gift && gift->picture == given.picture && !stored.picture.isEmpty();
    if (given.picture.isEmpty() || isNoNews) {
        card.picture = stored.picture;
        card.wholePicture = stored.picture == given.picture ? given.wholePicture : stored.wholePicture;
    }
    return card;
}

bool isPlainlyAnother(const Card& given, const Card& stored)
{
    CardEntry entry;
    for (const Field field : cardFields)
        entry[field] = storedText(given, field);
    return isPlainlyAnotherCard(entry, stored);
}

/// The user's own layout of a kind is not replaced.
QString mergedLayouts(const QString& setting, const QJsonObject& given)
{
    QJsonObject layouts = QJsonDocument::fromJson(setting.toUtf8()).object();
    const qsizetype before = layouts.size();
    for (auto layout = given.begin(); layout != given.end(); ++layout) {
        if (!layouts.contains(layout.key()))
            layouts.insert(layout.key(), *layout);
    }
    return layouts.size() == before ? setting : QString::fromUtf8(compactJson(layouts));
}

} // namespace

PackImport::PackImport(const Pack& pack, PackTarget target)
    : m_pack(pack), m_target(std::move(target)), m_ledger(m_target.ledger)
{
    const Catalogue& catalogue = m_target.catalogue;
    const QHash<QString, QString> recoded = m_ledger.recodedCardsOf(pack.name);
    QSet<const Card*> taken;
    for (const Card& given : pack.cards)
        taken.insert(catalogue.find(given.code));
    for (const Card& given : pack.cards) {
        PackCard card{.given = &given, .stored = catalogue.find(given.code)};
        // It may have been kept beside another card under a new code, or the user may have changed its code since.
        const Card* moved = catalogue.findByAnyCode(recoded.value(given.code.toCaseFolded(), given.code));
        if (moved && !taken.contains(moved) &&
            (recoded.contains(given.code.toCaseFolded()) || !isPlainlyAnother(given, *moved))) {
            card.stored = moved;
            taken.insert(moved);
        }
        card.replacement = placedIn(catalogue, given);
        if (card.stored)
            card.replacement = replacementOf(*card.stored, card.replacement, m_ledger.giftOf(card.stored->code));
        card.standing = standingOf(card);
        card.choice = card.standing == Standing::Edited ? ConflictChoice::Skip : ConflictChoice::Replace;
        m_cards << card;
    }
    std::ranges::stable_sort(m_cards, {}, &PackCard::standing);
}

Standing PackImport::standingOf(const PackCard& card) const
{
    if (!card.stored)
        return Standing::New;
    const Card& stored = *card.stored;
    if (card.replacement == stored)
        return Standing::Same;
    const PackLedger::Gift* gift = m_ledger.giftOf(stored.code);
    gift = gift ? gift : m_ledger.giftOf(card.given->code);
    const bool isUntouched = gift && gift->values == valuesHashOf(stored);
    // An erratum may change the name along with a value. Two owners may give their packs one name, though, so another
    // kind or race as well is taken for another card.
    const bool mayBeErratum = m_pack.version.normalized() != knownVersion().normalized() &&
                              stored.kind == card.given->kind && stored.race == card.given->race;
    const bool isOfThisPack =
        gift && gift->pack == m_pack.name && (mayBeErratum || gift->values == valuesHashOf(card.replacement));
    if (!isOfThisPack && isPlainlyAnother(*card.given, stored))
        return Standing::Conflict;
    if (!gift)
        return overwritesValues(stored, card.replacement) ? Standing::Own : Standing::Changed;
    const bool losesValues = !isUntouched && valuesHashOf(stored) != valuesHashOf(card.replacement);
    const bool losesPicture =
        !stored.picture.isEmpty() && stored.picture != gift->picture && stored.picture != card.replacement.picture;
    return losesValues || losesPicture ? Standing::Edited : Standing::Changed;
}

int PackImport::countOf(Standing standing) const
{
    return static_cast<int>(std::ranges::count(m_cards, standing, &PackCard::standing));
}

void PackImport::chooseForAll(Standing standing, ConflictChoice choice)
{
    for (PackCard& card : m_cards) {
        if (card.standing == standing)
            card.choice = choice;
    }
}

void PackImport::keepWhatIsTheUsers()
{
    chooseForAll(PackCard::Standing::Own, ConflictChoice::Skip);
    chooseForAll(PackCard::Standing::Conflict, ConflictChoice::KeepBoth);
}

PackEdits PackImport::edits() const
{
    PackLedger ledger = m_ledger;
    ledger.note(m_pack);
    PackEdits edits = editsNotedIn(&ledger);
    edits.ledger = ledger.toSetting();
    return edits;
}

PackEdits PackImport::editsNotedIn(PackLedger* ledger) const
{
    PackEdits edits{.layouts = mergedLayouts(m_target.layouts, m_pack.layouts)};
    CodeProposer proposer(m_target.catalogue);
    for (const Card& given : m_pack.cards)
        proposer.reserve(given.code);

    QHash<QString, QString> codes;
    for (const PackCard& card : m_cards) {
        const Card given = placedIn(m_target.catalogue, *card.given);
        QString& code = codes[given.code.toCaseFolded()];
        code = card.replacement.code;
        if (card.choice == ConflictChoice::Skip && card.standing != Standing::Same) {
            if (card.standing == Standing::Conflict)
                code.clear();
            ++edits.skipped;
            continue;
        }
        if (card.standing == Standing::Same) {
            ++edits.unchanged;
        } else if (card.stored && card.choice == ConflictChoice::Replace) {
            edits.cards.append({*card.stored, card.replacement});
            ++edits.updated;
        } else {
            Card added = given;
            added.code = code = card.stored ? proposer.forCard(given) : given.code;
            edits.cards.append({std::nullopt, added});
            ++edits.added;
        }
        if (ledger)
            ledger->note(m_pack, given, code);
    }
    if (m_takesDecks)
        addDecksAndFormats(edits, codes);
    return edits;
}

void PackImport::addDecksAndFormats(PackEdits& edits, const QHash<QString, QString>& codes) const
{
    for (Format format : m_pack.formats) {
        for (QString& code : format.bannedCodes)
            code = codes.value(code.toCaseFolded(), code);
        format.bannedCodes.removeAll(QString());
        if (const Edit<Format> edit = formatImport(format, m_target.formats); edit.before != edit.after)
            edits.formats << edit;
    }
    if (m_pack.decks.isEmpty())
        return;
    const Catalogue catalogue = m_target.catalogue.edited(edits.cards, m_target.catalogue.sets());
    QList<Deck> decks = m_target.decks;
    for (Deck deck : m_pack.decks) {
        for (DeckLine& line : deck.lines) {
            line.name = line.name.isEmpty() ? line.code : line.name;
            line.code = codes.value(line.code.toCaseFolded(), line.code);
        }
        // A deck of the user's is never replaced, so one that is here already may be "Name (2)".
        const auto isThisDeck = [&](const Deck& other) {
            return other.name.startsWith(deck.name, Qt::CaseInsensitive) &&
                   fingerprintOf(other.lines) == fingerprintOf(deck.lines);
        };
        if (std::ranges::any_of(m_target.decks, isThisDeck))
            continue;
        deck.name = freeDeckName(deck.name, decks);
        deck.format = findFormat(deck.format, m_pack.formats + m_target.formats).value_or(Format()).name;
        deck.race = raceOf(deck, catalogue);
        decks << deck;
        edits.newDecks << deck;
    }
}

QList<TouchedDeck> PackImport::decksTouchedBy(const PackEdits& edits) const
{
    QSet<QString> codes;
    for (const Edit<Card>& edit : edits.cards)
        codes.insert(edit.after->code.toCaseFolded());
    QList<Format> newFormats;
    for (const Edit<Format>& edit : edits.formats)
        newFormats << *edit.after;
    const Catalogue after = m_target.catalogue.edited(edits.cards, m_target.catalogue.sets());
    QList<TouchedDeck> touched;
    for (const Deck& deck : m_target.decks) {
        const Format format = findFormat(deck.format, m_target.formats).value_or(Format());
        const Format newFormat = findFormat(deck.format, newFormats).value_or(format);
        const auto isTouched = [&](const DeckLine& line) { return codes.contains(line.code.toCaseFolded()); };
        if (newFormat != format || std::ranges::any_of(deck.lines, isTouched))
            touched.append({deck.name, isLegal(deck, m_target.catalogue, format), isLegal(deck, after, newFormat)});
    }
    return touched;
}

} // namespace everzone
