#include "core/search/query.h"

#include "core/cards/field_table.h"
#include "core/search/ability_terms.h"

#include <QRegularExpression>

#include <algorithm>
#include <iterator>

namespace everzone {
namespace {

/// Without a branch on the outcome, which a processor can't foresee.
template <typename Keeps>
void keepIf(std::vector<int>& indexes, Keeps keeps)
{
    std::size_t kept = 0;
    for (const int index : indexes) {
        indexes[kept] = index;
        kept += keeps(index) ? 1 : 0;
    }
    indexes.resize(kept);
}

/// Both lists rise, and `indexes` holds all of `unwanted`.
void removeAll(std::vector<int>& indexes, std::vector<int>& unwanted)
{
    if (unwanted.empty())
        return;
    unwanted.push_back(-1);
    const int* next = unwanted.data();
    keepIf(indexes, [&](int index) {
        const bool isUnwanted = index == *next;
        next += isUnwanted ? 1 : 0;
        return !isUnwanted;
    });
}

void narrowByChoice(const Query& query, std::vector<int>& indexes, const Card* const* cards)
{
    const unsigned kinds = specOf(query.field).kinds;
    keepIf(indexes, [&](int index) {
        const Card& card = *cards[index];
        const int choice = query.field == Field::Kind      ? int(card.kind)
                           : query.field == Field::Race    ? int(card.race)
                           : query.field == Field::Applies ? int(card.applies)
                                                           : int(card.terrain.toInt());
        return ((kinds >> int(card.kind)) & (query.choices >> choice) & 1) != 0;
    });
}

void narrowByNumber(const Query& query, std::vector<int>& indexes, const Card* const* cards)
{
    const unsigned kinds = specOf(query.field).kinds & specOf(query.otherField.value_or(query.field)).kinds;
    const auto member = numberMember(query.field);
    const auto other = query.otherField ? numberMember(*query.otherField) : nullptr;
    keepIf(indexes, [&](int index) {
        const Card& card = *cards[index];
        const int value = card.*member - (other ? card.*other : 0);
        return ((kinds >> int(card.kind)) & unsigned(value >= query.bounds.lowest) &
                unsigned(value <= query.bounds.highest)) != 0;
    });
}

/// Folds as it goes: these fields are short or seldom filled, and not worth a place in the index.
void narrowByFieldWords(const Query& query, std::vector<int>& indexes, const Card* const* cards)
{
    std::string folded;
    const auto addLine = [&](const QString& text) {
        folded += '\n';
        appendFolded(folded, text);
    };
    keepIf(indexes, [&](int index) {
        const Card& card = *cards[index];
        folded.clear();
        if (query.field == Field::Types)
            std::ranges::for_each(card.types, addLine);
        else if (query.field == Field::Extra && query.ownName.isEmpty())
            std::ranges::for_each(card.extra, addLine);
        else
            addLine(query.field == Field::Extra ? card.extra.value(query.ownName) : storedText(card, query.field));
        folded += folded.empty() ? "\n\n" : "\n";
        return folded.find(query.words) != std::string::npos;
    });
}

} // namespace

std::optional<int> hundredthsIn(const QString& text)
{
    static const QRegularExpression form(R"(\A[€$£]? ?(-?)([0-9]{1,7})(?:[.,]([0-9]{1,2}))?[^0-9]*\z)");
    if (text.isEmpty())
        return std::nullopt;
    const QRegularExpressionMatch match = form.match(text);
    if (!match.hasMatch())
        return std::nullopt;
    return (match.captured(1) + match.captured(2) + match.captured(3).leftJustified(2, u'0')).toInt();
}

bool Query::matches(const Card& card) const
{
    std::string buffer;
    SearchText text = appendSearchText(buffer, card);
    finishSearchBuffer(buffer);
    text.buffer = buffer.data();
    const Card* const cards = &card;
    std::vector<int> indexes{0};
    narrow(indexes, &cards, &text);
    return !indexes.empty();
}

void Query::narrow(std::vector<int>& indexes, const Card* const* cards, const SearchText* texts) const
{
    switch (test) {
    case Test::AllOf:
        for (const Query& part : parts)
            part.narrow(indexes, cards, texts);
        break;
    case Test::AnyOf:
    case Test::NoneOf: {
        std::vector<int> unmatched = indexes;
        std::vector<int> matched;
        for (const Query& part : parts) {
            matched = unmatched;
            part.narrow(matched, cards, texts);
            removeAll(unmatched, matched);
        }
        if (test == Test::AnyOf)
            removeAll(indexes, unmatched);
        else
            indexes = std::move(unmatched);
        break;
    }
    case Test::Words:
        if (const Trigrams needed = Trigrams::of(words); endPart <= SearchText::Flavours && words.size() > 2)
            keepIf(indexes, [&](int index) { return texts[index].trigrams.covers(needed); });
        keepIf(indexes, [&](int index) { return holdsWords(texts[index].between(firstPart, endPart), words); });
        break;
    case Test::Choice:
        narrowByChoice(*this, indexes, cards);
        break;
    case Test::Number:
        narrowByNumber(*this, indexes, cards);
        break;
    case Test::FieldWords:
        narrowByFieldWords(*this, indexes, cards);
        break;
    case Test::Amount:
        keepIf(indexes, [&](int index) {
            const auto amount = hundredthsIn(cards[index]->extra.value(ownName));
            return amount && *amount >= bounds.lowest && *amount <= bounds.highest;
        });
        break;
    case Test::Does:
        keepIf(indexes, [&](int index) { return (deedsOf(*cards[index]) & choices) != 0; });
        break;
    case Test::Is:
        keepIf(indexes, [&](int index) { return (playedBitOf(*cards[index]) & choices) != 0; });
        break;
    case Test::HasPicture:
        keepIf(indexes, [&](int index) { return !cards[index]->picture.isEmpty(); });
        break;
    }
}

} // namespace everzone
