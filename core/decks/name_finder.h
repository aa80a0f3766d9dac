#pragma once

#include "core/cards/catalogue.h"

#include <functional>

namespace everzone {

/// Finds the cards that a few typed letters or a misspelt name may mean, in either language. It only offers them:
/// the choice is the user's. Making one folds every name, so keep it while the catalogue stays the same.
class NameFinder {
public:
    explicit NameFinder(Catalogue catalogue);

    const Catalogue& catalogue() const { return m_catalogue; }

    /// The accepted cards whose code is the text or whose name holds its words, the likeliest first.
    std::vector<const Card*> containing(const QString& text, int most,
                                        const std::function<bool(const Card&)>& accepts) const;

    /// The cards whose names are a few slips away from the text or hold it, the closest first.
    std::vector<const Card*> closest(const QString& text, int most = 3) const;

private:
    struct Entry {
        const Card* card = nullptr;
        std::array<QString, 2> names; ///< Folded: the one shown, then the other.
    };

    std::vector<const Card*> best(int most, const std::function<std::optional<int>(const Entry&)>& rankOf) const;

    Catalogue m_catalogue;
    std::vector<Entry> m_entries;
};

} // namespace everzone
