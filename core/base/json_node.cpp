#include "core/base/json_node.h"

#include "core/base/alternatives.h"
#include "core/base/fill.h"
#include "core/base/input_limits.h"

#include <QCoreApplication>
#include <QJsonDocument>
#include <QJsonObject>
#include <QVariant>

#include <limits>

namespace everzone {
namespace {

struct JsonWords {
    Q_DECLARE_TR_FUNCTIONS(JsonWords)
};

QString shown(const QJsonValue& value)
{
    constexpr int longest = 40;
    const QString text = QString::fromUtf8(compactJson(value));
    return text.size() > longest ? QString(text.left(longest) + u'…') : text;
}

} // namespace

JsonNode::JsonNode(QJsonValue value, QString errorId, Wording wording)
    : m_value(std::move(value)), m_errorId(std::move(errorId)), m_wording(wording)
{
}

JsonNode JsonNode::child(const QJsonValue& value, const QString& path) const
{
    JsonNode node(value, m_errorId, m_wording);
    node.m_path = path;
    return node;
}

JsonNode JsonNode::operator[](const QString& key) const
{
    return child(m_value[key], m_path.isEmpty() ? key : QString(m_path + u'.' + key));
}

JsonNode JsonNode::calledBy(const QString& place) const
{
    return child(m_value, place);
}

JsonNode JsonNode::orElse(const QJsonValue& fallback) const
{
    return child(isAbsent() ? fallback : m_value, m_path);
}

Error JsonNode::expected(const QString& what) const
{
    if (m_value.isUndefined())
        return fault(fill(JsonWords::tr("This is missing. It must be %1."), what));
    if (m_wording == Wording::Found)
        return fault(fill(JsonWords::tr("Found %1 where there should be %2."), shown(m_value), what));
    return fault(fill(JsonWords::tr("This must be %1, not %2."), what, shown(m_value)));
}

Result<int> JsonNode::number(int lowest, int highest) const
{
    const qint64 whole = m_value.toInteger(std::numeric_limits<qint64>::min());
    if (whole < lowest || whole > highest)
        return expected(fill(JsonWords::tr("a whole number from %1 to %2"), lowest, highest));
    return static_cast<int>(whole);
}

Result<bool> JsonNode::flag() const
{
    RETURN_IF_ERROR(choice({true, false}));
    return m_value.toBool();
}

Result<int> JsonNode::choice(const QJsonArray& choices) const
{
    for (int at = 0; at < choices.size(); ++at) {
        if (choices.at(at) == m_value)
            return at;
    }
    QStringList words;
    for (const auto& each : choices)
        words << shown(each);
    return expected(m_wording == Wording::Found ? fill(JsonWords::tr("one of %1"), words.join(", "))
                                                : alternatives(words));
}

Result<QString> JsonNode::text(int longest) const
{
    const QString text = m_value.toString().trimmed();
    if (text.isEmpty() || text.size() > longest)
        return expected(fill(JsonWords::tr("a text of 1 to %1 characters"), longest));
    return text;
}

QString JsonNode::looseText() const
{
    return m_value.toVariant().toString();
}

Status JsonNode::checkObject() const
{
    return m_value.isObject() ? Status() : expected(JsonWords::tr("an object, in { }"));
}

Status JsonNode::checkKeys(const QStringList& known, const QString& message) const
{
    RETURN_IF_ERROR(checkObject());
    for (const QString& key : m_value.toObject().keys()) {
        if (!known.contains(key))
            return Error{"unknown-key",
                         message.isEmpty() ? JsonWords::tr("There is no such key here. Check its spelling.") : message,
                         (*this)[key.left(limits::nameLength)].path()};
    }
    return {};
}

Status JsonNode::forEachItem(qsizetype most, const std::function<Status(const JsonNode&)>& read) const
{
    if (!m_value.isArray())
        return expected(JsonWords::tr("a list, in [ ]"));
    const QJsonArray items = m_value.toArray();
    if (items.size() > most)
        return fault(fill(JsonWords::tr("This list has %1 entries, and the most allowed is %2."), items.size(), most));
    for (qsizetype at = 0; at < items.size(); ++at)
        RETURN_IF_ERROR(read(child(items[at], fill("%1[%2]", m_path, at))));
    return {};
}

QByteArray compactJson(const QJsonValue& value)
{
    QJsonArray wrapped;
    wrapped.append(value);
    return QJsonDocument(wrapped).toJson(QJsonDocument::Compact).mid(1).chopped(1);
}

} // namespace everzone
