#pragma once

#include "core/cards/catalogue.h"

#include <QHash>
#include <QSet>

namespace everzone {

/// Proposes codes that no card has, and none twice.
class CodeProposer {
public:
    explicit CodeProposer(Catalogue catalogue) : m_catalogue(std::move(catalogue)) {}

    /// Keeps a code that is about to be used from being proposed.
    void reserve(const QString& code);

    /// A code made from the card's name, such as "FAN-K72M9Q": the same in every library, unless a namesake has it.
    QString forCard(const Card& card);

    /// The first free code that counts on from this one: "EZ-009" leads to "EZ-010".
    QString after(const QString& code);

    /// Counts on from the set's last code, or starts from its initials.
    QString nextIn(const QString& set);

private:
    bool take(const QString& code);

    Catalogue m_catalogue;
    QSet<QString> m_reserved;
    QHash<QString, QString> m_lastBySet;
};

/// Whether the code has the form that forCard() gives, and so is none to count on from.
bool isMadeUpCode(const Card& card);

} // namespace everzone
