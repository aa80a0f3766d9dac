#include "core/exchange/deck_lists/deck_text.h"

#include "core/base/fill.h"

#include <QCoreApplication>
#include <QRegularExpression>

namespace everzone {
namespace {

struct DeckText {
    Q_DECLARE_TR_FUNCTIONS(DeckText)
};

QString onOneLine(QString text)
{
    static const QRegularExpression breaks(R"([\p{Cc}\p{Zl}\p{Zp}]+)");
    return text.replace(breaks, " ");
}

QString escaped(const QString& text)
{
    static const QRegularExpression markup(R"(([\\`*_\[\]<>#|~&$]))");
    return onOneLine(text).replace(markup, R"(\\1)");
}

QString lineOfEntry(const DeckEntry& entry, QString (*written)(const QString&))
{
    const QString counted = fill("%1 %2", entry.line.count, written(entry.name));
    return entry.line.code.isEmpty() ? counted : fill("%1 [%2]", counted, written(entry.line.code));
}

QStringList remarksOn(const Handout& handout)
{
    QStringList remarks{handout.warning()};
    if (handout.audience == Audience::Public)
        remarks += DeckText::tr("Public version, without the leader");
    remarks.removeAll(QString());
    return remarks;
}

} // namespace

QString deckText(const Handout& handout)
{
    const auto plain = [](const QString& text) { return onOneLine(text); };
    QStringList lines;
    if (!handout.deck.name.isEmpty())
        lines += fill(DeckText::tr("Deck: %1"), plain(handout.deck.name));
    for (const QString& remark : remarksOn(handout))
        lines += "# " + plain(remark);
    for (const DeckSection& section : handout.sections) {
        if (!lines.isEmpty())
            lines += QString();
        lines += fill("%1 (%2)", section.title, section.count);
        for (const DeckEntry& entry : section.entries)
            lines += lineOfEntry(entry, plain);
    }
    return lines.join('\n') + '\n';
}

QString deckMarkdown(const Handout& handout)
{
    QStringList lines{"# " + escaped(handout.deck.name), QString(),
                      fill("> %1 · `%2`", escaped(handout.summary()), handout.fingerprint)};
    for (const QString& remark : remarksOn(handout))
        lines << ">" << fill("> **%1**", escaped(remark));
    for (const DeckSection& section : handout.sections) {
        lines << QString() << fill("## %1 (%2)", section.title, section.count) << QString();
        for (const DeckEntry& entry : section.entries)
            lines += "- " + lineOfEntry(entry, escaped);
    }
    return lines.join('\n') + '\n';
}

bool looksLikeMarkdown(const QString& text)
{
    static const QRegularExpression title(R"(\A\s*#(?:\h[^\r\n]*)?[\r\n]\s*(?:##|>)\h)");
    return text.contains(title);
}

QString listFromMarkdown(const QString& markdown)
{
    static const QRegularExpression lineEnd(R"(\r*\n|\r)");
    static const QRegularExpression escape(R"(\\([[:punct:]]))");
    static const QRegularExpression quotedCount(R"(^>\s*[-*+]?\s*\d+x?\s+[^·]*$)");
    QStringList lines = markdown.split(lineEnd);
    bool hasTitle = false;
    for (QString& line : lines) {
        line = line.trimmed();
        if (!hasTitle && line.startsWith('#')) {
            hasTitle = true;
            line = line.size() > 1 ? "Deck: " + line.sliced(2) : QString();
        } else if (line.startsWith('>') && !line.contains(quotedCount)) {
            line.clear();
        } else if (line.startsWith('-') && line.size() > 1 && line[1].isSpace()) {
            line.remove(0, 2);
        }
        line.replace(escape, R"(\1)");
    }
    return lines.join('\n');
}

} // namespace everzone
