#include "app/gui/table/screen/match_log.h"

#include "app/gui/table/board/table_paint.h"
#include "app/gui/workspace/theme.h"

#include <QMouseEvent>
#include <QScrollBar>
#include <QTextBlock>

#include <algorithm>

namespace everzone {

namespace {

using LineKind = NarratedLine::Kind;

QTextCharFormat letteringOf(const NarratedLine& line)
{
    const LineKind kind = line.kind;
    const QMap<LineKind, QColor> inks{
        {LineKind::Battle, colours().accent},  {LineKind::Detail, colours().mutedText},
        {LineKind::Strike, colours().warning}, {LineKind::Loss, line.isEnemys ? colours().good : colours().bad},
        {LineKind::Ability, abilityInk()},     {LineKind::End, colours().accent}};
    QTextCharFormat format;
    format.setForeground(inks.value(kind, colours().text));
    format.setProperty(QTextFormat::FontPixelSize, 12);
    if (kind == LineKind::Battle || kind == LineKind::Turn || kind == LineKind::End)
        format.setFontWeight(QFont::Bold);
    return format;
}

void markNames(const QTextBlock& block, const NarratedLine& line, const std::vector<Card>& cards)
{
    // The longest come last, and so win over a name that they contain.
    QList<int> ids = line.cards;
    ids.removeIf([&](int id) { return id >= std::ssize(cards); });
    std::ranges::sort(ids, {}, [&](int id) { return cards[id].name.shown().size(); });
    for (const int id : std::as_const(ids)) {
        const QString name = cards[id].name.shown().simplified();
        const QString text = block.text();
        QTextCharFormat mark;
        mark.setAnchor(true);
        mark.setAnchorHref(QString::number(id));
        mark.setUnderlineStyle(QTextCharFormat::DotLine);
        for (qsizetype at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
            QTextCursor cursor(block);
            cursor.setPosition(block.position() + static_cast<int>(at));
            cursor.setPosition(cursor.position() + static_cast<int>(name.size()), QTextCursor::KeepAnchor);
            cursor.mergeCharFormat(mark);
        }
    }
}

} // namespace

MatchLog::MatchLog()
{
    setObjectName("log");
    setAccessibleName(tr("Match log"));
    setReadOnly(true);
    setMouseTracking(true);
    setUndoRedoEnabled(false);
    setFocusPolicy(Qt::TabFocus);
    // A long text is laid out bit by bit, so its end keeps moving for a while.
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int /*first*/, int last) { verticalScrollBar()->setValue(last); });
}

bool MatchLog::viewportEvent(QEvent* event)
{
    if (event->type() == QEvent::MouseMove) {
        const QString id = anchorAt(static_cast<QMouseEvent*>(event)->position().toPoint());
        emit cardPointedAt(id.isEmpty() ? -1 : id.toInt());
    } else if (event->type() == QEvent::Leave) {
        emit cardPointedAt(-1);
    }
    return QTextEdit::viewportEvent(event);
}

void MatchLog::present(const QList<NarratedLine>& lines, const std::vector<Card>& cards)
{
    if (lines == m_lines)
        return;
    const qsizetype kept = std::ranges::mismatch(lines, std::as_const(m_lines)).in1 - lines.begin();
    m_lines = lines;

    QTextCursor cursor(document());
    cursor.beginEditBlock();
    if (kept > 0) {
        cursor = QTextCursor(document()->findBlockByNumber(static_cast<int>(kept) - 1));
        cursor.movePosition(QTextCursor::EndOfBlock);
    }
    cursor.movePosition(QTextCursor::End, QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
    for (qsizetype at = kept; at < lines.size(); ++at) {
        const QTextCharFormat lettering = letteringOf(lines[at]);
        QTextBlockFormat spacing;
        spacing.setTopMargin(lettering.fontWeight() == QFont::Bold ? 10 : 3);
        if (at > 0)
            cursor.insertBlock(spacing);
        // One line must stay one block, whatever a card's name holds.
        cursor.insertText(lines[at].text.simplified(), lettering);
        markNames(cursor.block(), lines[at], cards);
    }
    cursor.endEditBlock();
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

} // namespace everzone
