#include "core/search/search_text.h"

#include "core/cards/field_table.h"
#include "core/cards/folding.h"

#include <QtEndian>

#include <algorithm>
#include <bit>
#include <cstring>

namespace everzone {
namespace {

constexpr char16_t tabledCharacters = 0x180;

/// The one ASCII character that each Latin one folds to; 0 where fold() has more to do.
std::array<char, tabledCharacters> makeFoldingTable()
{
    std::array<char, tabledCharacters> table{};
    for (char16_t unit = 1; unit < tabledCharacters; ++unit) {
        const QString folded = fold(QString(u'x' + QString(QChar(unit)) + u'x'));
        if (folded.size() == 3 && folded[1].unicode() < 0x80)
            table[unit] = folded[1].toLatin1();
    }
    return table;
}

bool isVowel(char letter)
{
    return letter == 'a' || letter == 'e' || letter == 'i' || letter == 'o' || letter == 'u';
}

/// Gives the end of what it wrote, or null if the text needs fold() itself.
char* foldByTable(QStringView text, char* const start)
{
    static const auto table = makeFoldingTable();
    const auto folded = [](QChar unit) -> char {
        return unit.unicode() < tabledCharacters ? table[unit.unicode()] : unit == u'’' ? '\'' : '\0';
    };
    char* end = start;
    char previous = ' ';
    for (qsizetype at = 0; at < text.size(); ++at) {
        const char letter = folded(text[at]);
        if (letter <= '\'') {
            const char next = letter == '\'' && at + 1 < text.size() ? folded(text[at + 1]) : ' ';
            if (letter == '\0' || (letter == '\'' && isVowel(previous) && (next < 'a' || next > 'z')))
                return nullptr;
            if (letter == ' ' && previous == ' ')
                continue;
        }
        *end++ = previous = letter;
    }
    return end > start && previous == ' ' ? end - 1 : end;
}

/// The top bit of each byte that is 0, and perhaps of a few more.
quint64 zeroBytes(quint64 bytes)
{
    return (bytes - 0x0101010101010101) & ~bytes & 0x8080808080808080;
}

} // namespace

Trigrams Trigrams::of(std::string_view text)
{
    Trigrams trigrams;
    quint32 run = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        run = (run << 8 | quint8(text[at])) & 0xffffff;
        const quint32 bit = run * 0x9e3779b1 >> 24;
        trigrams.bits[bit / 64] |= quint64(at >= 2) << bit % 64;
    }
    return trigrams;
}

SearchText::Part SearchText::partOf(Field field)
{
    constexpr std::array<Field, End> fields{Field::Code, Field::Set, Field::NameIt, Field::TextIt, Field::FlavourIt};
    return Part(std::ranges::find(fields, inLanguage(field, Language::Italian)) - fields.begin());
}

void appendFolded(std::string& buffer, QStringView text)
{
    const std::size_t start = buffer.size();
    buffer.resize(start + text.size());
    const char* end = foldByTable(text, buffer.data() + start);
    buffer.resize(end ? end - buffer.data() : start);
    if (!end)
        buffer += fold(text).toStdString();
}

SearchText appendSearchText(std::string& buffer, const Card& card)
{
    SearchText text;
    const auto add = [&](SearchText::Part part, std::initializer_list<QStringView> lines) {
        text.starts[part] = static_cast<quint32>(buffer.size());
        for (const QStringView line : lines) {
            buffer += '\n';
            if (!line.isEmpty())
                appendFolded(buffer, line);
        }
    };
    add(SearchText::Code, {card.code});
    add(SearchText::Set, {card.set});
    add(SearchText::Names, {card.name.it, card.name.en});
    add(SearchText::Texts, {card.text.it, card.text.en});
    add(SearchText::Flavours, {card.flavour.it, card.flavour.en});
    add(SearchText::End, {});
    text.trigrams = Trigrams::of(std::string_view(buffer).substr(
        text.starts[SearchText::Code], text.starts[SearchText::Flavours] - text.starts[SearchText::Code] + 1));
    return text;
}

void finishSearchBuffer(std::string& buffer)
{
    buffer.append(sizeof(quint64) + 1, '\n');
}

bool holdsWords(std::string_view text, std::string_view words)
{
    if (words.empty() || words.size() > text.size())
        return words.empty();
    // Eight places at once: only where both the first and the last byte fit is the rest compared.
    const quint64 first = 0x0101010101010101 * quint64(quint8(words.front()));
    const quint64 last = 0x0101010101010101 * quint64(quint8(words.back()));
    const std::size_t places = text.size() - words.size() + 1;
    for (std::size_t at = 0; at < places; at += sizeof(quint64)) {
        const char* const here = text.data() + at;
        quint64 fits = zeroBytes((qFromLittleEndian<quint64>(here) ^ first) |
                                 (qFromLittleEndian<quint64>(here + words.size() - 1) ^ last));
        for (; fits != 0; fits &= fits - 1) {
            const std::size_t offset = std::countr_zero(fits) / 8;
            if (at + offset < places && std::memcmp(here + offset, words.data(), words.size()) == 0)
                return true;
        }
    }
    return false;
}

} // namespace everzone
