#pragma once

#include <QList>
#include <QString>

#include <vector>

namespace everzone::grammar {

/// What a sentence says, as keys and values in nested scopes. Reading gathers facts; writing looks for words that say
/// them all.
class Facts {
public:
    /// A scope is the index of the fact that opens it.
    using Scope = int;
    static constexpr Scope root = -1;

    struct Fact {
        Scope scope = root;
        QString key;
        QString value;       ///< Empty for a flag and for a scope.
        bool isHint = false; ///< It guides the wording, and need not be said.

        bool operator==(const Fact&) const = default;
    };

    Scope add(Scope scope, const QString& key, const QString& value = {})
    {
        m_facts.push_back({scope, key, value});
        return size() - 1;
    }
    void add(Scope scope, const QString& key, int number) { add(scope, key, QString::number(number)); }
    void hint(Scope scope, const QString& key, const QString& value = {})
    {
        m_facts.push_back({scope, key, value, true});
    }
    /// False if the key has another value already.
    bool agree(Scope scope, const QString& key, const QString& value)
    {
        const int index = indexOf(scope, key);
        if (index < 0)
            add(scope, key, value);
        return index < 0 || at(index).value == value;
    }
    void keepFirst(int count) { m_facts.resize(static_cast<std::size_t>(count)); }

    int size() const { return static_cast<int>(m_facts.size()); }
    const Fact& at(int index) const { return m_facts[static_cast<std::size_t>(index)]; }
    int indexOf(Scope scope, const QString& key, int from = 0) const
    {
        for (int index = std::max(from, scope + 1); index < size(); ++index) {
            if (at(index).scope == scope && at(index).key == key)
                return index;
        }
        return -1;
    }
    bool has(Scope scope, const QString& key) const { return indexOf(scope, key) >= 0; }
    QString value(Scope scope, const QString& key) const
    {
        const int index = indexOf(scope, key);
        return index < 0 ? QString() : at(index).value;
    }
    QList<Scope> scopes(Scope scope, const QString& key) const
    {
        QList<Scope> found;
        for (int index = indexOf(scope, key); index >= 0; index = indexOf(scope, key, index + 1))
            found << index;
        return found;
    }

    bool operator==(const Facts&) const = default;

private:
    std::vector<Fact> m_facts;
};

} // namespace everzone::grammar
