#pragma once

#include "core/exchange/packs/pack.h"

#include <QHash>

namespace everzone {

/// What packs have given a library, which is how a user's edit is told from an erratum. It is kept in a setting.
class PackLedger {
public:
    static constexpr QLatin1String settingKey{"packs/received"};

    struct Gift {
        QString pack;
        QString codeInPack;
        QString values; ///< valuesHashOf() the card.
        QString picture;
    };

    explicit PackLedger(const QString& setting);
    QString toSetting() const;

    /// Null if no pack of that name has been opened.
    QVersionNumber versionOf(const QString& packName) const;
    /// By the code that the card was stored under; null if it came from no pack.
    const Gift* giftOf(const QString& code) const;
    /// By their code in that pack, folded: the codes of its cards that were stored under another.
    QHash<QString, QString> recodedCardsOf(const QString& packName) const;

    void note(const Pack& pack);
    void note(const Pack& pack, const Card& given, const QString& storedCode);

private:
    QJsonObject m_versions;
    QHash<QString, Gift> m_gifts;
};

/// A hash of all that a pack says about the card, its code and picture aside. Blank values play no part, so a field
/// that a later release adds changes no hash.
QString valuesHashOf(const Card& card);

/// Whether `after` changes or clears a value that `before` has, and doesn't only fill in blanks.
bool overwritesValues(const Card& before, const Card& after);

} // namespace everzone
