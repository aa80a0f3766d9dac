#include "core/search/card_index.h"

#include "core/cards/field_table.h"
#include "core/cards/natural_order.h"

#include <QtEndian>

#include <algorithm>
#include <limits>
#include <numeric>
#include <span>

namespace everzone {
namespace {

/// Each buffer holds this many cards, which keeps its offsets small and spares it from growing by large steps.
constexpr std::size_t cardsPerBuffer = 1024;
/// So few that their texts are still in the processor's cache when the query's next term reads them.
constexpr std::size_t cardsSearchedAtOnce = 512;

std::vector<int> allIndexes(int count)
{
    std::vector<int> indexes(count);
    std::iota(indexes.begin(), indexes.end(), 0);
    return indexes;
}

/// For each card of the old snapshot, its index in the new one; -1 if that doesn't share it.
std::vector<int> movedIndexes(const Catalogue& from, const Catalogue& to)
{
    std::vector<int> moved(from.size(), -1);
    for (int old = 0, now = 0; old < from.size() && now < to.size();) {
        if (from.cards()[old] == to.cards()[now])
            moved[old++] = now++;
        else
            ++(compareCodes(from.cards()[old]->code, to.cards()[now]->code) <= 0 ? old : now);
    }
    return moved;
}

std::vector<int> ranksIn(const std::vector<int>& sorted)
{
    std::vector<int> ranks(sorted.size());
    for (int rank = 0; const int index : sorted)
        ranks[index] = rank++;
    return ranks;
}

/// Orders as the key does, but for ties.
quint64 abridged(const std::pair<int, std::string>& key)
{
    if (key.second.empty())
        return key.first;
    std::array<char, sizeof(quint64)> start{};
    key.second.copy(start.data(), start.size());
    return qFromBigEndian<quint64>(start.data());
}

/// An order by one of the user's own fields isn't kept, but made from that of the codes.
Field keptOrderFor(const CardOrder& order)
{
    return order.field == Field::Extra ? Field::Code : order.field;
}

/// Amounts by their value, and then other texts.
void sortByOwnField(std::vector<const Card*>& cards, const QString& name)
{
    using Key = std::pair<int, std::string>;
    std::vector<std::pair<Key, const Card*>> keyed;
    for (const Card* card : cards) {
        const QString text = card->extra.value(name);
        const int otherwise = text.isEmpty() ? std::numeric_limits<int>::min() : std::numeric_limits<int>::max();
        keyed.emplace_back(Key(hundredthsIn(text).value_or(otherwise), naturalKey(text)), card);
    }
    std::ranges::stable_sort(keyed, {}, &std::pair<Key, const Card*>::first);
    std::ranges::transform(keyed, cards.begin(), &std::pair<Key, const Card*>::second);
}

} // namespace

int CardIndex::workFor(const Catalogue& catalogue, const CardOrder& order) const
{
    if (!m_orders.contains(keptOrderFor(order)))
        return catalogue.size();
    if (catalogue.isSameSnapshot(m_catalogue))
        return 0;
    return catalogue.size() - m_catalogue.size() + int(std::ranges::count(movedIndexes(m_catalogue, catalogue), -1));
}

void CardIndex::update(const Catalogue& catalogue, Progress* progress)
{
    if (catalogue.isSameSnapshot(m_catalogue))
        return;
    const std::vector<int> moved = movedIndexes(m_catalogue, catalogue);
    std::vector<SearchText> texts(catalogue.size());
    for (std::size_t old = 0; old < moved.size(); ++old) {
        if (moved[old] >= 0)
            texts[moved[old]] = m_texts[old];
    }
    std::vector<int> added = allIndexes(catalogue.size());
    std::erase_if(added, [&](int index) { return texts[index].buffer; });
    if (added.size() == texts.size())
        m_buffers.clear();
    std::string growing;
    for (std::size_t first = 0; first < added.size(); first += cardsPerBuffer) {
        const auto batch = std::span(added).subspan(first, std::min(cardsPerBuffer, added.size() - first));
        if (progress && progress->cancelled) {
            *this = {};
            return;
        }
        if (progress) {
            progress->total = std::ssize(added);
            progress->done = std::int64_t(first);
        }
        growing.clear();
        for (const int index : batch)
            texts[index] = appendSearchText(growing, *catalogue.cards()[index]);
        finishSearchBuffer(growing);
        m_buffers.push_back(std::make_shared<const std::string>(growing));
        for (const int index : batch)
            texts[index].buffer = m_buffers.back()->data();
    }
    m_catalogue = catalogue;
    m_texts = std::move(texts);

    m_visible = allIndexes(catalogue.size());
    if (std::ranges::any_of(catalogue.sets(), &CardSet::hidden))
        std::erase_if(m_visible, [&](int index) { return catalogue.isHidden(*catalogue.cards()[index]); });
    // The order of the codes comes first in the map, as the others settle their ties by it.
    m_orders.try_emplace(Field::Code);
    for (auto& [field, sorted] : m_orders) {
        for (int& index : sorted)
            index = moved[index];
        std::erase(sorted, -1);
        sortInto(sorted, added, field);
        if (field == Field::Code)
            m_codeRanks = ranksIn(sorted);
    }
}

std::vector<const Card*> CardIndex::find(const Query& query, const CardOrder& order, HiddenSets hidden,
                                         const CardPredicate& alsoRequired)
{
    const std::vector<const Card*>& cards = m_catalogue.cards();
    const std::vector<int> candidates = hidden == HiddenSets::LeftOut ? m_visible : allIndexes(m_catalogue.size());
    std::vector<char> isFound(cards.size());
    std::size_t mostFound = 0;
    std::vector<int> indexes;
    for (std::size_t first = 0; first < candidates.size(); first += cardsSearchedAtOnce) {
        const auto batch =
            std::span(candidates).subspan(first, std::min(cardsSearchedAtOnce, candidates.size() - first));
        indexes.assign(batch.begin(), batch.end());
        query.narrow(indexes, cards.data(), m_texts.data());
        mostFound += indexes.size();
        for (const int index : indexes)
            isFound[index] = !alsoRequired || alsoRequired(*cards[index]);
    }

    const auto [sorted, isNew] = m_orders.try_emplace(keptOrderFor(order));
    if (isNew)
        sortInto(sorted->second, allIndexes(m_catalogue.size()), keptOrderFor(order));
    std::vector<const Card*> found(mostFound + 1);
    std::size_t count = 0;
    for (const int index : sorted->second) {
        found[count] = cards[index];
        count += isFound[index];
    }
    found.resize(count);
    if (order.field == Field::Extra)
        sortByOwnField(found, order.ownName);
    if (order.descending)
        std::ranges::reverse(found);
    return found;
}

std::pair<int, std::string> CardIndex::sortKey(int index, Field field) const
{
    const Card& card = *m_catalogue.cards()[index];
    const auto textOf = [&](SearchText::Part part, bool prefersEnglish) {
        const std::string_view both = m_texts[index].between(part, SearchText::Part(part + 1)).substr(1);
        const std::string_view first = both.substr(0, both.find('\n'));
        const std::string_view second = both.substr(first.size() + 1);
        const bool takesSecond = (prefersEnglish || first.empty()) && second.size() > 1;
        return std::pair(0, naturalKey(takesSecond ? second.substr(0, second.size() - 1) : first));
    };
    constexpr int aboveEveryModifier = 1000;
    if (!hasField(card.kind, field))
        return {};
    if (const auto member = numberMember(field))
        return {aboveEveryModifier + card.*member, {}};
    switch (field) {
    case Field::Kind:
        return {int(std::ranges::find(allKinds, card.kind) - allKinds.begin()), {}};
    case Field::Race:
        return {1 + int(card.race), {}};
    case Field::Applies:
        return {1 + int(card.applies), {}};
    case Field::Terrain:
        return {int(card.terrain.toInt()), {}};
    default:
        if (const auto part = SearchText::partOf(field); part != SearchText::End)
            return textOf(part, specOf(field).language == Language::English);
        return {0, naturalKey(storedText(card, field))};
    }
}

void CardIndex::sortInto(std::vector<int>& sorted, const std::vector<int>& added, Field field) const
{
    struct Keyed {
        quint64 start;
        std::string text;
        int tie;
        int index;
    };
    const auto keyed = [&](int index) {
        auto key = sortKey(index, field);
        return Keyed{abridged(key), std::move(key.second), field == Field::Code ? index : m_codeRanks[index], index};
    };
    const auto isBefore = [](const Keyed& left, const Keyed& right) {
        return std::tie(left.start, left.text, left.tie) < std::tie(right.start, right.text, right.tie);
    };
    std::vector<Keyed> newcomers;
    newcomers.reserve(added.size());
    std::ranges::transform(added, std::back_inserter(newcomers), keyed);
    if (!std::ranges::is_sorted(newcomers, isBefore))
        std::ranges::sort(newcomers, isBefore);

    std::vector<int> merged;
    merged.reserve(sorted.size() + added.size());
    auto next = sorted.begin();
    for (const Keyed& newcomer : newcomers) {
        const auto place =
            std::partition_point(next, sorted.end(), [&](int index) { return isBefore(keyed(index), newcomer); });
        merged.insert(merged.end(), next, place);
        merged.push_back(newcomer.index);
        next = place;
    }
    merged.insert(merged.end(), next, sorted.end());
    sorted = std::move(merged);
}

} // namespace everzone
