#include "core/base/alternatives.h"

#include "core/base/fill.h"

#include <QCoreApplication>

namespace everzone {

QString alternatives(const QStringList& words)
{
    if (words.size() < 2)
        return words.value(0);
    return fill(QCoreApplication::translate("Alternatives", "%1 or %2"), words.first(words.size() - 1).join(", "),
                words.last());
}

QString joinedNames(const QStringList& names)
{
    return names.join(names.filter(QStringLiteral(",")).isEmpty() ? u", " : u"; ");
}

} // namespace everzone
