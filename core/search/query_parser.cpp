#include "core/search/query_parser.h"

#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/search/query_terms.h"

#include <QCoreApplication>

namespace everzone {
namespace {

const QStringList orWords{"or", "o", "oppure", "|", "||"};
const QStringList andWords{"and", "e", "&&"};
const QStringList notWords{"not", "non"};

bool isQuote(QChar character)
{
    return QStringView(u"\"“”„«»").contains(character);
}

/// Recursive descent. After the first fault every rule unwinds, because the text then seems to have ended.
class QueryParser {
    Q_DECLARE_TR_FUNCTIONS(QueryParser)

public:
    QueryParser(QStringView text, QueryState state, QStringList ownFields)
        : m_text(text), m_isBeingTyped(state == QueryState::BeingTyped), m_ownFields(std::move(ownFields))
    {
    }

    ParsedQuery run()
    {
        if (m_text.size() > limits::queryLength)
            fail(limits::queryLength, 1, fill(tr("A search can have at most %1 characters."), limits::queryLength));
        Query query = alternatives();
        if (!atEnd())
            fail(m_at, 1, tr("This bracket closes nothing."));
        return {std::move(query), m_fault};
    }

private:
    bool atEnd() const { return m_fault || m_at >= m_text.size(); }
    QChar next() const { return atEnd() ? QChar() : m_text[m_at]; }

    Query fail(qsizetype start, qsizetype length, const QString& message)
    {
        if (!m_fault)
            m_fault = QueryFault{start, length, message};
        return {};
    }

    void skipSpaces()
    {
        while (next().isSpace())
            ++m_at;
    }

    bool atTerm()
    {
        skipSpaces();
        return !atEnd() && next() != u')';
    }

    QStringView wordAt(qsizetype start) const
    {
        qsizetype end = start;
        while (end < m_text.size() && !m_text[end].isSpace() && m_text[end] != u'(' && m_text[end] != u')')
            ++end;
        return m_text.sliced(start, end - start);
    }

    /// Alone, or last and perhaps the start of a longer word, "or" is a word to look for.
    bool atOperator(const QStringList& words) const
    {
        const QStringView word = wordAt(m_at);
        const bool mayGrow = m_at + word.size() == m_text.size() && (m_isBeingTyped || word.size() == 1);
        return words.contains(word, Qt::CaseInsensitive) && !mayGrow && word != m_text.trimmed();
    }

    /// Steps over "or" or "and", which need a term on either side.
    void passOperator(bool followsTerm)
    {
        const qsizetype start = m_at;
        const QString word = wordAt(m_at).toString();
        m_at += word.size();
        if (!followsTerm || (atTerm() ? atOperator(orWords) : !(m_isBeingTyped && atEnd())))
            fail(start, word.size(), fill(tr("“%1” needs something to look for on either side."), word));
    }

    static Query simplified(Query query) { return query.parts.size() == 1 ? std::move(query.parts.front()) : query; }

    Query alternatives()
    {
        Query any{.test = Query::Test::AnyOf, .parts = {sequence()}};
        while (atTerm()) {
            passOperator(true);
            if (atTerm())
                any.parts.push_back(sequence());
        }
        return simplified(std::move(any));
    }

    Query sequence()
    {
        Query all;
        while (atTerm()) {
            // "E" and "O" may also open a name.
            const bool opensName = all.parts.empty() && wordAt(m_at).size() == 1 && next().isLetter();
            if (!opensName && atOperator(orWords) && !all.parts.empty())
                break;
            if (!opensName && (atOperator(orWords) || atOperator(andWords)))
                passOperator(!all.parts.empty());
            else
                all.parts.push_back(term());
        }
        return simplified(std::move(all));
    }

    /// "not" and "non" are common in names, so they negate only a bracket or a key.
    bool passNegation()
    {
        const qsizetype start = m_at;
        if (next() == u'-' || next() == u'−') {
            ++m_at;
            if (!atEnd() && !next().isSpace() && next() != u')')
                return true;
        } else if (notWords.contains(wordAt(m_at), Qt::CaseInsensitive)) {
            m_at += wordAt(m_at).size();
            skipSpaces();
            const qsizetype operand = m_at;
            const bool negates = next() == u'(' || (isQueryKey(passKey(), m_ownFields) && passComparison());
            m_at = operand;
            if (negates)
                return true;
        }
        m_at = start;
        return false;
    }

    Query term()
    {
        const qsizetype start = m_at;
        const bool isNegated = passNegation();
        if (!isNegated && next() != u'(')
            return isQuote(next()) ? plainTerm(passQuoted()) : wordOrKey();
        if (++m_depth > limits::queryNesting)
            return fail(start, 1, fill(tr("Brackets can be at most %1 deep."), limits::queryNesting));
        Query query = isNegated ? term() : bracketed();
        --m_depth;
        return isNegated && !query.isEmpty() ? Query{.test = Query::Test::NoneOf, .parts = {std::move(query)}} : query;
    }

    Query bracketed()
    {
        const qsizetype start = m_at++;
        if (!atTerm() && !atEnd())
            return fail(start, m_at - start + 1, tr("These brackets are empty."));
        Query query = alternatives();
        if (next() != u')')
            return fail(start, 1, tr("This bracket is never closed."));
        ++m_at;
        return query;
    }

    QString passQuoted()
    {
        const qsizetype start = m_at++;
        QString value;
        for (; !atEnd() && !isQuote(next()); ++m_at) {
            if (next() == u'\\' && m_at + 1 < m_text.size())
                ++m_at;
            value += next();
        }
        if (atEnd())
            fail(start, 1, tr("This quotation mark is never closed."));
        ++m_at;
        return value;
    }

    QStringView passKey()
    {
        const qsizetype start = m_at;
        while (next().isLetter() || next().isMark() || (m_at > start && next() == u'\''))
            ++m_at;
        // Only the name of one of the user's own fields holds digits or "_".
        qsizetype end = m_at;
        while (end < m_text.size() && (m_text[end].isLetterOrNumber() || m_text[end].isMark() || m_text[end] == u'_'))
            ++end;
        if (const QStringView longer = m_text.sliced(start, end - start); end > m_at && isQueryKey(longer, m_ownFields))
            m_at = end;
        return m_text.sliced(start, m_at - start);
    }

    std::optional<Comparison> passComparison()
    {
        static const std::array<std::pair<QStringView, Comparison>, 14> signs{{{u">=", Comparison::AtLeast},
                                                                               {u"=>", Comparison::AtLeast},
                                                                               {u"≥", Comparison::AtLeast},
                                                                               {u"<=", Comparison::AtMost},
                                                                               {u"=<", Comparison::AtMost},
                                                                               {u"≤", Comparison::AtMost},
                                                                               {u"!=", Comparison::NotEqual},
                                                                               {u"<>", Comparison::NotEqual},
                                                                               {u"≠", Comparison::NotEqual},
                                                                               {u"==", Comparison::Equal},
                                                                               {u"=", Comparison::Equal},
                                                                               {u"<", Comparison::Less},
                                                                               {u">", Comparison::Greater},
                                                                               {u":", Comparison::Has}}};
        skipSpaces();
        for (const auto& [sign, comparison] : signs) {
            if (!m_text.sliced(m_at).startsWith(sign))
                continue;
            m_at += sign.size();
            // "attack:>3" is "attack>3".
            const bool hasSecondSign = comparison == Comparison::Has && QStringView(u"<>=").contains(next());
            return hasSecondSign ? passComparison() : comparison;
        }
        return std::nullopt;
    }

    Query wordOrKey()
    {
        const qsizetype start = m_at;
        const QStringView word = wordAt(start);
        const QStringView key = passKey();
        const bool signTouchesKey = !next().isSpace();
        const auto comparison = key.isEmpty() ? std::nullopt : passComparison();
        if (comparison && isQueryKey(key, m_ownFields))
            return keyValue(start, key, *comparison);
        if (comparison && signTouchesKey && !atEnd() && !next().isSpace())
            return fail(start, key.size(),
                        fill(tr("“%1” is not something to search by. Try race, kind, terrain, attack, "
                                "defence, range, resources, turns, owned, set, name, text, type or rarity."),
                             key.toString()));
        m_at = start + word.size();
        return m_isBeingTyped && word == u"-" ? Query() : plainTerm(word);
    }

    Query keyValue(qsizetype start, QStringView key, Comparison comparison)
    {
        const qsizetype signEnd = m_at;
        if (!atTerm())
            return m_isBeingTyped && atEnd() ? Query()
                                             : fail(start, signEnd - start, tr("A value is missing after this."));
        const qsizetype valueStart = m_at;
        const bool isQuoted = isQuote(next());
        const QString value = isQuoted ? passQuoted() : wordAt(m_at).toString();
        m_at += isQuoted ? 0 : value.size();
        Result<Query> query = keyTerm(key, comparison, value, m_isBeingTyped && !isQuoted && atEnd(), m_ownFields);
        return query ? *std::move(query) : fail(valueStart, m_at - valueStart, query.error().message);
    }

    QStringView m_text;
    bool m_isBeingTyped;
    QStringList m_ownFields;
    qsizetype m_at = 0;
    int m_depth = 0;
    std::optional<QueryFault> m_fault;
};

} // namespace

ParsedQuery parseQuery(QStringView text, QueryState state, const QStringList& ownFields)
{
    return QueryParser(text, state, ownFields).run();
}

Result<Query> readQuery(const QString& text, const QStringList& ownFields)
{
    ParsedQuery parsed = parseQuery(text, QueryState::Finished, ownFields);
    if (!parsed.fault)
        return std::move(parsed.query);
    constexpr qsizetype shownAround = 60;
    const auto& [start, length, message] = *parsed.fault;
    const qsizetype from = std::max<qsizetype>(0, start - shownAround);
    const QString pointer = QString(start - from, u' ') + QString(std::min(length, shownAround), u'^');
    return Error{"bad-query",
                 fill("%1\n  %2\n  %3", message, text.mid(from, 2 * shownAround).replace(u'\n', u' '), pointer),
                 fill(QueryParser::tr("search, character %1"), start + 1)};
}

QString quotedForQuery(QString text)
{
    for (qsizetype at = text.size() - 1; at >= 0; --at) {
        if (isQuote(text[at]) || text[at] == u'\\')
            text.insert(at, u'\\');
    }
    return u'"' + text + u'"';
}

} // namespace everzone
