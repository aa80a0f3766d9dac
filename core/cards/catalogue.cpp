#include "core/cards/catalogue.h"

#include "core/cards/collector/own_fields.h"
#include "core/cards/folding.h"
#include "core/cards/natural_order.h"

#include <QMultiHash>
#include <QSet>

#include <algorithm>
#include <mutex>

namespace everzone {
namespace {

bool mayHoldLooseAccent(QStringView code)
{
    constexpr char16_t firstCombiningAccent = 0x300;
    char16_t highest = 0;
    for (const QChar character : code)
        highest = std::max(highest, character.unicode());
    return highest >= firstCombiningAccent;
}

QString composed(QStringView code)
{
    return code.toString().normalized(QString::NormalizationForm_C);
}

QString keyOfCode(QStringView code)
{
    return composed(code).toCaseFolded();
}

bool codeBefore(const Card* left, const Card* right)
{
    return compareCodes(left->code, right->code) < 0;
}

} // namespace

int compareCodes(QStringView left, QStringView right)
{
    // Nearly every pair differs in a plain letter or digit that no accent follows, and every lookup comes here.
    const auto isPlainAt = [](QStringView code, qsizetype at) {
        return at >= code.size() || code[at].unicode() < 0x80;
    };
    const auto lower = [](QChar letter) {
        return letter.unicode() + (letter >= u'A' && letter <= u'Z' ? 'a' - 'A' : 0);
    };
    for (qsizetype at = 0; at < std::min(left.size(), right.size()); ++at) {
        if (left[at] == right[at])
            continue;
        if (!isPlainAt(left, at) || !isPlainAt(right, at) || !isPlainAt(left, at + 1) || !isPlainAt(right, at + 1))
            break;
        if (const int difference = lower(left[at]) - lower(right[at]); difference != 0)
            return difference;
    }
    if (mayHoldLooseAccent(left) || mayHoldLooseAccent(right))
        return composed(left).compare(composed(right), Qt::CaseInsensitive);
    return left.compare(right, Qt::CaseInsensitive);
}

struct Catalogue::Snapshot {
    /// Each load and each edit adds one block, so that an edit copies pointers and no cards.
    std::vector<std::shared_ptr<const std::vector<Card>>> blocks;
    std::vector<const Card*> cards;
    QList<CardSet> sets;
    QSet<QString> hiddenSets;
    QHash<QString, QString> presentCodes; ///< By keyOfCode() of a former one.
    mutable std::once_flag namesIndexed;
    mutable QMultiHash<QString, const Card*> byName;
    mutable std::once_flag ownFieldsListed;
    mutable QStringList ownFieldNames;

    void add(std::vector<Card> newCards, QList<CardSet> allSets)
    {
        const auto& block = blocks.emplace_back(std::make_shared<const std::vector<Card>>(std::move(newCards)));
        const auto kept = std::ssize(cards);
        for (const Card& card : *block)
            cards.push_back(&card);
        if (!std::is_sorted(cards.begin() + kept, cards.end(), codeBefore))
            std::sort(cards.begin() + kept, cards.end(), codeBefore);
        std::inplace_merge(cards.begin(), cards.begin() + kept, cards.end(), codeBefore);

        sets = std::move(allSets);
        QSet<QString> known{QString()};
        for (const CardSet& set : std::as_const(sets)) {
            known.insert(set.name);
            if (set.hidden)
                hiddenSets.insert(set.name);
        }
        for (const Card& card : *block) {
            if (!known.contains(card.set)) {
                known.insert(card.set);
                sets.append({card.set});
            }
        }
        std::ranges::sort(sets, {}, [](const CardSet& set) { return naturalKey(set.name); });
    }
};

Catalogue::Catalogue() : m_snapshot(std::make_shared<Snapshot>()) {}

Catalogue::Catalogue(std::shared_ptr<const Snapshot> snapshot) : m_snapshot(std::move(snapshot)) {}

Catalogue::Catalogue(std::vector<Card> cards, QList<CardSet> sets)
{
    auto snapshot = std::make_shared<Snapshot>();
    snapshot->add(std::move(cards), std::move(sets));
    m_snapshot = std::move(snapshot);
}

const std::vector<const Card*>& Catalogue::cards() const
{
    return m_snapshot->cards;
}

const Card* Catalogue::find(QStringView code) const
{
    const auto found =
        std::ranges::partition_point(cards(), [&](const Card* card) { return compareCodes(card->code, code) < 0; });
    return found != cards().end() && compareCodes((*found)->code, code) == 0 ? *found : nullptr;
}

const Card* Catalogue::findByAnyCode(QStringView code) const
{
    const Card* card = find(code);
    return card || m_snapshot->presentCodes.isEmpty() ? card : find(m_snapshot->presentCodes.value(keyOfCode(code)));
}

Catalogue Catalogue::withFormerCodes(const QList<std::pair<QString, QString>>& formerAndPresent) const
{
    if (formerAndPresent.isEmpty())
        return *this;
    auto snapshot = std::make_shared<Snapshot>();
    snapshot->blocks = m_snapshot->blocks;
    snapshot->cards = cards();
    snapshot->sets = sets();
    snapshot->hiddenSets = m_snapshot->hiddenSets;
    for (const auto& [former, present] : formerAndPresent)
        snapshot->presentCodes.insert(keyOfCode(former), present);
    return Catalogue(std::shared_ptr<const Snapshot>(std::move(snapshot)));
}

std::vector<const Card*> Catalogue::named(QStringView name) const
{
    std::call_once(m_snapshot->namesIndexed, [this] {
        for (const Card* card : cards()) {
            const QString italian = fold(card->name.in(Language::Italian));
            const QString english = fold(card->name.in(Language::English));
            m_snapshot->byName.insert(italian, card);
            if (english != italian)
                m_snapshot->byName.insert(english, card);
        }
    });
    const auto [first, last] = std::as_const(m_snapshot->byName).equal_range(fold(name));
    std::vector<const Card*> found(first, last);
    std::ranges::sort(found, codeBefore);
    return found;
}

const QList<CardSet>& Catalogue::sets() const
{
    return m_snapshot->sets;
}

bool Catalogue::isHidden(const Card& card) const
{
    return m_snapshot->hiddenSets.contains(card.set);
}

const QStringList& Catalogue::ownFieldNames() const
{
    std::call_once(m_snapshot->ownFieldsListed, [this] { m_snapshot->ownFieldNames = ownFieldsOf(cards()); });
    return m_snapshot->ownFieldNames;
}

Catalogue Catalogue::edited(const QList<Edit<Card>>& edits, QList<CardSet> sets) const
{
    QSet<const Card*> replaced;
    std::vector<Card> added;
    QHash<QString, QString> newCodes;
    for (const Edit<Card>& edit : edits) {
        if (edit.before)
            replaced.insert(find(edit.before->code));
        if (edit.after)
            added.push_back(*edit.after);
        if (edit.before && edit.after && edit.before->code != edit.after->code)
            newCodes.insert(keyOfCode(edit.before->code), edit.after->code);
    }
    auto snapshot = std::make_shared<Snapshot>();
    snapshot->blocks = m_snapshot->blocks;
    snapshot->presentCodes = m_snapshot->presentCodes;
    if (!newCodes.isEmpty()) {
        for (QString& present : snapshot->presentCodes)
            present = newCodes.value(keyOfCode(present), present);
        snapshot->presentCodes.insert(newCodes);
    }
    snapshot->cards.reserve(cards().size() + added.size());
    std::ranges::copy_if(cards(), std::back_inserter(snapshot->cards),
                         [&](const Card* card) { return !replaced.contains(card); });
    snapshot->add(std::move(added), std::move(sets));
    return Catalogue(std::shared_ptr<const Snapshot>(std::move(snapshot)));
}

} // namespace everzone
