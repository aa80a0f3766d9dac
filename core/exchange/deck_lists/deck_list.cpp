#include "core/exchange/deck_lists/deck_list.h"

#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/base/text_decoding.h"
#include "core/cards/folding.h"
#include "core/exchange/deck_lists/deck_list_line.h"
#include "core/exchange/deck_lists/deck_list_words.h"
#include "core/exchange/deck_lists/typed_count.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace everzone {
namespace {

constexpr int longestLine = 1000;

/// Word processors and chats add spaces and digits of other widths, and marks that have none.
QString tidied(QString line)
{
    line.removeIf([](QChar character) { return character.category() == QChar::Other_Format; });
    for (QChar& character : line) {
        if (character.isDigit())
            character = QChar(u'0' + character.digitValue());
        else if (character != u'\t' && (character.isSpace() || character.category() == QChar::Other_Control))
            character = u' ';
    }
    return line.trimmed();
}

/// "3. Name" is three copies, unless the list's numbers run 1, 2, 3: then they only number its lines.
void dropLineNumbers(QStringList& lines)
{
    static const QRegularExpression numbered(R"(^(\d+)[.)]\s+)");
    int previous = 0;
    int highest = 0;
    for (const QString& line : std::as_const(lines)) {
        if (const auto match = numbered.match(line); match.hasMatch()) {
            const int number = match.captured(1).toInt();
            if (number != 1 && number != previous + 1)
                return;
            previous = number;
            highest = std::max(highest, number);
        }
    }
    if (highest >= 3) {
        for (QString& line : lines)
            line.remove(numbered);
    }
}

/// A card's line as the product writes it: "3 Fante orbitale [T-N01]".
const QRegularExpression& writtenLine()
{
    static const QRegularExpression shape(R"(^(\d+)\h+(.+)\h\[([^\[\]]+)\]$)");
    return shape;
}

class DeckListReader {
    Q_DECLARE_TR_FUNCTIONS(DeckListReader)

public:
    explicit DeckListReader(const Catalogue& catalogue) : m_catalogue(catalogue) {}

    Result<Deck> read(const QByteArray& bytes)
    {
        if (bytes.size() > limits::deckFileBytes) {
            return Error{"file-too-large",
                         fill(tr("A deck list can be at most %1 MiB."), limits::deckFileBytes / limits::mebibyte)};
        }
        const Result<QString> text = decodeText(bytes);
        RETURN_IF_ERROR(text);
        static const QRegularExpression lineEnd(R"(\r*\n|\R)");
        const QStringList typed = text->split(lineEnd);
        if (typed.size() - (typed.last().isEmpty() ? 1 : 0) > limits::deckLines)
            return Error{"too-many-lines", fill(tr("A deck list can have at most %1 lines."), limits::deckLines)};

        QStringList lines;
        for (const QString& line : typed)
            lines << tidied(line);
        dropLineNumbers(lines);
        m_dashesAreBullets =
            std::ranges::count_if(lines, [](const QString& line) { return line.startsWith(u'-'); }) > 1;
        m_hasCodes = std::ranges::any_of(lines, [](const QString& line) { return line.contains(writtenLine()); });
        for (qsizetype index = 0; index < lines.size(); ++index) {
            if (const Status status = readLine(lines[index], typed[index].trimmed()); !status)
                return status.error().within(fill(tr("line %1"), index + 1));
        }
        return m_deck;
    }

private:
    Status readLine(const QString& line, const QString& typed)
    {
        static const QRegularExpression comment(R"(^(?:#|//|;|%|<!--|--\s|```|sep=.$))");
        static const QRegularExpression negative(R"(^[-−]\d+x?\s)");
        if (line.contains(comment) && (line.size() > longestLine || m_catalogue.named(line).empty())) {
            readComment(line.left(longestLine));
            return {};
        }
        if (line.size() > longestLine)
            return Error{"line-too-long", tr("This line is too long to be a card. Write one card on each line.")};
        if (line.contains(negative) && !m_dashesAreBullets)
            return badCount(line);
        if (line.isEmpty() || readDeckName(typed))
            return {};
        if (const auto cards = m_hasCodes ? writtenCardsIn(typed) : std::nullopt)
            return add(*cards, m_part, line);
        // A code is looked up letter for letter, so it must not be tidied.
        for (const QString& form :
             typed.endsWith(u']') && typed != line ? QStringList{typed, line} : QStringList{line}) {
            if (const auto cards = exactCardsIn(form, m_catalogue))
                return add(*cards, m_part, line);
        }
        return readOther(line);
    }

    /// The product's own lines are read first, whatever else their words could mean: "Units (40)" is a heading even
    /// if a card is called "Units", and has no cards.
    std::optional<DeckLines> writtenCardsIn(const QString& line)
    {
        static const QRegularExpression heading(R"(^(\pL[\pL\h]*)\h\(\d+\)$)");
        if (const auto match = writtenLine().match(line); match.hasMatch()) {
            const Card* card = m_catalogue.find(match.capturedView(3));
            const QString name = fold(match.capturedView(2));
            if (card && (name == fold(card->name.it) || name == fold(card->name.en)))
                return DeckLines{{card->code, countFromDigits(match.capturedView(1))}};
        } else if (const auto part = headingIn(heading.match(line).captured(1))) {
            m_part = *part;
            return DeckLines();
        }
        return std::nullopt;
    }

    void readComment(const QString& line)
    {
        static const QRegularExpression marks(R"(^[#/;%\s-]+)");
        const QString words = QString(line).remove(marks);
        if (!readDeckName(words))
            m_part = headingIn(words).value_or(m_part);
    }

    bool readDeckName(const QString& line)
    {
        const qsizetype colon = line.indexOf(u':');
        if (colon < 0 || labelIn(line.left(colon)) != ListLabel::DeckName || line[0].isDigit() ||
            (!m_hasCodes && !m_catalogue.named(line).empty()))
            return false;
        if (m_deck.name.isEmpty())
            m_deck.name = (line.startsWith("**") ? bareLine(line).section(u':', 1) : line.sliced(colon + 1))
                              .trimmed()
                              .left(limits::nameLength);
        m_part = ListPart::Main;
        return true;
    }

    /// A line that is not simply cards: a heading, a label with cards or a remark after it, or an unknown card.
    Status readOther(const QString& line)
    {
        static const QRegularExpression letterOrDigit(R"([\pL\pN])");
        static const QRegularExpression framed(R"(^[=~_-]{2,}.*[=~_-]{2,}$|^\D.*:$|^https?://\S+$)");
        const DeckLine plain = plainReadingOf(line, m_catalogue);
        const QString bare = bareLine(line);
        if (!plain.code.isEmpty() && !plain.name.isEmpty())
            return add({plain}, m_part, line);
        if (!bare.contains(letterOrDigit) && plain.code.isEmpty())
            return {};

        const QString label = bare.contains(u':') ? bare.section(u':', 0, 0) : QString();
        const QString rest = bare.section(u':', 1).trimmed();
        const std::optional<ListPart> labelled = headingIn(label);
        if (const auto cards = labelled ? exactCardsIn(rest, m_catalogue) : std::nullopt)
            return add(*cards, *labelled, line);
        if (m_catalogue.find(plain.code))
            return add({labelled ? plainReadingOf(rest, m_catalogue) : plain}, labelled.value_or(m_part), line);
        if (labelIn(label) == ListLabel::Remark)
            return {};
        if (const auto part = headingIn(bare); part || line.contains(framed) || bare.contains(framed)) {
            m_part = part.value_or(ListPart::Main);
            return {};
        }
        return add({labelled ? plainReadingOf(rest, m_catalogue) : plain}, labelled.value_or(m_part), line);
    }

    /// Programs that know only a main deck and a sideboard keep the leader and the locations in the sideboard.
    bool isMaybe(const DeckLine& line, ListPart part) const
    {
        const Card* card = m_catalogue.find(line.code);
        const bool hasOwnSlot = card && (card->isLocation() || card->kind == Kind::Leader);
        return part == ListPart::Maybe || (part == ListPart::Sideboard && !hasOwnSlot);
    }

    Status add(const DeckLines& cards, ListPart part, const QString& typed)
    {
        for (const DeckLine& card : cards) {
            if (card.count == 0)
                continue;
            const bool maybe = isMaybe(card, part);
            DeckLines& lines = maybe ? m_deck.maybe : m_deck.lines;
            const QString key = card.code.isEmpty() ? u'\n' + fold(card.name) : card.code.toCaseFolded();
            const qsizetype index = *m_indexes.insert({maybe, key}, m_indexes.value({maybe, key}, lines.size()));
            if (index == lines.size())
                lines.append({card.code, 0, card.name});
            if (card.count > limits::copiesInDeck - lines[index].count)
                return badCount(typed);
            lines[index].count += card.count;
        }
        return {};
    }

    static Error badCount(const QString& line)
    {
        return {"bad-count", fill(tr("“%1”: a deck holds from 1 to %2 copies of a card."),
                                  line.left(limits::nameLength), limits::copiesInDeck)};
    }

    const Catalogue& m_catalogue;
    Deck m_deck;
    QHash<std::pair<bool, QString>, qsizetype> m_indexes;
    ListPart m_part = ListPart::Main;
    bool m_hasCodes = false;
    bool m_dashesAreBullets = false; ///< A lone "-3 Name" is a negative count; among others like it, a bullet.
};

} // namespace

Result<Deck> readDeckList(const QByteArray& bytes, const Catalogue& catalogue)
{
    return DeckListReader(catalogue).read(bytes);
}

} // namespace everzone
