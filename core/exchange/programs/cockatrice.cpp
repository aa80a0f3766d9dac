#include "core/exchange/programs/cockatrice.h"

#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/cards/card_words.h"
#include "core/exchange/deck_lists/gathered_deck.h"

#include <QCoreApplication>
#include <QRegularExpression>
#include <QSet>
#include <QXmlStreamReader>
#include <QXmlStreamWriter>

namespace everzone {
namespace {

struct Cockatrice {
    Q_DECLARE_TR_FUNCTIONS(Cockatrice)
};

/// XML has no way to write most control characters.
QString xmlText(QString text)
{
    text.removeIf([](QChar unit) {
        return (unit.unicode() < 0x20 && unit != u'\n' && unit != u'\t') || unit.unicode() >= 0xfffe;
    });
    return text;
}

/// The file name under which Cockatrice looks for a card's picture.
QString pictureName(QString cardName)
{
    cardName.removeIf([](QChar unit) { return QStringView(uR"(*<>:"\?)").contains(unit); });
    return cardName.replace('/', ' ');
}

QString setOf(const Card& card)
{
    return xmlText(card.set.isEmpty() ? "Everzone" : "Everzone " + card.set);
}

QString rulesTextOf(const Card& card)
{
    QStringList lines{nameOf(card.terrain)};
    if (card.name.shown() != card.name.in(Language::Italian))
        lines.prepend(card.name.shown());
    if (card.isLocation())
        lines += fill(Cockatrice::tr("Resources %1, turns %2"), card.resources, card.turns);
    else
        lines += fill(Cockatrice::tr("Attack %1, defence %2, range %3"), card.attack, card.defence, card.range);
    if (card.kind == Kind::Support)
        lines += nameOf(card.applies);
    if (!card.text.isEmpty())
        lines += card.text.shown();
    return xmlText(lines.join('\n'));
}

void writeCard(QXmlStreamWriter& xml, const Card& card, const QString& name)
{
    // Cockatrice tints a card by these letters: blue, black and white come nearest to the races' frames.
    static const QMap<Race, QString> colours{{Race::Numan, "U"}, {Race::Slurr, "B"}, {Race::Uthron, "W"}};

    xml.writeStartElement("card");
    xml.writeTextElement("name", name);
    xml.writeTextElement("text", rulesTextOf(card));
    xml.writeStartElement("prop");
    xml.writeTextElement("manacost", QString::number(card.resources));
    xml.writeTextElement("cmc", QString::number(card.resources));
    xml.writeTextElement("type", nameOf(card.kind) + (card.race == Race::None ? "" : " — " + nameOf(card.race)));
    xml.writeTextElement("maintype", nameOf(card.kind));
    if (card.isUnit())
        xml.writeTextElement("pt", fill("%1/%2", card.attack, card.defence));
    if (card.race != Race::None)
        xml.writeTextElement("colors", colours[card.race]);
    xml.writeEndElement();
    xml.writeStartElement("set");
    xml.writeAttribute("num", xmlText(card.code));
    xml.writeCharacters(setOf(card));
    xml.writeEndElement();
    xml.writeTextElement("tablerow", card.isUnit() ? "2" : "1");
    if (card.isLocation())
        xml.writeTextElement("landscapeOrientation", "1");
    xml.writeEndElement();
}

void beginFile(QXmlStreamWriter& xml, const QString& root, const QString& version)
{
    xml.setAutoFormatting(true);
    xml.writeStartDocument();
    xml.writeStartElement(root);
    xml.writeAttribute("version", version);
}

/// Cockatrice drops the code attribute when it saves a deck, which leaves the name, with or without a code in brackets.
Status addCard(GatheredDeck& gathered, const QXmlStreamAttributes& attributes, const Catalogue& catalogue,
               std::optional<CockatriceNames>& names)
{
    static const QRegularExpression codeInBrackets(R"(\(([^()]+)\)$)");
    QString name = attributes.value("name").toString();
    QString code = attributes.value("code").toString();
    if (const QString bracketed = codeInBrackets.match(name).captured(1);
        code.isEmpty() && catalogue.findByAnyCode(bracketed) && catalogue.named(name).empty())
        code = bracketed;
    if (code.isEmpty() && catalogue.named(name).empty())
        code = (names ? *names : names.emplace(catalogue)).codeOf(name);
    if (const QString ending = fill(" (%1)", code); name.endsWith(ending))
        name.chop(ending.size());
    return gathered.add(code, name, attributes.hasAttribute("number") ? attributes.value("number").toString() : "1");
}

} // namespace

CockatriceNames::CockatriceNames(const Catalogue& catalogue)
{
    // Some file systems ignore letter case.
    const auto keyOf = [](const QString& name) { return pictureName(name).toCaseFolded(); };
    constexpr int shortenedLength = 30;

    QSet<QString> taken;
    for (const Card* card : catalogue.cards()) {
        const QString plain = xmlText(card->name.in(Language::Italian)).simplified();
        QString stem = fill("%1 (%2)", plain, xmlText(card->code));
        if (safeFileName(pictureName(stem)).simplified() != pictureName(stem).simplified()) {
            const QString code = safeFileName(xmlText(card->code));
            const bool fits = (plain + code).toUtf8().size() < 180;
            stem = fill("%1 (%2)", safeFileName(fits ? plain : plain.left(shortenedLength)), code);
        }
        QString name = stem;
        for (int number = 2; taken.contains(keyOf(name)); ++number)
            name = fill("%1 %2", stem, number);
        taken.insert(keyOf(name));
        m_names.insert(card->code, name);
        m_codes.insert(name, card->code);
    }
}

QString CockatriceNames::pictureOf(const Card& card) const
{
    return pictureName(of(card));
}

QByteArray cockatriceCardFile(const std::vector<const Card*>& cards, const Catalogue& catalogue)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    beginFile(xml, "cockatrice_carddatabase", "4");

    xml.writeStartElement("sets");
    QSet<QString> written;
    for (const Card* card : cards) {
        if (written.contains(card->set))
            continue;
        written.insert(card->set);
        xml.writeStartElement("set");
        xml.writeTextElement("name", setOf(*card));
        xml.writeTextElement("longname", setOf(*card));
        xml.writeEndElement();
    }
    xml.writeEndElement();

    xml.writeStartElement("cards");
    const CockatriceNames names(catalogue);
    for (const Card* card : cards)
        writeCard(xml, *card, names.of(*card));
    xml.writeEndDocument();
    return bytes;
}

QByteArray cockatriceDeck(const Deck& deck, const Catalogue& catalogue, const QString& comments)
{
    QByteArray bytes;
    QXmlStreamWriter xml(&bytes);
    beginFile(xml, "cockatrice_deck", "1");
    xml.writeTextElement("deckname", xmlText(deck.name));
    xml.writeTextElement("comments", xmlText(comments));

    const CockatriceNames names(catalogue);
    for (const bool isSide : {false, true}) {
        xml.writeStartElement("zone");
        xml.writeAttribute("name", isSide ? "side" : "main");
        for (const DeckLine& line : deck.lines) {
            const Card* card = catalogue.find(line.code);
            if (isSide != (card && (card->kind == Kind::Leader || card->isLocation())))
                continue;
            xml.writeEmptyElement("card");
            xml.writeAttribute("number", QString::number(line.count));
            xml.writeAttribute("name", card ? names.of(*card) : xmlText(nameOf(line, catalogue)));
            if (!line.code.isEmpty())
                xml.writeAttribute("code", xmlText(line.code));
        }
        xml.writeEndElement();
    }
    xml.writeEndDocument();
    return bytes;
}

Result<Deck> readCockatriceDeck(const QString& xml, const Catalogue& catalogue)
{
    QXmlStreamReader reader(xml);
    const auto place = [&] { return fill(Cockatrice::tr("line %1"), reader.lineNumber()); };
    GatheredDeck gathered(catalogue);
    QString name;
    std::optional<CockatriceNames> names;
    bool isDeck = false;
    // No deck has a DTD, and its entities could swell a small file.
    while (!reader.atEnd() && reader.readNext() != QXmlStreamReader::DTD) {
        if (!reader.isStartElement())
            continue;
        isDeck = isDeck || reader.name() == u"cockatrice_deck";
        if (!isDeck)
            break;
        if (reader.name() == u"deckname") {
            name = reader.readElementText();
        } else if (reader.name() == u"zone" && reader.attributes().value("name") == u"tokens") {
            reader.skipCurrentElement();
        } else if (reader.name() == u"card") {
            if (const Status added = addCard(gathered, reader.attributes(), catalogue, names); !added)
                return added.error().within(place());
        }
    }
    if (reader.hasError())
        return Error{"xml-syntax", fill(Cockatrice::tr("This is not valid XML (%1)."), reader.errorString()), place()};
    if (!isDeck)
        return Error{"not-a-deck", Cockatrice::tr("This XML file is not a Cockatrice deck.")};
    return gathered.deck(name);
}

} // namespace everzone
