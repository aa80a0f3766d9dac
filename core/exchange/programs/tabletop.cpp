#include "core/exchange/programs/tabletop.h"

#include "core/base/fill.h"
#include "core/base/json.h"
#include "core/cards/card_words.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>

namespace everzone {
namespace {

constexpr int mostColumns = 10;
constexpr int mostRows = 7;
constexpr int slotsPerSheetKey = 100;
constexpr double pileSpacing = 4;

struct Pile {
    QString name;
    QList<Kind> kinds;
};

/// Face down, since the leader and the locations are secrets.
QJsonObject transformAt(double x)
{
    return {{"posX", x},   {"posY", 1},   {"posZ", 0},   {"rotX", 0},  {"rotY", 180},
            {"rotZ", 180}, {"scaleX", 1}, {"scaleY", 1}, {"scaleZ", 1}};
}

class TableSetter {
public:
    TableSetter(QString baseUrl, QString filePrefix, QHash<QString, QString> renamed)
        : m_baseUrl(std::move(baseUrl)), m_filePrefix(std::move(filePrefix)), m_renamed(std::move(renamed))
    {
        if (!m_baseUrl.endsWith('/'))
            m_baseUrl += '/';
    }

    QString backFileName() const { return nameFor("everzone-back.jpg"); }
    const std::vector<TabletopSheet>& sheets() const { return m_sheets; }

    /// `cards` has one entry per copy, with the copies of a card together.
    QJsonObject pileOf(const std::vector<const Card*>& cards, const QString& name, double x)
    {
        std::vector<const Card*> distinct = cards;
        distinct.erase(std::unique(distinct.begin(), distinct.end()), distinct.end());
        QHash<const Card*, int> ids;
        QJsonObject sheetsByKey;
        for (auto first = distinct.begin(); first != distinct.end();) {
            const auto last = first + std::min<qsizetype>(distinct.end() - first, mostColumns * mostRows);
            const QJsonObject sheet = addSheet({first, last}, cards.size() == 1);
            const int key = static_cast<int>(m_sheets.size());
            sheetsByKey[QString::number(key)] = sheet;
            for (int slot = 0; first != last; ++first, ++slot)
                ids[*first] = key * slotsPerSheetKey + slot;
        }

        const auto objectOf = [&](const Card* card, const char* type) -> QJsonObject {
            const QString key = QString::number(ids[card] / slotsPerSheetKey);
            return {{"Name", type},
                    {"Transform", transformAt(x)},
                    {"Nickname", card->name.shown()},
                    {"Description", card->text.shown()},
                    {"GMNotes", card->code},
                    {"CardID", ids[card]},
                    {"SidewaysCard", card->isLocation()},
                    {"CustomDeck", QJsonObject{{key, sheetsByKey.value(key)}}}};
        };
        if (cards.size() == 1)
            return objectOf(cards.front(), "CardCustom");
        QJsonArray deckIds;
        QJsonArray contained;
        for (const Card* card : cards) {
            deckIds.append(ids[card]);
            contained.append(objectOf(card, "Card"));
        }
        return {{"Name", "DeckCustom"},
                {"Transform", transformAt(x)},
                {"Nickname", name},
                {"SidewaysCard", cards.front()->isLocation()},
                {"DeckIDs", deckIds},
                {"CustomDeck", sheetsByKey},
                {"ContainedObjects", contained}};
    }

private:
    QString nameFor(const QString& name) const { return m_renamed.value(name, name); }

    QJsonObject addSheet(std::vector<const Card*> cards, bool isLoneCard)
    {
        // The simulator wants a deck's sheet to be at least two cards wide and high.
        const int least = isLoneCard ? 1 : 2;
        const int count = static_cast<int>(cards.size());
        const int rows = std::max(least, (count + mostColumns - 1) / mostColumns);
        const int columns = std::max(least, (count + rows - 1) / rows);
        const QString fileName = nameFor(fill("%1-%2.jpg", m_filePrefix, m_sheets.size() + 1));
        m_sheets.push_back({fileName, std::move(cards), columns, rows});
        return {{"FaceURL", m_baseUrl + fileName},
                {"BackURL", m_baseUrl + backFileName()},
                {"NumWidth", columns},
                {"NumHeight", rows},
                {"BackIsHidden", true},
                {"UniqueBack", false}};
    }

    QString m_baseUrl;
    QString m_filePrefix;
    QHash<QString, QString> m_renamed;
    std::vector<TabletopSheet> m_sheets;
};

} // namespace

TabletopDeck tabletopDeck(const Deck& deck, const Catalogue& catalogue, const QString& description,
                          const QString& baseUrl, const QString& filePrefix, const QHash<QString, QString>& renamed)
{
    const QList<Pile> piles{{deck.name, {Kind::Unit, Kind::Support}},
                            {nameOf(Kind::Leader), {Kind::Leader}},
                            {pluralNameOf(Kind::Location), {Kind::Location}},
                            {pluralNameOf(Kind::BaseLocation), {Kind::BaseLocation}}};
    TableSetter setter(baseUrl, filePrefix, renamed);
    QJsonArray objects;
    for (const Pile& pile : piles) {
        std::vector<const Card*> cards;
        for (const DeckLine& line : deck.lines) {
            if (const Card* card = catalogue.find(line.code); card && pile.kinds.contains(card->kind))
                cards.insert(cards.end(), line.count, card);
        }
        if (!cards.empty())
            objects.append(setter.pileOf(cards, pile.name, pileSpacing * static_cast<double>(objects.size())));
    }
    const QJsonObject savedObject{{"SaveName", deck.name}, {"Note", description}, {"ObjectStates", objects}};
    return {jsonBytes(savedObject), setter.sheets(), setter.backFileName()};
}

} // namespace everzone
