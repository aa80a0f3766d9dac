#include "core/cards/abilities/strict_object.h"

#include "core/base/fill.h"

#include <cmath>

namespace everzone {
namespace {

constexpr int largestNumber = 999'999'999;
constexpr int shownLength = 60;

} // namespace

StrictObject::StrictObject(const QJsonValue& value, QString path, std::optional<AbilityFault>& fault)
    : m_left(value.toObject()), m_path(std::move(path)), m_fault(&fault)
{
    if (!value.isObject() && !value.isUndefined())
        refuse({}, tr("This must be an object, in curly brackets."));
}

void StrictObject::require(const QString& key)
{
    if (!has(key))
        refuse(key, tr("This key is missing."));
}

void StrictObject::refuse(const QString& key, const QString& message)
{
    if (!*m_fault)
        *m_fault = {pathOf(key), message};
}

void StrictObject::finish()
{
    if (!m_left.isEmpty()) {
        refuse(m_left.begin().key().left(shownLength),
               fill(tr("This key doesn't belong here. These do: %1."), m_asked.join(", ")));
    }
}

bool StrictObject::flag(const QString& key, bool byDefault)
{
    const QJsonValue value = take(key);
    if (!value.isBool() && !value.isUndefined())
        refuse(key, tr("This must be true or false."));
    return value.toBool(byDefault);
}

int StrictObject::number(const QString& key, int byDefault)
{
    const QJsonValue value = take(key);
    return value.isUndefined() ? byDefault : wholeNumber(value, key);
}

QString StrictObject::word(const QString& key)
{
    const QJsonValue value = take(key);
    QString text = value.toString().simplified();
    if (text.isEmpty() && !value.isUndefined())
        refuse(key, tr("This must be a word, in quotes."));
    return text;
}

std::optional<engine::Span> StrictObject::span(const QString& key)
{
    const QJsonValue value = take(key);
    const QJsonArray ends = value.toArray();
    if (ends.size() == 2)
        return engine::Span{wholeNumber(ends[0], key), wholeNumber(ends[1], key)};
    if (!value.isUndefined())
        refuse(key, tr("This must be the least and the most, such as [0, 2]."));
    return std::nullopt;
}

std::optional<int> StrictObject::oneOf(const QString& key, const QStringList& ids)
{
    const QJsonValue value = take(key);
    return value.isUndefined() ? std::nullopt : std::optional(indexIn(ids, value, key));
}

std::optional<QList<int>> StrictObject::someOf(const QString& key, const QStringList& ids)
{
    const QJsonValue value = take(key);
    if (value.isUndefined())
        return std::nullopt;
    if (!value.isArray())
        refuse(key, tr("This must be a list, in square brackets."));
    QList<int> indexes;
    for (const auto& item : value.toArray())
        indexes << indexIn(ids, item, key);
    return indexes;
}

StrictObject StrictObject::object(const QString& key)
{
    return {take(key), pathOf(key), *m_fault};
}

QList<StrictObject> StrictObject::objects(const QString& key)
{
    const QJsonValue value = take(key);
    if (!value.isArray() && !value.isUndefined())
        refuse(key, tr("This must be a list, in square brackets."));
    QList<StrictObject> list;
    for (const auto& item : value.toArray())
        list << StrictObject(item, fill("%1[%2]", pathOf(key), list.size() + 1), *m_fault);
    return list;
}

QJsonValue StrictObject::take(const QString& key)
{
    m_asked << key;
    return m_left.take(key);
}

QString StrictObject::pathOf(const QString& key) const
{
    return m_path.isEmpty() || key.isEmpty() ? QString(m_path + key) : QString(m_path + u'.' + key);
}

int StrictObject::wholeNumber(const QJsonValue& value, const QString& key)
{
    const double number = value.toDouble();
    if (!value.isDouble() || number != std::trunc(number))
        refuse(key, tr("This must be a whole number, without quotes."));
    else if (std::abs(number) > largestNumber)
        refuse(key, tr("This number is too large."));
    return value.toInt();
}

int StrictObject::indexIn(const QStringList& ids, const QJsonValue& value, const QString& key)
{
    const QString id = value.toString();
    if (!id.isEmpty() && ids.contains(id))
        return static_cast<int>(ids.indexOf(id));
    QStringList known = ids;
    known.removeAll(QString());
    refuse(key, id.isEmpty() ? fill(tr("This must be one of: %1."), known.join(", "))
                             : fill(tr("“%1” is not one of: %2."), id.left(shownLength), known.join(", ")));
    return 0;
}

} // namespace everzone
