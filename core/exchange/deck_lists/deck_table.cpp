#include "core/exchange/deck_lists/deck_table.h"

#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/cards/card_vocabulary.h"
#include "core/exchange/card_lists/card_headings.h"
#include "core/exchange/deck_lists/deck_list_line.h"
#include "core/exchange/deck_lists/deck_list_words.h"
#include "core/exchange/deck_lists/line_notes.h"
#include "core/exchange/deck_lists/typed_card.h"
#include "core/exchange/deck_lists/typed_count.h"

#include <QCoreApplication>
#include <QRegularExpression>

#include <algorithm>

namespace everzone {
namespace {

/// What a column holds. Those that may hold the copies come first, the likeliest before the others.
enum class Role { InDeck, Copies, Owned, Number, Unknown, Spare, Name, Code, Set, Other };

Role roleOf(const QString& heading)
{
    static const auto among = [](const char* words) {
        return QRegularExpression(QRegularExpression::anchoredPattern(QString::fromLatin1(words)));
    };
    static const QList<std::pair<QRegularExpression, Role>> ownWords{
        {among("(.* )?(mazzo|deck|main|maindeck|mainboard|giocate|usate|used|played)"), Role::InDeck},
        {among("(.* )?(side|sideboard|sb|riserva|riserve|maybe|maybeboard|forse)"), Role::Spare},
        {among("(.* )?(owned|own|possedut.|have|ho|collezione|collection)"), Role::Owned},
        {among("|x|n|no|nr|nro|n ro|num|numero|number|(n|nr|numero)( di)? carte"), Role::Number},
        {among("(.* )?(prezzo|price|euro?|usd|valore|value|costo|cost|cmc|mana|totale?|tot|mancanti|missing)( .*)?|"
               "riga|row|line|pos|posizione|pag|pagina|page|anno|year|indice|index|ordine|order|progressivo"),
         Role::Other}};
    const QString key = wordsOf(QString(heading).remove(u'º')).join(u' ');
    for (const auto& [words, role] : ownWords) {
        if (key.contains(words))
            return heading.contains(u'€') ? Role::Other : role;
    }
    const std::optional<Field> field = fieldsOfHeadings({heading}).first();
    if (field == Field::NameIt || field == Field::NameEn || key == "carte" || key == "cards")
        return Role::Name;
    if (field == Field::Code || field == Field::Set)
        return field == Field::Code ? Role::Code : Role::Set;
    if (field == Field::Owned)
        return Role::Copies;
    return field ? Role::Other : Role::Unknown;
}

std::optional<int> countIn(const QString& cell)
{
    static const QRegularExpression number(R"(^[x×]?\h*(\d+)(?:[.,]0*)?\h*(?:[x×]|cop\w+|pz\.?)?$)",
                                           QRegularExpression::CaseInsensitiveOption);
    const QRegularExpressionMatch match = number.match(cell);
    return match.hasMatch() ? std::optional(countFromDigits(match.capturedView(1))) : std::nullopt;
}

class DeckTable {
    Q_DECLARE_TR_FUNCTIONS(DeckTable)

public:
    /// A table, if the line is its row of headings.
    static std::optional<DeckTable> headedBy(const QString& line, const Catalogue& catalogue)
    {
        static const QRegularExpression likeACardsLine(R"((?:^|[\h;,|"])[x×]?\d+[x×]?(?:$|[\h;,|"])|\]$)");
        if (line.contains(likeACardsLine))
            return std::nullopt;
        for (const QChar separator : QStringView(u"\t|;, ")) {
            DeckTable table(separator, catalogue);
            const QStringList headings = table.cellsIn(line);
            if (headings.size() - headings.count(QString()) < 2)
                continue;
            for (const QString& heading : headings)
                table.m_roles << roleOf(heading);
            const bool hasTwoKnown = table.m_roles.size() - table.m_roles.count(Role::Unknown) >= 2;
            if ((table.m_roles.contains(Role::Name) || table.m_roles.contains(Role::Code)) &&
                (hasTwoKnown || separator == u'\t' || separator == u';') && !exactCardsIn(line, catalogue))
                return table;
        }
        return std::nullopt;
    }

    void addLine(qsizetype index, const QString& line)
    {
        QStringList cells = cellsIn(line);
        // A name with a comma, typed by hand without quotes.
        const qsizetype name = m_roles.indexOf(Role::Name);
        if (m_separator == u',' && name >= 0 && cells.size() > m_roles.size() &&
            !m_catalogue.named(cells[name] + ", " + cells[name + 1]).empty())
            cells[name] += ", " + cells.takeAt(name + 1);
        const bool isSplit = cells.size() > 1;
        cells.resize(m_roles.size());
        if (const auto card = isSplit ? cardIn(cells) : std::nullopt)
            m_rows.append({index, cells, *card});
    }

    Status readInto(QMap<qsizetype, DeckTableRow>& rows) const
    {
        const Result<qsizetype> column = columnOfCopies();
        RETURN_IF_ERROR(column);
        for (const Row& row : m_rows) {
            const int spare = countIn(row.cells.value(m_roles.indexOf(Role::Spare))).value_or(0);
            const Result<int> count = *column < 0 ? 1 : copiesIn(row, row.cells[*column], spare);
            if (!count)
                return count.error().within(fill(tr("line %1"), row.index + 1));
            rows[row.index] = {DeckLine{row.card.code, *count, row.card.name}, spare};
        }
        return {};
    }

private:
    struct Row {
        qsizetype index = 0;
        QStringList cells;
        DeckLine card;
    };

    DeckTable(QChar separator, const Catalogue& catalogue) : m_separator(separator), m_catalogue(catalogue) {}

    /// A space stands for columns that are lined up with several.
    QStringList cellsIn(QString line) const
    {
        static const QRegularExpression gap(R"(\h{2,})");
        static const QRegularExpression border(R"(^\h*\||\|\h*$|\*\*)");
        if (m_separator == u' ')
            return line.trimmed().split(gap);
        return cellsOf(m_separator == u'|' ? line.remove(border) : line, m_separator);
    }

    /// A code decides over a name, but a bare number, which may be the row's, only where the name is no card's.
    std::optional<DeckLine> cardIn(const QStringList& cells) const
    {
        static const QRegularExpression letter(R"(\pL)");
        QString code;
        QString name;
        const Card* named = nullptr;
        for (qsizetype column = 0; column < cells.size(); ++column) {
            const QString& cell = cells[column];
            if (m_roles[column] == Role::Code && !m_catalogue.findByAnyCode(code))
                code = cell;
            if (m_roles[column] != Role::Name || cell.isEmpty() || named)
                continue;
            name = name.isEmpty() ? cell : name;
            named = typedCard(cell, m_catalogue).card;
            if (const QString set = cells.value(m_roles.indexOf(Role::Set)); !named && !set.isEmpty())
                named = typedCard(fill("%1 (%2)", cell, set), m_catalogue).card;
            if (const auto noted = named ? std::nullopt : cardsBesideNotes(cell, m_catalogue))
                named = m_catalogue.find(noted->cards.first().code);
        }
        const Card* coded = m_catalogue.findByAnyCode(code);
        if (coded || named)
            return DeckLine{(coded && (!named || code.contains(letter)) ? coded : named)->code};
        const QString words = name.isEmpty() ? code : name;
        if (!words.contains(letter) || headingIn(words) || words.startsWith(u'#'))
            return std::nullopt;
        const bool keepsCode = code.contains(letter) && code.size() <= limits::codeLength;
        return DeckLine{keepsCode ? code : QString(), 1, name.simplified().left(limits::nameLength)};
    }

    /// Under a heading such as "No.", numbers that only ever rise are those of the rows or of the cards.
    bool mayHoldCopies(qsizetype column) const
    {
        QList<int> numbers;
        for (const Row& row : m_rows) {
            if (const auto number = countIn(row.cells[column]))
                numbers << *number;
            else if (!row.cells[column].isEmpty() && m_catalogue.find(row.card.code))
                return false;
        }
        const bool rises = std::ranges::adjacent_find(numbers, std::greater_equal()) == numbers.end();
        constexpr int mostThatRiseByChance = 5;
        const bool runs = numbers.size() >= 3 && numbers.last() - numbers.first() == numbers.size() - 1;
        return !numbers.isEmpty() && !(rises && (runs || numbers.size() > mostThatRiseByChance));
    }

    /// -1 if each row is one copy.
    Result<qsizetype> columnOfCopies() const
    {
        for (const Role role : {Role::InDeck, Role::Copies, Role::Number, Role::Unknown, Role::Owned}) {
            QList<qsizetype> columns;
            for (qsizetype column = 0; column < m_roles.size(); ++column) {
                const auto isNumber = [column](const Row& row) { return countIn(row.cells[column]).has_value(); };
                if (m_roles[column] == role &&
                    (role == Role::Copies || (role == Role::InDeck && std::ranges::any_of(m_rows, isNumber)) ||
                     mayHoldCopies(column)))
                    columns << column;
            }
            if (columns.size() > 1)
                return Error{"copies-unclear", tr("Several columns of this table could hold the number of copies. "
                                                  "Give the right one the heading “In deck”.")};
            if (!columns.isEmpty())
                return columns.first();
        }
        return -1;
    }

    Result<int> copiesIn(const Row& row, const QString& cell, int spare) const
    {
        if (const auto count = countIn(cell))
            return *count;
        const Card* card = m_catalogue.find(row.card.code);
        if (cell.isEmpty() && spare > 0)
            return 0;
        // Nobody counts a leader; for a unit, a blank could as well mean none.
        if (cell.isEmpty() && (!card || card->kind == Kind::Leader || card->isLocation()))
            return 1;
        return Error{"bad-count", cell.isEmpty()
                                      ? fill(tr("%1 has no number of copies. Write one, or 0 to leave the card out."),
                                             nameOf(row.card, m_catalogue))
                                      : fill(tr("“%1” is not a number of copies."), cell.left(limits::codeLength))};
    }

    QChar m_separator;
    Catalogue m_catalogue;
    QList<Role> m_roles;
    QList<Row> m_rows;
};

/// The last line of the row that begins there: a quoted cell may hold line breaks.
qsizetype endOfRow(const QStringList& lines, qsizetype first)
{
    static const QRegularExpression openCell("(?:^|[\t;,])\"(?:[^\"]|\"\")*+$");
    constexpr int tallestCell = 20;
    if (lines[first].count(u'"') % 2 == 0 || !lines[first].contains(openCell))
        return first;
    for (qsizetype last = first + 1; last < std::min(lines.size(), first + tallestCell); ++last) {
        if (lines[last].count(u'"') % 2 == 1)
            return last;
    }
    return first;
}

} // namespace

Result<QMap<qsizetype, DeckTableRow>> tableRowsIn(const QStringList& lines, const Catalogue& catalogue)
{
    QMap<qsizetype, DeckTableRow> rows;
    std::optional<DeckTable> table;
    for (qsizetype first = 0, last = 0; first < lines.size(); first = last + 1) {
        last = endOfRow(lines, first);
        const QString line = lines.mid(first, last - first + 1).join(u' ');
        if (auto next = DeckTable::headedBy(line, catalogue)) {
            if (table)
                RETURN_IF_ERROR(table->readInto(rows));
            table = std::move(next);
            rows[first] = {};
        } else if (table) {
            table->addLine(first, line);
        } else {
            last = first;
        }
        for (qsizetype further = first + 1; further <= last; ++further)
            rows[further] = {};
    }
    if (table)
        RETURN_IF_ERROR(table->readInto(rows));
    return rows;
}

} // namespace everzone
