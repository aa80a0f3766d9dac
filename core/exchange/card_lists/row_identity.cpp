#include "core/exchange/card_lists/row_identity.h"

#include "core/base/fill.h"
#include "core/cards/card_vocabulary.h"
#include "core/cards/folding.h"
#include "core/cards/starter_set.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace everzone {
namespace {

struct RowIdentities {
    Q_DECLARE_TR_FUNCTIONS(RowIdentities)
};

constexpr std::array nameFields{Field::NameIt, Field::NameEn};

bool hasName(const CardEntry& entry)
{
    return entry.fills(Field::NameIt) || entry.fills(Field::NameEn);
}

bool bears(const Card& card, const QString& name)
{
    return name == card.name.it || name == card.name.en || fold(name) == fold(card.name.it) ||
           fold(name) == fold(card.name.en);
}

bool bearsNameOf(const CardEntry& entry, const Card& card)
{
    return std::ranges::any_of(nameFields,
                               [&](Field field) { return entry.fills(field) && bears(card, *entry[field]); });
}

/// One slip of the keyboard apart, or one with a word more than the other.
bool areAlike(const QString& left, const QString& right)
{
    const QString one = wordsOf(left).join(u' ');
    const QString other = wordsOf(right).join(u' ');
    const qsizetype start = std::ranges::mismatch(one, other).in1 - one.begin();
    const qsizetype end =
        std::mismatch(one.rbegin(), one.rend() - start, other.rbegin(), other.rend() - start).first - one.rbegin();
    const qsizetype shorter = std::min(one.size(), other.size());
    const qsizetype slip = std::max(one.size(), other.size()) - start - end;
    return shorter > 3 && (start + end == shorter || slip <= (shorter > 6 ? 2 : 1));
}

bool isNumberInSet(const QString& code)
{
    static const QRegularExpression form(R"(\A(?:#|n[.°] ?)?\d+[a-z]?(?: ?/ ?\d+)?\z)",
                                         QRegularExpression::CaseInsensitiveOption);
    return code.contains(form);
}

} // namespace

Field identityField(const CardEntry& entry)
{
    for (const Field field : {Field::Code, Field::NameIt, Field::NameEn}) {
        if (entry.fills(field))
            return field;
    }
    return entry[Field::NameIt] ? Field::NameIt : entry[Field::NameEn] ? Field::NameEn : Field::Code;
}

QString nameIn(const CardEntry& entry)
{
    const auto name = [&](Field field) { return tidyText(entry[field].value_or(QString()), field); };
    return LocalText{name(Field::NameIt), name(Field::NameEn)}.shown();
}

bool isPlainlyAnotherCard(const CardEntry& entry, const Card& card)
{
    if (!hasName(entry) || bearsNameOf(entry, card))
        return false;
    const auto differs = [&](Field field, auto read, auto value) {
        const auto given = entry.fills(field) ? read(*entry[field]) : std::nullopt;
        return given && *given != value;
    };
    if (differs(Field::Kind, kindFromWords, card.kind) || differs(Field::Race, raceFromWords, card.race))
        return true;
    int otherValues = differs(Field::Terrain, terrainsFromWords, card.terrain) ? 1 : 0;
    for (const Field field : numberFields)
        otherValues += field != Field::Owned && differs(field, wholeNumberFrom, card.*numberMember(field)) ? 1 : 0;

    bool sharesLanguage = false;
    bool isAlike = false;
    for (const Field field : nameFields) {
        if (entry.fills(field) && !textIn(card, field)->isEmpty()) {
            sharesLanguage = true;
            isAlike = isAlike || areAlike(*entry[field], *textIn(card, field));
        }
    }
    if (isAlike || !sharesLanguage)
        return otherValues > 1;
    return otherValues > 0 || !entry.fills(Field::Kind);
}

void forgetKnownNames(CardEntry& entry, const Card& card)
{
    for (const Field field : nameFields) {
        if (!entry.fills(field) || bears(card, *entry[field]))
            entry[field].reset();
    }
}

RowIdentity CardFinder::byCode(const CardEntry& entry, bool isCollectorNumber)
{
    using enum RowIdentity::Way;
    const QString code = tidyText(*entry[Field::Code], Field::Code);
    const Card* holder = m_catalogue.find(code);
    if (holder && (!hasName(entry) || bearsNameOf(entry, *holder)))
        return {holder};
    if (const Card* former = holder ? nullptr : m_catalogue.findByAnyCode(code);
        former && !isPlainlyAnotherCard(entry, *former))
        return {former, OtherSpelling};
    const std::optional<RowIdentity> resaved = byResavedCode(entry, code);
    if (resaved && resaved->card)
        return *resaved;

    const bool describesCard = entry.fills(Field::Kind);
    if (isCollectorNumber || (!describesCard && isNumberInSet(code))) {
        RowIdentity named = byName(entry);
        const bool isReprint = named.card && describesCard && entry.fills(Field::Set) && !named.card->set.isEmpty() &&
                               fold(named.card->set) != fold(*entry[Field::Set]);
        if ((named.card && !isReprint) || (!named.fault.isEmpty() && !describesCard))
            return named;
    }
    if (holder)
        return {holder, isPlainlyAnotherCard(entry, *holder) ? Conflict : Code};
    return resaved.value_or(RowIdentity());
}

std::optional<RowIdentity> CardFinder::byResavedCode(const CardEntry& entry, const QString& code)
{
    std::vector<const Card*> cards = m_resaved.cardsBehind(code);
    std::erase_if(cards, [&](const Card* card) { return isPlainlyAnotherCard(entry, *card); });
    if (cards.empty())
        return std::nullopt;
    QStringList codes;
    for (const Card* card : cards)
        codes << card->code;
    std::erase_if(cards, [&](const Card* card) { return hasName(entry) && !bearsNameOf(entry, *card); });
    if (cards.size() == 1)
        return RowIdentity{cards.front(), RowIdentity::Way::OtherSpelling};
    return RowIdentity{.fault =
                           fill(RowIdentities::tr("A spreadsheet may have made this number or date out of the code %1. "
                                                  "Format the column as text, and type the code again."),
                                codes.mid(0, 3).join(" / "))};
}

std::vector<const Card*> CardFinder::namesakes(const CardEntry& entry) const
{
    std::vector<const Card*> found;
    for (const Field field : nameFields) {
        for (const Card* card : entry.fills(field) ? m_catalogue.named(*entry[field]) : std::vector<const Card*>()) {
            if (std::ranges::find(found, card) == found.end())
                found.push_back(card);
        }
    }
    return found;
}

RowIdentity CardFinder::byName(const CardEntry& entry) const
{
    std::vector<const Card*> found = namesakes(entry);
    const auto isInOtherSet = [&](const Card* card) {
        return !entry.fills(Field::Set) || fold(card->set) != fold(*entry[Field::Set]);
    };
    std::erase_if(found, [&](const Card* card) { return isUnofficialSet(card->set) && isInOtherSet(card); });
    const auto narrow = [&](auto isOut) {
        if (found.size() > 1 && !std::ranges::all_of(found, isOut))
            std::erase_if(found, isOut);
    };
    narrow(isInOtherSet);
    narrow([&](const Card* card) { return m_catalogue.isHidden(*card); });
    if (found.size() > 1)
        return {.fault = fill(
                    RowIdentities::tr("Several cards have this name, such as %1 and %2. Add a column with the code."),
                    found[0]->code, found[1]->code)};
    return {found.empty() ? nullptr : found.front(), RowIdentity::Way::Name};
}

QString CardFinder::whyUnknown(const CardEntry& entry) const
{
    const std::vector<const Card*> found = namesakes(entry);
    if (found.size() == 1 && isUnofficialSet(found.front()->set))
        return fill(
            RowIdentities::tr("Only the unofficial starter card %1 has this name: give that code if you mean it. "
                              "To add your own, the list needs its kind and its values."),
            found.front()->code);
    return RowIdentities::tr("There is no such card yet. To add it, the list needs its kind and its values.");
}

} // namespace everzone
