#pragma once

#include "core/base/result.h"

#include <QJsonArray>
#include <QStringList>

#include <functional>

namespace everzone {

/// A value in a JSON file and the way to it, such as players[1].deck[4]. Every reader checks its values through this,
/// so that each refusal names the place, what is there and what should be.
class JsonNode {
public:
    /// "This must be A, not B.", or "Found B where there should be A." A kind of file keeps its wording, since scripts
    /// may read it.
    enum class Wording : quint8 { MustBe, Found };

    /// The root. Its errors, and those of all that is in it, have that id.
    explicit JsonNode(QJsonValue value, QString errorId = "bad-value", Wording wording = Wording::MustBe);

    JsonNode operator[](const QString& key) const;
    /// The same value under another name; an empty one starts the paths afresh.
    JsonNode calledBy(const QString& place) const;
    /// The fallback takes the place of an absent value.
    JsonNode orElse(const QJsonValue& fallback) const;

    const QJsonValue& value() const { return m_value; }
    const QString& path() const { return m_path; }
    /// Left out, or null.
    bool isAbsent() const { return m_value.isUndefined() || m_value.isNull(); }

    Error fault(const QString& message) const { return {m_errorId, message, m_path}; }
    /// `what` completes "This must be …".
    Error expected(const QString& what) const;

    Result<int> number(int lowest, int highest) const;
    Result<bool> flag() const;
    /// Its index among the choices.
    Result<int> choice(const QJsonArray& choices) const;
    /// Trimmed, and not empty.
    Result<QString> text(int longest) const;
    /// A text, or a number as its digits: scripts write a code or a count either way.
    QString looseText() const;

    Status checkObject() const;
    /// Refuses the first key that isn't known with the id "unknown-key", and with `message` if there is one.
    Status checkKeys(const QStringList& known, const QString& message = {}) const;
    /// Stops at the first item that `read` refuses.
    Status forEachItem(qsizetype most, const std::function<Status(const JsonNode&)>& read) const;

private:
    JsonNode child(const QJsonValue& value, const QString& path) const;

    QJsonValue m_value;
    QString m_path;
    QString m_errorId;
    Wording m_wording;
};

/// Any value as JSON on one line.
QByteArray compactJson(const QJsonValue& value);

/// Stores a value that was read, or hands on its error.
template <typename T, typename Target>
Status assign(Target& target, const Result<T>& read)
{
    RETURN_IF_ERROR(read);
    target = *read;
    return {};
}

} // namespace everzone
