#pragma once

#include "core/cards/card_entry.h"
#include "core/exchange/card_lists/resaved_codes.h"

namespace everzone {

/// Which card a row is about.
struct RowIdentity {
    enum class Way {
        Code,
        OtherSpelling, ///< A code that the card had before, or one that a spreadsheet has rewritten.
        Name,
        Conflict, ///< The code is that of a plainly different card.
    };

    const Card* card = nullptr; ///< Null for a new one.
    Way way = Way::Code;
    QString fault; ///< Why it can't be told.
};

class CardFinder {
public:
    explicit CardFinder(const Catalogue& catalogue) : m_catalogue(catalogue), m_resaved(catalogue) {}

    /// `isCollectorNumber` if the code's column is headed as a number, which gives way to a known name.
    RowIdentity byCode(const CardEntry& entry, bool isCollectorNumber);
    /// A name alone never leads to a starter card.
    RowIdentity byName(const CardEntry& entry) const;

    /// Why a row that finds no card, and doesn't describe one, is refused.
    QString whyUnknown(const CardEntry& entry) const;

private:
    std::optional<RowIdentity> byResavedCode(const CardEntry& entry, const QString& code);
    std::vector<const Card*> namesakes(const CardEntry& entry) const;

    const Catalogue& m_catalogue;
    ResavedCodes m_resaved;
};

/// The code if the entry has one, or else a name: the field to point at when a row's card is at fault.
Field identityField(const CardEntry& entry);

/// The entry's name, in the current language if it has both.
QString nameIn(const CardEntry& entry);

/// Whether the entry can't be a correction, a translation or a new name of that card.
bool isPlainlyAnotherCard(const CardEntry& entry, const Card& card);

/// Takes from the entry each name that the card bears already: it says nothing about spelling or language.
void forgetKnownNames(CardEntry& entry, const Card& card);

} // namespace everzone
