#pragma once

#include "core/base/progress.h"
#include "core/cards/catalogue.h"
#include "core/search/query.h"

#include <functional>
#include <map>

namespace everzone {

/// Numbers within a text go by their value, and equal values stand in the order of their codes. A text in one language
/// falls back on the other.
struct CardOrder {
    Field field = Field::Code;
    bool descending = false;
    QString ownName; ///< With Field::Extra, which of the user's own fields.
};

using CardPredicate = std::function<bool(const Card&)>;

/// A catalogue made ready for searching: its texts are folded once, and each order is sorted once, when first asked
/// for. For one thread at a time.
class CardIndex {
public:
    enum class HiddenSets { LeftOut, Included };

    CardIndex() = default;
    explicit CardIndex(const Catalogue& catalogue) { update(catalogue); }

    /// Moves on to another snapshot, with work only for the cards that the two don't share.
    /// If cancelled, it leaves the index empty.
    void update(const Catalogue& catalogue, Progress* progress = nullptr);
    /// How many cards must be folded or sorted before that snapshot can be searched in that order.
    int workFor(const Catalogue& catalogue, const CardOrder& order) const;
    const Catalogue& catalogue() const { return m_catalogue; }

    /// The cards live as long as this snapshot of the catalogue.
    std::vector<const Card*> find(const Query& query, const CardOrder& order = {},
                                  HiddenSets hidden = HiddenSets::LeftOut, const CardPredicate& alsoRequired = {});

private:
    std::pair<int, std::string> sortKey(int index, Field field) const;
    void sortInto(std::vector<int>& sorted, const std::vector<int>& added, Field field) const;

    Catalogue m_catalogue;
    std::vector<std::shared_ptr<const std::string>> m_buffers;
    std::vector<SearchText> m_texts; ///< In the catalogue's order, which all indexes refer to.
    std::vector<int> m_visible;
    std::map<Field, std::vector<int>> m_orders;
    std::vector<int> m_codeRanks;
};

} // namespace everzone
