#pragma once

#include "core/cards/catalogue.h"

#include <QMultiHash>

namespace everzone {

/// A spreadsheet that opens a CSV takes some codes for numbers or dates, and saves 007 as 7 and 3-12 as 03-dic.
class ResavedCodes {
public:
    explicit ResavedCodes(const Catalogue& catalogue) : m_catalogue(catalogue) {}

    /// The cards whose codes are other spellings of the same number or date, ordered by code.
    std::vector<const Card*> cardsBehind(const QString& code);

private:
    const Catalogue& m_catalogue;
    std::optional<QMultiHash<QString, const Card*>> m_byValue; ///< Made on first need.
};

} // namespace everzone
