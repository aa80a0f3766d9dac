#include "core/cards/collector/card_types.h"

#include "core/base/fill.h"
#include "core/cards/card_entry.h"
#include "core/cards/card_vocabulary.h"
#include "core/cards/folding.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace everzone {
namespace {

struct CardTypes {
    Q_DECLARE_TR_FUNCTIONS(CardTypes)
};

QStringList partsOf(const QString& text)
{
    static const QRegularExpression separator(R"([,;/|+·•\n]|\s[-–—](?=\s))",
                                              QRegularExpression::UseUnicodePropertiesOption);
    QStringList parts = text.split(separator);
    // A dash left at either end would part the type again once it is written beside others.
    static const QRegularExpression looseDashes(R"(\A(?:[-–—] )+|(?: [-–—])+\z)");
    for (QString& part : parts)
        part = part.simplified().remove(looseDashes);
    parts.removeIf([](const QString& part) { return meansNoValue(part); });
    return parts;
}

bool holds(const QStringList& types, const QString& type)
{
    return std::ranges::any_of(types, [&](const QString& other) { return fold(other) == fold(type); });
}

} // namespace

Result<QStringList> typesFrom(const QString& text)
{
    QStringList types;
    const QString tidy = tidyText(text, Field::Types);
    if (meansNoValue(tidy))
        return types;
    if (const QString fault = textFault(tidy, Field::Types); !fault.isEmpty())
        return Error{"bad-types", fault};
    for (const QString& type : partsOf(tidy)) {
        if (!holds(types, type))
            types << type;
        if (types.size() > mostTypes || type.size() > longestType)
            return Error{"bad-types", fill(CardTypes::tr("A card can have %1 types of up to %2 characters, with "
                                                         "commas between them."),
                                           mostTypes, longestType)};
    }
    return types;
}

QString withTypesChanged(const QStringList& types, const QString& typed)
{
    const QString text = typed.trimmed();
    if (isBlank(text) || !QStringView(u"+-").contains(text.front()))
        return typed;
    QStringList changed = types;
    bool removes = false;
    for (const QString& part : text.split(u',')) {
        QString name = part.trimmed();
        if (name.startsWith(u'+') || name.startsWith(u'-')) {
            removes = name.startsWith(u'-');
            name.remove(0, 1);
        }
        if (removes)
            changed.removeIf([&](const QString& type) { return fold(type) == fold(name); });
        else
            changed << name;
    }
    return changed.join(", ");
}

} // namespace everzone
