#include "core/exchange/packs/pack_ledger.h"

#include "core/base/json_node.h"
#include "core/cards/field_table.h"
#include "core/exchange/card_lists/card_json.h"

#include <QCryptographicHash>
#include <QJsonDocument>

#include <algorithm>

namespace everzone {

PackLedger::PackLedger(const QString& setting)
{
    const QJsonObject json = QJsonDocument::fromJson(setting.toUtf8()).object();
    m_versions = json["versions"].toObject();
    for (const auto& item : json["cards"].toArray()) {
        const QStringList row = item.toVariant().toStringList();
        m_gifts.insert(row.value(0), {row.value(1), row.value(2), row.value(3), row.value(4)});
    }
}

QString PackLedger::toSetting() const
{
    QStringList codes = m_gifts.keys();
    codes.sort();
    QJsonArray cards;
    for (const QString& code : codes) {
        const Gift gift = m_gifts.value(code);
        cards.append(QJsonArray{code, gift.pack, gift.codeInPack, gift.values, gift.picture});
    }
    return QString::fromUtf8(compactJson(QJsonObject{{"versions", m_versions}, {"cards", cards}}));
}

QVersionNumber PackLedger::versionOf(const QString& packName) const
{
    return QVersionNumber::fromString(m_versions[packName].toString());
}

const PackLedger::Gift* PackLedger::giftOf(const QString& code) const
{
    const auto found = m_gifts.constFind(code.toCaseFolded());
    return found == m_gifts.constEnd() ? nullptr : &*found;
}

QHash<QString, QString> PackLedger::recodedCardsOf(const QString& packName) const
{
    QHash<QString, QString> codes;
    for (auto gift = m_gifts.begin(); gift != m_gifts.end(); ++gift) {
        if (gift->pack == packName && gift->codeInPack != gift.key())
            codes.insert(gift->codeInPack, gift.key());
    }
    return codes;
}

void PackLedger::note(const Pack& pack)
{
    m_versions[pack.name] = pack.version.toString();
}

void PackLedger::note(const Pack& pack, const Card& given, const QString& storedCode)
{
    m_gifts.insert(storedCode.toCaseFolded(),
                   {pack.name, given.code.toCaseFolded(), valuesHashOf(given), given.picture});
}

QString valuesHashOf(const Card& card)
{
    constexpr int hashBytes = 8;
    QCryptographicHash hash(QCryptographicHash::Sha256);
    const QJsonObject json = sharedCardToJson(card);
    for (auto value = json.begin(); value != json.end(); ++value) {
        const QByteArray text = compactJson(*value);
        const bool isBlank =
            value->isNull() || text == R"("")" || text == "[]" || text == "0" || text == R"({"en":"","it":""})";
        if (!isBlank && value.key() != idOf(Field::Code) && value.key() != idOf(Field::WholePicture))
            hash.addData(QByteArray(value.key().toUtf8() + text));
    }
    return QString::fromLatin1(hash.result().left(hashBytes).toHex());
}

bool overwritesValues(const Card& before, const Card& after)
{
    return (!before.picture.isEmpty() && before.picture != after.picture) ||
           std::ranges::any_of(cardFields, [&](Field field) {
               const QString value = storedText(before, field);
               return !value.isEmpty() && value != storedText(after, field);
           });
}

} // namespace everzone
