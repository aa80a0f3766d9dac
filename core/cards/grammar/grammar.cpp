#include "core/cards/grammar/grammar.h"

#include "core/cards/grammar/notation.h"

#include <QFile>

namespace everzone::grammar {

const Grammar& Grammar::of(Language language)
{
    static const Grammar italian(Language::Italian);
    static const Grammar english(Language::English);
    return language == Language::Italian ? italian : english;
}

Grammar::Grammar(Language language) : m_language(language)
{
    m_rules = rulesFrom(linesOfResource(languageId(language)), m_symbols);
    for (auto& [name, node] : m_rules)
        link(node);
    m_numbers = countedWords("numbers");
    m_ordinals = countedWords("ordinals");
}

void Grammar::link(Node& node)
{
    if (std::exchange(node.isLinked, true))
        return;
    using Sort = Node::Sort;
    node.canBeEmpty = node.sort == Sort::Sequence || node.sort == Sort::Optional || node.sort == Sort::Repeat ||
                      node.sort >= Sort::Fact || (node.sort == Sort::Pause && node.mark.isNull());
    if (node.sort == Sort::Rule) {
        Node& rule = m_rules.at(node.value);
        // A rule that calls itself is still being linked, and may begin with anything.
        const bool isRecursive = rule.isLinked && rule.first.none() && !rule.canBeEmpty;
        link(rule);
        node.rule = &rule;
        node.first = isRecursive ? ~Symbols() : rule.first;
        node.canBeEmpty = rule.canBeEmpty;
    }
    node.first[NumberSymbol] = node.first[NumberSymbol] || node.sort == Sort::Number;
    node.first[TypeSymbol] = node.first[TypeSymbol] || node.sort == Sort::Type;
    node.first[PauseSymbol] = node.first[PauseSymbol] || node.sort == Sort::Pause;
    for (const Spelling& spelling : node.spellings)
        node.first.set(static_cast<std::size_t>(spelling.symbols.front()));
    for (Node& child : node.children)
        link(child);
    for (const Node& child : node.children) {
        if (!child.isRead)
            continue;
        node.first |= child.first;
        node.canBeEmpty = node.sort == Sort::Sequence ? child.canBeEmpty : node.canBeEmpty || child.canBeEmpty;
        if (node.sort == Sort::Sequence && !child.canBeEmpty)
            break;
    }
}

QHash<int, int> Grammar::countedWords(const QString& name) const
{
    QHash<int, int> numbers;
    int number = 0;
    for (const Node& word : rule(name).children.front().children) {
        for (const Spelling& spelling : word.spellings)
            numbers.insert(spelling.symbols.front(), number);
        ++number;
    }
    return numbers;
}

QStringList linesOfResource(const QString& name)
{
    QFile file(":/grammar/" + name + ".txt");
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        qFatal("The program lacks its resource %s.", qPrintable(file.fileName()));
    QStringList lines = QString::fromUtf8(file.readAll()).split(u'\n', Qt::SkipEmptyParts);
    lines.removeIf([](const QString& line) { return line.trimmed().startsWith("//"); });
    return lines;
}

} // namespace everzone::grammar
