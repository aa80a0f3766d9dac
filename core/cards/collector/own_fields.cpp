#include "core/cards/collector/own_fields.h"

#include "core/base/fill.h"
#include "core/cards/folding.h"
#include "core/cards/natural_order.h"

#include <QCoreApplication>
#include <QSet>

#include <algorithm>

namespace everzone {
namespace {

struct OwnFields {
    Q_DECLARE_TR_FUNCTIONS(OwnFields)
};

QString faultOf(const Card& card, const QString& name, const QString& text)
{
    if (name.isEmpty())
        return OwnFields::tr("A field of your own needs a name.");
    if (card.extra.size() >= mostOwnFields && !card.extra.contains(name))
        return fill(OwnFields::tr("A card can have at most %1 fields of your own."), mostOwnFields);
    const QString fault = textFault(name, Field::Set);
    return fault.isEmpty() ? textFault(text, Field::Extra) : fault;
}

} // namespace

QStringList ownFieldsOf(const std::vector<const Card*>& cards)
{
    QSet<QString> different;
    for (const Card* card : cards) {
        for (auto name = card->extra.keyBegin(); name != card->extra.keyEnd(); ++name)
            different.insert(*name);
    }
    QStringList names = different.values();
    std::ranges::sort(names, {}, [](const QString& name) { return std::pair(naturalKey(name), name); });
    return names;
}

QString ownFieldSpelling(const QStringList& known, const QString& typed)
{
    const QString name = tidyText(typed, Field::Set);
    const auto found = known.isEmpty() || known.contains(name)
                           ? known.end()
                           : std::ranges::find(known, fold(name), [](const QString& other) { return fold(other); });
    return found == known.end() ? name : *found;
}

QList<FieldFault> enterOwnFields(Card& card, const QMap<QString, QString>& typed)
{
    QList<FieldFault> faults;
    // Only a name that the card had is respelt: of two that are typed together, neither may replace the other.
    QStringList known = card.extra.keys();
    known.removeIf([&](const QString& name) { return typed.contains(name); });
    for (auto field = typed.begin(); field != typed.end(); ++field) {
        const QString name = ownFieldSpelling(known, field.key());
        const QString text = tidyText(field.value(), Field::Extra);
        if (text.isEmpty())
            card.extra.remove(name);
        else if (const QString fault = faultOf(card, name, text); !fault.isEmpty())
            faults.append({Field::Extra, fault, field.key()});
        else
            card.extra.insert(name, text);
    }
    return faults;
}

QString ownFieldOfHeading(const QString& heading)
{
    const QString name = heading.trimmed();
    return tidyText(name.startsWith(ownFieldPrefix) ? name.sliced(ownFieldPrefix.size()) : name, Field::Set);
}

} // namespace everzone
