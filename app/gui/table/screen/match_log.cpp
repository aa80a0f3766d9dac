#include "app/gui/table/screen/match_log.h"

#include "app/gui/workspace/theme.h"

#include <QScrollBar>
#include <QTextBlock>

#include <algorithm>

namespace everzone {

namespace {

using LineKind = NarratedLine::Kind;

QTextCharFormat letteringOf(LineKind kind)
{
    const QMap<LineKind, QColor> inks{{LineKind::Battle, colours().accent},
                                      {LineKind::Detail, colours().mutedText},
                                      {LineKind::Strike, colours().warning},
                                      {LineKind::Loss, colours().bad},
                                      {LineKind::End, colours().accent}};
    QTextCharFormat format;
    format.setForeground(inks.value(kind, colours().text));
    format.setProperty(QTextFormat::FontPixelSize, 12);
    if (kind == LineKind::Battle || kind == LineKind::Turn || kind == LineKind::End)
        format.setFontWeight(QFont::Bold);
    return format;
}

} // namespace

MatchLog::MatchLog()
{
    setObjectName("log");
    setAccessibleName(tr("Match log"));
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setFocusPolicy(Qt::TabFocus);
    // A long text is laid out bit by bit, so its end keeps moving for a while.
    connect(verticalScrollBar(), &QScrollBar::rangeChanged, this,
            [this](int /*first*/, int last) { verticalScrollBar()->setValue(last); });
}

void MatchLog::present(const QList<NarratedLine>& lines)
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
        const QTextCharFormat lettering = letteringOf(lines[at].kind);
        QTextBlockFormat spacing;
        spacing.setTopMargin(lettering.fontWeight() == QFont::Bold ? 10 : 3);
        if (at > 0)
            cursor.insertBlock(spacing);
        // One line must stay one block, whatever a card's name holds.
        cursor.insertText(lines[at].text.simplified(), lettering);
    }
    cursor.endEditBlock();
    verticalScrollBar()->setValue(verticalScrollBar()->maximum());
}

} // namespace everzone
