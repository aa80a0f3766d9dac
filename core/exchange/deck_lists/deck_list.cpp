#include "core/exchange/deck_lists/deck_list.h"

#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/base/text_decoding.h"
#include "core/cards/folding.h"
#include "core/exchange/deck_lists/deck_list_line.h"
#include "core/exchange/deck_lists/deck_list_words.h"
#include "core/exchange/deck_lists/deck_table.h"
#include "core/exchange/deck_lists/line_notes.h"
#include "core/exchange/deck_lists/listed_cards.h"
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
    return line;
}

/// Numbers that run 1, 2, 3 only number the lines.
void dropRunningNumbers(QStringList& lines, const QRegularExpression& numbered)
{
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
        const QStringList typed = text->normalized(QString::NormalizationForm_C).split(lineEnd);
        if (typed.size() - (typed.last().isEmpty() ? 1 : 0) > limits::deckLines)
            return Error{"too-many-lines", fill(tr("A deck list can have at most %1 lines."), limits::deckLines)};

        QStringList lines;
        for (const QString& line : typed)
            lines << tidied(line);
        m_hasCodes =
            std::ranges::any_of(lines, [](const QString& line) { return line.trimmed().contains(writtenLine()); });
        const auto tableRows = tableRowsIn(lines, m_catalogue);
        RETURN_IF_ERROR(tableRows);
        for (QString& line : lines)
            line = line.trimmed();
        // "3. Name" may also be three copies, and so may "3;Name;12" in a table with no headings.
        static const QRegularExpression ordinal(R"(^(\d+)[.)]\s+)");
        static const QRegularExpression firstCell(R"(^(\d+)\h*[\t;,|](?=(?:.*[\t;,|])?\h*\d+\h*(?:$|[\t;,|])))");
        dropRunningNumbers(lines, ordinal);
        dropRunningNumbers(lines, firstCell);
        m_dashesAreBullets =
            std::ranges::count_if(lines, [](const QString& line) { return line.startsWith(u'-'); }) > 1;
        for (m_index = 0; m_index < lines.size(); ++m_index) {
            if (tableRows->contains(m_index))
                readRow(tableRows->value(m_index), lines[m_index]);
            else if (const Status status = readLine(lines[m_index], typed[m_index].trimmed()); !status)
                return status.error().within(fill(tr("line %1"), m_index + 1));
        }
        return withListedCards(m_deck, m_cards, m_catalogue);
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
            return badCountIn(line);
        if (line.isEmpty() || readDeckName(typed))
            return {};
        auto cards = m_hasCodes ? writtenCardsIn(typed) : std::nullopt;
        // A code is looked up letter for letter, so it must not be tidied.
        if (!cards && typed.endsWith(u']') && typed != line)
            cards = exactCardsIn(typed, m_catalogue);
        if (!cards)
            cards = exactCardsIn(line, m_catalogue);
        if (cards)
            add(*cards, m_part, line);
        else if (!readNoted(line, m_part))
            readOther(line);
        return {};
    }

    void readRow(const DeckTableRow& row, const QString& line)
    {
        if (!row.card)
            return;
        add({*row.card}, m_part, line, true);
        add({{row.card->code, row.spareCopies, row.card->name}}, ListPart::Sideboard, line, true);
    }

    bool readNoted(const QString& line, ListPart part)
    {
        const auto noted = cardsBesideNotes(line, m_catalogue);
        if (noted)
            add(noted->cards, part, line);
        if (noted && !noted->note.isEmpty())
            m_deck.notes += fill("%1: %2\n", nameOf(noted->cards.last(), m_catalogue), noted->note);
        return noted.has_value();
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
            m_headingIndex = m_index;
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
    void readOther(const QString& line)
    {
        static const QRegularExpression letterOrDigit(R"([\pL\pN])");
        static const QRegularExpression framed(R"(^[=~_-]{2,}.*[=~_-]{2,}$|^\D.*:$|^https?://\S+$)");
        const DeckLine plain = plainReadingOf(line, m_catalogue);
        const QString bare = bareLine(line);
        if (!plain.code.isEmpty() && !plain.name.isEmpty())
            return add({plain}, m_part, line);
        if (!bare.contains(letterOrDigit) && plain.code.isEmpty())
            return;

        const QString label = bare.contains(u':') ? bare.section(u':', 0, 0) : QString();
        const QString rest = bare.section(u':', 1).trimmed();
        const std::optional<ListPart> labelled = headingIn(label);
        if (const auto cards = labelled ? exactCardsIn(rest, m_catalogue) : std::nullopt)
            return add(*cards, *labelled, line);
        if (labelled && readNoted(rest, *labelled))
            return;
        if (m_catalogue.find(plain.code))
            return add({labelled ? plainReadingOf(rest, m_catalogue) : plain}, labelled.value_or(m_part), line);
        if (labelIn(label) == ListLabel::Remark)
            return;
        if (const auto part = headingIn(bare); part || line.contains(framed) || bare.contains(framed)) {
            m_part = part.value_or(ListPart::Main);
            m_headingIndex = part ? m_index : m_headingIndex;
            return;
        }
        add({labelled ? plainReadingOf(rest, m_catalogue) : plain}, labelled.value_or(m_part), line,
            labelled.has_value());
    }

    void add(const DeckLines& cards, ListPart part, const QString& typed, bool isAnnounced = false)
    {
        for (const DeckLine& card : cards) {
            m_cards.append({card, partMarkedIn(typed, card, m_catalogue).value_or(part), m_index, typed,
                            isAnnounced || m_index == m_headingIndex + 1});
        }
    }

    const Catalogue& m_catalogue;
    Deck m_deck;
    QList<ListedCard> m_cards;
    qsizetype m_index = 0;
    qsizetype m_headingIndex = -2;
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
