#include "core/exchange/deck_lists/typed_card.h"

#include "core/base/input_limits.h"
#include "core/cards/card_sets.h"
#include "core/cards/folding.h"
#include "core/exchange/deck_lists/deck_list_words.h"

#include <QRegularExpression>

#include <algorithm>

namespace everzone {
namespace {

using Finding = std::optional<TypedCard>;

bool bearsName(const Card& card, const QString& name)
{
    const QString key = fold(name);
    return key.isEmpty() || key == fold(card.name.it) || key == fold(card.name.en);
}

/// A name that several cards bear is exact too: no other reading of its line is to be tried.
Finding byName(const QString& name, const Catalogue& catalogue, const QString& set = {})
{
    std::vector<const Card*> cards = set.isEmpty() ? cardsMeantBy(name, catalogue) : catalogue.named(name);
    if (cards.empty())
        return std::nullopt;
    if (cards.size() > 1 && !set.isEmpty())
        std::erase_if(cards, [&](const Card* card) { return fold(card->set) != fold(set); });
    return TypedCard{cards.size() == 1 ? cards.front() : nullptr, true, name};
}

Finding byNameOrCode(const QString& text, const Catalogue& catalogue)
{
    if (const Card* card = catalogue.findByAnyCode(text))
        return TypedCard{card, true};
    return byName(text, catalogue);
}

/// "Name [CODE]", where both may hold brackets themselves.
Finding byClosingCode(const QString& text, const Catalogue& catalogue)
{
    if (!text.endsWith(u']'))
        return std::nullopt;
    Finding overruling;
    const qsizetype earliest = std::max<qsizetype>(0, text.size() - 2 * limits::codeLength);
    for (qsizetype at = text.indexOf(u'[', earliest); at >= 0; at = text.indexOf(u'[', at + 1)) {
        const Card* card = catalogue.findByAnyCode(QStringView(text).sliced(at + 1).chopped(1).trimmed());
        if (card && bearsName(*card, text.left(at)))
            return TypedCard{card, true};
        if (card && !overruling)
            overruling = TypedCard{card};
    }
    return overruling;
}

/// "[CODE] Name", "CODE - Name", "Name (CODE)" and "Name CODE".
Finding byLooseCode(const QString& text, const Catalogue& catalogue)
{
    static const std::array shapes{
        QRegularExpression(R"(^[(\[]?(?<code>[^\s()\[\]:]+)[)\]]?[\s:]+(?:[-–—]\s+)?(?<name>.+)$)"),
        QRegularExpression(R"(^(?<name>.+?)(?:\s+[-–—])?\s+[(\[#]?(?<code>[^\s()\[\]]+)[)\]]?$)")};
    static const QRegularExpression unlikeAWord(R"(\pL.*\d)");
    for (const QRegularExpression& shape : shapes) {
        const QRegularExpressionMatch match = shape.match(text);
        // A bare number beside a name is its count, even where codes are numbers.
        const Card* card =
            match.captured("code").toInt() == 0 ? catalogue.findByAnyCode(match.captured("code")) : nullptr;
        if (card && bearsName(*card, match.captured("name")))
            return TypedCard{card, true};
        if (card && card->code.contains(unlikeAWord))
            return TypedCard{card};
    }
    return std::nullopt;
}

/// "Name (SET) 12", "Name [SET]" and "Name #12". Other words in round brackets may belong to another card's name.
Finding beforeSetAndNumber(const QString& text, const Catalogue& catalogue)
{
    static const QRegularExpression shape(
        R"(^(?<name>.+?)(?:\s*(?<open>[(\[])(?<set>[^()\[\]]+)[)\]](?<number> +(?:#|n\. ?)?[\w-]*\d[\w/]*)?)"
        R"(|\s+#\d+(?:/\d+)?)(?:\s+\*\w+\*)?$)");
    const QRegularExpressionMatch match = shape.match(text);
    const QString set = match.captured("set").trimmed();
    if (!match.hasMatch() || catalogue.findByAnyCode(set))
        return std::nullopt;
    static const QRegularExpression count(R"(^[x×]?\s*\d+\s*(?:[x×]|cop\w+)?$)",
                                          QRegularExpression::CaseInsensitiveOption);
    const QString number = match.captured("number").trimmed();
    if (set.contains(count) || (number.contains(count) && number.contains(u'x', Qt::CaseInsensitive)))
        return std::nullopt;
    if (((match.captured("open") == "(" && number.isEmpty()) || hasNoteWord(set)) && !isCardDetail(set, catalogue))
        return std::nullopt;
    const QString name = match.captured("name");
    if (Finding found = byName(name, catalogue, set))
        return found;
    return catalogue.findByAnyCode(name) ? byNameOrCode(name, catalogue) : byClosingCode(name, catalogue);
}

Finding withinQuotes(const QString& text, const Catalogue& catalogue)
{
    static const QRegularExpression quoted(R"(^["'“‘«*_](.+)["'”’»*_]$)");
    const QRegularExpressionMatch match = quoted.match(text);
    return match.hasMatch() ? byNameOrCode(match.captured(1).trimmed().replace("\"\"", "\""), catalogue) : std::nullopt;
}

/// A code that the catalogue lacks stays with its line, which heals when that card arrives.
TypedCard withLostCode(const QString& text, const Catalogue& catalogue)
{
    const qsizetype open = text.startsWith(u'[') && !text.contains(" [") ? 0 : text.lastIndexOf(" [") + 1;
    if (!text.endsWith(u']') || text[open] != u'[')
        return {nullptr, false, text};
    const QString code = text.sliced(open + 1).chopped(1).trimmed();
    if (code.isEmpty() || code.size() > limits::codeLength)
        return {nullptr, false, text};
    const QString name = text.left(open).trimmed();
    const Finding named = byName(name, catalogue);
    static const QRegularExpression words(R"(^[\pL\h{},']+$)");
    const bool isCategory = !name.isEmpty() && code.contains(words) &&
                            (code.contains(u' ') || code.contains(u'{') || headingIn(code) || hasNoteWord(code));
    return {named ? named->card : nullptr, false, name, isCategory ? QString() : code};
}

} // namespace

TypedCard typedCard(const QString& text, const Catalogue& catalogue)
{
    for (const auto way : {byClosingCode, byNameOrCode, withinQuotes, byLooseCode, beforeSetAndNumber}) {
        const Finding found = way(text, catalogue);
        if (found && !found->card && way == beforeSetAndNumber && text.endsWith(u']'))
            break;
        if (found)
            return *found;
    }
    return withLostCode(text, catalogue);
}

bool isCardDetail(const QString& words, const Catalogue& catalogue)
{
    static const QRegularExpression setCode(R"(^(?:[A-Z][A-Z\d]{1,5}(?:[ :#-]+\w*\d+)?|(?i:set\b.*|.*\bset|foil))$)");
    static const QRegularExpression number(R"([\s,#]+\d+$)");
    const QString key = fold(QString(words).remove(number));
    return words.contains(setCode) || headingIn(words).has_value() ||
           std::ranges::any_of(catalogue.sets(), [&](const CardSet& set) { return fold(set.name) == key; });
}

} // namespace everzone
