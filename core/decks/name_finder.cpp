#include "core/decks/name_finder.h"

#include "core/cards/folding.h"

#include <algorithm>
#include <numeric>

namespace everzone {
namespace {

/// The letters to add, drop, change or swap; more than `most` if it takes more.
int slipsBetween(QStringView left, QStringView right, int most)
{
    if (std::abs(left.size() - right.size()) > most)
        return most + 1;
    std::vector<int> older(right.size() + 1);
    std::vector<int> above(right.size() + 1);
    std::vector<int> row(right.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (int down = 1; down <= left.size(); ++down) {
        older.swap(above);
        above.swap(row);
        row[0] = down;
        for (int across = 1; across <= right.size(); ++across) {
            const int change = above[across - 1] + (left[down - 1] == right[across - 1] ? 0 : 1);
            row[across] = std::min({above[across] + 1, row[across - 1] + 1, change});
            if (down > 1 && across > 1 && left[down - 1] == right[across - 2] && left[down - 2] == right[across - 1])
                row[across] = std::min(row[across], older[across - 2] + 1);
        }
        if (std::ranges::min(row) > most)
            return most + 1;
    }
    return row.back();
}

/// 0 for the name itself, 1 for its beginning, 2 for the beginning of a later word, 3 for words found anywhere.
std::optional<int> fitOf(const QString& name, const QString& key, const QStringList& words)
{
    const qsizetype at = name.indexOf(key);
    if (at == 0)
        return name.size() == key.size() ? 0 : 1;
    if (at > 0 && !name[at - 1].isLetter())
        return 2;
    if (std::ranges::all_of(words, [&](const QString& word) { return name.contains(word); }))
        return 3;
    return std::nullopt;
}

} // namespace

NameFinder::NameFinder(Catalogue catalogue) : m_catalogue(std::move(catalogue))
{
    const Language other = currentLanguage() == Language::Italian ? Language::English : Language::Italian;
    m_entries.reserve(m_catalogue.cards().size());
    for (const Card* card : m_catalogue.cards())
        m_entries.push_back({card, {fold(card->name.shown()), fold(card->name.in(other))}});
}

std::vector<const Card*> NameFinder::containing(const QString& text, int most,
                                                const std::function<bool(const Card&)>& accepts) const
{
    const QString key = fold(text);
    if (key.isEmpty())
        return {};
    const QStringList words = key.split(u' ');
    const Card* coded = m_catalogue.find(text.trimmed());
    return best(most, [&](const Entry& entry) -> std::optional<int> {
        constexpr int noFit = 100;
        const int rank = entry.card == coded ? 0
                                             : std::min(2 * fitOf(entry.names[0], key, words).value_or(noFit),
                                                        2 * fitOf(entry.names[1], key, words).value_or(noFit) + 1);
        // A card named in full is what the user wants, even one that would not be offered.
        return rank <= 1 || (rank < noFit && accepts(*entry.card)) ? std::optional(rank) : std::nullopt;
    });
}

std::vector<const Card*> NameFinder::closest(const QString& text, int most) const
{
    constexpr int shortestPart = 3;
    const QString key = fold(text);
    const int allowed = std::clamp(int(key.size()) / 3, 1, 6);
    return best(most, [&](const Entry& entry) -> std::optional<int> {
        int slips = allowed + 1;
        for (const QString& name : entry.names) {
            slips = std::min(slips, slipsBetween(key, name, allowed));
            if (std::min(key.size(), name.size()) >= shortestPart && (name.contains(key) || key.contains(name)))
                slips = std::min({slips, allowed, 2});
        }
        return slips <= allowed ? std::optional(slips) : std::nullopt;
    });
}

std::vector<const Card*> NameFinder::best(int most, const std::function<std::optional<int>(const Entry&)>& rankOf) const
{
    std::vector<std::pair<int, const Entry*>> ranked;
    for (const Entry& entry : m_entries) {
        if (const auto rank = rankOf(entry))
            ranked.emplace_back(*rank, &entry);
    }
    const auto end = ranked.begin() + std::min<std::ptrdiff_t>(most, std::ssize(ranked));
    std::ranges::partial_sort(
        ranked, end, {}, [](const auto& each) { return std::tie(each.first, each.second->names[0], each.second); });
    std::vector<const Card*> cards;
    std::transform(ranked.begin(), end, std::back_inserter(cards), [](const auto& each) { return each.second->card; });
    return cards;
}

} // namespace everzone
