#include "core/cards/grammar/parsing.h"

#include "core/cards/grammar/type_words.h"

#include <algorithm>

namespace everzone::grammar {
namespace {

using Sort = Node::Sort;

constexpr std::size_t mostGoals = 400'000;

/// A search in depth with a stack of its own, so that a long sentence can't overflow the program's.
class Parser {
public:
    Parser(std::span<const Token> tokens, const Grammar& grammar, const QStringList& knownTypes,
           const ParseListener& listener)
        : m_tokens(tokens),
          m_grammar(grammar),
          m_listener(listener),
          m_types(typeReadingsOf(tokens, grammar, knownTypes))
    {
        for (const Token& token : tokens)
            m_symbols.push_back(token.sort == Token::Sort::Word ? grammar.symbolOf(token.folded) : -1);
    }

    ParseEnd run()
    {
        branch(m_grammar.rule("sentence"), none);
        while (!m_open.empty() && m_goals.size() < mostGoals) {
            m_path = m_open.back();
            m_open.pop_back();
            m_facts.keepFirst(m_path.factCount);
            bool isAlive = !m_path.spelling || takeSpelling();
            while (isAlive && m_path.goal != none)
                isAlive = step();
            if (isAlive && isAtEnd() && m_listener.onReading)
                m_listener.onReading(m_facts);
        }
        return {static_cast<int>(m_furthest), !m_open.empty()};
    }

private:
    static constexpr int none = -1;

    /// What is left to read: a node, from one of its children on, and then another goal.
    struct Goal {
        const Node* node;
        Facts::Scope scope;
        int next;
        std::size_t child = 0;
    };

    struct Path {
        int goal = none;
        Facts::Scope scope = Facts::root;
        std::size_t at = 0;
        int factCount = 0;
        int casualAt = none;                ///< Where the latest wording that is never written began.
        const Spelling* spelling = nullptr; ///< Matched, and still to be taken.
    };

    bool isAtEnd() const { return m_path.at == m_tokens.size(); }
    const Token& token() const { return m_tokens[m_path.at]; }

    void advance(std::size_t count = 1)
    {
        m_path.at += count;
        m_furthest = std::max(m_furthest, m_path.at);
    }

    int goal(const Node& node, int next, std::size_t child = 0)
    {
        m_goals.push_back({&node, m_path.scope, next, child});
        return static_cast<int>(m_goals.size()) - 1;
    }

    bool canBeginHere(const Node& node) const
    {
        if (node.canBeEmpty || isAtEnd())
            return node.isRead && (node.canBeEmpty || m_listener.onExpected);
        const int symbol = m_symbols[m_path.at];
        const bool isNumber = token().sort == Token::Sort::Number ||
                              (node.first[NumberSymbol] &&
                               std::max(m_grammar.numberOf(symbol, false), m_grammar.numberOf(symbol, true)) >= 0);
        return node.isRead &&
               ((symbol >= 0 && node.first[static_cast<std::size_t>(symbol)]) ||
                (isNumber && node.first[NumberSymbol]) || (token().isPause() && node.first[PauseSymbol]) ||
                (node.first[TypeSymbol] && !m_types[m_path.at].named.isEmpty()));
    }

    /// Keeps another way to go on for later.
    void keepOpen(int goal, const Spelling* spelling = nullptr)
    {
        m_open.push_back({goal, m_path.scope, m_path.at, m_facts.size(), m_path.casualAt, spelling});
    }

    void branch(const Node& node, int next)
    {
        keepOpen(goal(node, next));
        if (!node.isWritten)
            m_open.back().casualAt = static_cast<int>(m_path.at);
    }

    /// Wordings that overlap lead to the same facts, and would double the work with each repeated part.
    bool isNewState()
    {
        std::vector<Facts>& seen = m_seen[{m_path.goal, m_path.at}];
        if (std::ranges::find(seen, m_facts) != seen.end())
            return false;
        seen.push_back(m_facts);
        return true;
    }

    /// False where this path ends.
    bool step()
    {
        const Goal current = m_goals[static_cast<std::size_t>(m_path.goal)];
        const Node& node = *current.node;
        if (node.sort == Sort::Repeat && current.child > 0 && !isNewState())
            return false;
        m_path.goal = current.next;
        m_path.scope = current.scope;
        switch (node.sort) {
        case Sort::Sequence:
            if (current.child + 1 < node.children.size())
                m_path.goal = goal(node, current.next, current.child + 1);
            if (!node.children.empty())
                m_path.goal = goal(node.children[current.child], m_path.goal);
            return true;
        case Sort::Choice:
            // The last to be kept is the first to be tried.
            for (std::size_t left = node.children.size(); left > 0; --left) {
                if (const Node& child = node.children[left - 1]; canBeginHere(child))
                    branch(child, current.next);
            }
            return false;
        case Sort::Optional:
        case Sort::Repeat:
            if (canBeginHere(node.children.front()))
                branch(node.children.front(), node.sort == Sort::Repeat ? goal(node, current.next, 1) : current.next);
            if (node.mark == u'!')
                m_path.casualAt = static_cast<int>(m_path.at);
            return true;
        case Sort::Rule:
            if (!node.key.isEmpty())
                m_path.scope = m_facts.add(current.scope, node.key);
            m_path.goal = goal(*node.rule, current.next);
            return true;
        case Sort::Word:
            matchSpellings(node);
            return false;
        case Sort::Pause:
            return takePause(node);
        case Sort::Number:
        case Sort::Type:
            if (isAtEnd())
                expect(node, nullptr);
            return !isAtEnd() && !m_facts.has(current.scope, node.key) &&
                   (node.sort == Sort::Number ? takeNumber(node) : takeType(node));
        case Sort::Fact:
            return m_facts.agree(current.scope, node.key, node.value);
        case Sort::Test:
        case Sort::AllSaid:
            break;
        }
        return true;
    }

    void expect(const Node& node, const Spelling* spelling) const
    {
        const int at = static_cast<int>(m_path.at);
        if (m_listener.onExpected)
            m_listener.onExpected({node, spelling, at, m_path.casualAt == at, m_facts, m_path.scope});
    }

    void matchSpellings(const Node& node)
    {
        for (const Spelling& spelling : node.spellings) {
            std::size_t matched = 0;
            while (matched < spelling.symbols.size() && m_path.at + matched < m_symbols.size() &&
                   m_symbols[m_path.at + matched] == spelling.symbols[matched])
                ++matched;
            m_furthest = std::max(m_furthest, m_path.at + matched);
            if (matched == spelling.symbols.size())
                keepOpen(m_path.goal, &spelling);
            else if (m_path.at + matched == m_symbols.size())
                expect(node, &spelling);
        }
    }

    bool agreesInNumber(const QString& number)
    {
        return number.isEmpty() || m_facts.agree(m_path.scope, "num", number);
    }

    bool takeSpelling()
    {
        advance(m_path.spelling->symbols.size());
        return agreesInNumber(m_path.spelling->number);
    }

    bool takePause(const Node& node)
    {
        const bool isThere = !isAtEnd() && token().isPause() &&
                             (node.mark.isNull() || (node.mark == u':') == (token().sort == Token::Sort::Colon));
        if (isThere)
            advance();
        return isThere || node.mark.isNull();
    }

    bool takeNumber(const Node& node)
    {
        int number = token().number;
        if (token().sort != Token::Sort::Number) {
            number = m_grammar.numberOf(m_symbols[m_path.at], node.mark == u'#');
            if (number < 0)
                return false;
        }
        if (node.mark == u'=' ? token().isSigned && number >= 0 : token().isSigned != (node.mark == u'+'))
            return false;
        m_facts.add(m_path.scope, node.key, node.mark == u'-' ? -number : number);
        advance();
        return true;
    }

    bool takeType(const Node& node)
    {
        const TypeReadings& readings = m_types[m_path.at];
        const QString& type = node.mark == u'^' ? readings.alone : node.mark == u'=' ? readings.named : readings.beside;
        if (type.isEmpty() || (node.mark == u'^' && !agreesInNumber(readings.number)))
            return false;
        m_facts.add(m_path.scope, node.key, type);
        advance();
        return true;
    }

    std::span<const Token> m_tokens;
    const Grammar& m_grammar;
    const ParseListener& m_listener;
    std::vector<TypeReadings> m_types;
    std::vector<int> m_symbols;

    std::vector<Goal> m_goals;
    std::vector<Path> m_open;
    std::map<std::pair<int, std::size_t>, std::vector<Facts>> m_seen; ///< By goal and token.
    Path m_path;
    Facts m_facts;
    std::size_t m_furthest = 0;
};

} // namespace

ParseEnd parse(std::span<const Token> sentence, const Grammar& grammar, const QStringList& knownTypes,
               const ParseListener& listener)
{
    return Parser(sentence, grammar, knownTypes, listener).run();
}

} // namespace everzone::grammar
