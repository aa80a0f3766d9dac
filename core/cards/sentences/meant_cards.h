#pragma once

#include "core/cards/abilities/ability_shape.h"
#include "core/cards/grammar/facts.h"

#include <QCoreApplication>

namespace everzone {

/// The cards, counts and ranges that one reading of a sentence means, with what people leave unsaid filled in where
/// only one thing can be meant. It keeps the first reason why the reading won't do.
class MeantCards {
    Q_DECLARE_TR_FUNCTIONS(MeantCards)

public:
    using Scope = grammar::Facts::Scope;

    MeantCards(const grammar::Facts& facts, std::optional<Kind> kind) : m_facts(facts), m_kind(kind) {}

    /// Without a message, the reading is just dropped.
    void refuse(const QString& message = {});
    const std::optional<QString>& refusal() const { return m_refusal; }

    /// The scope with that key, of which there can't be two.
    std::optional<Scope> onlyScope(Scope scope, const QString& key);
    CardChoice choice(Scope scope, ChoiceUse use, const Ability& ability);
    int count(Scope scope);
    Condition condition(Scope scope, const Ability& ability);

private:
    engine::Span span(Scope scope);
    engine::ZoneBits zones(Scope scope, engine::When when);

    const grammar::Facts& m_facts;
    std::optional<Kind> m_kind;
    std::optional<QString> m_refusal;
};

} // namespace everzone
