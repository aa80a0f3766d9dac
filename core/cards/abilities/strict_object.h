#pragma once

#include "core/cards/abilities/ability_ids.h"
#include "core/cards/abilities/ability_rules.h"

#include <QCoreApplication>
#include <QJsonArray>
#include <QJsonObject>

namespace everzone {

/// An object inside an ability's JSON, whose keys are taken one by one. The first fault goes to a place that all the
/// objects of the ability share; after it, values come back as their defaults.
class StrictObject {
    Q_DECLARE_TR_FUNCTIONS(StrictObject)

public:
    StrictObject(const QJsonValue& value, QString path, std::optional<AbilityFault>& fault);

    bool has(const QString& key) const { return m_left.contains(key); }
    bool isText(const QString& key, const QString& text) const { return m_left.value(key) == text; }
    void require(const QString& key);
    void refuse(const QString& key, const QString& message);
    /// Refuses a key that nothing asked for.
    void finish();

    bool flag(const QString& key, bool byDefault);
    int number(const QString& key, int byDefault = 0);
    QString word(const QString& key);
    std::optional<engine::Span> span(const QString& key);
    /// An index in `ids`.
    std::optional<int> oneOf(const QString& key, const QStringList& ids);
    std::optional<QList<int>> someOf(const QString& key, const QStringList& ids);
    /// Empty if the key is left out.
    StrictObject object(const QString& key);
    QList<StrictObject> objects(const QString& key);

    template <typename Term>
    Term term(const QString& key, Term byDefault = {})
    {
        const auto index = oneOf(key, idsOfAll(byDefault));
        return index ? static_cast<Term>(*index) : byDefault;
    }

private:
    QJsonValue take(const QString& key);
    QString pathOf(const QString& key) const;
    int wholeNumber(const QJsonValue& value, const QString& key);
    int indexIn(const QStringList& ids, const QJsonValue& value, const QString& key);

    QJsonObject m_left;
    QStringList m_asked;
    QString m_path;
    std::optional<AbilityFault>* m_fault;
};

} // namespace everzone
