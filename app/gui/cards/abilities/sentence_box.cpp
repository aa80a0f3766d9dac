#include "app/gui/cards/abilities/sentence_box.h"

#include "app/gui/workspace/theme.h"
#include "core/cards/folding.h"

#include <QAbstractItemView>
#include <QAbstractTextDocumentLayout>
#include <QCompleter>
#include <QScrollBar>
#include <QStringListModel>

namespace everzone {
namespace {

constexpr int fewestLines = 2;
constexpr int mostLines = 5;
constexpr int padding = 20;

} // namespace

SentenceBox::SentenceBox(Completions completions, QWidget* parent)
    : QPlainTextEdit(parent),
      m_completions(std::move(completions)),
      m_model(new QStringListModel(this)),
      m_completer(new QCompleter(m_model, this))
{
    setTabChangesFocus(true);
    setAcceptDrops(false);
    m_completer->setWidget(this);
    m_completer->setCompletionMode(QCompleter::UnfilteredPopupCompletion);
    m_completer->setMaxVisibleItems(8);
    m_completer->popup()->setObjectName("sentenceCompletions");
    connect(m_completer, qOverload<const QModelIndex&>(&QCompleter::activated), this,
            [this](const QModelIndex& index) { complete(index.row()); });
    connect(document()->documentLayout(), &QAbstractTextDocumentLayout::documentSizeChanged, this,
            &SentenceBox::fitLines);
    fitLines();
}

void SentenceBox::fitLines()
{
    // A plain text's height is in lines.
    const int lines = std::clamp(qRound(document()->size().height()), fewestLines, mostLines);
    setFixedHeight(fontMetrics().lineSpacing() * lines + padding);
}

bool SentenceBox::isOffering() const
{
    return m_completer->popup()->isVisible();
}

void SentenceBox::underline(const QList<Misreading>& misreadings)
{
    QList<QTextEdit::ExtraSelection> marks;
    for (const Misreading& misreading : misreadings) {
        QTextEdit::ExtraSelection& mark = marks.emplace_back(QTextEdit::ExtraSelection{textCursor(), {}});
        mark.cursor.setPosition(static_cast<int>(misreading.start));
        mark.cursor.setPosition(static_cast<int>(misreading.start + misreading.length), QTextCursor::KeepAnchor);
        mark.format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
        mark.format.setUnderlineColor(colours().bad);
        mark.format.setForeground(colours().bad);
    }
    setExtraSelections(marks);
}

void SentenceBox::replace(qsizetype start, qsizetype length, const QString& text)
{
    QTextCursor cursor = textCursor();
    cursor.setPosition(static_cast<int>(start));
    cursor.setPosition(static_cast<int>(start + length), QTextCursor::KeepAnchor);
    cursor.insertText(text);
    setTextCursor(cursor);
}

bool SentenceBox::event(QEvent* event)
{
    // Tab moves the focus before it would reach keyPressEvent().
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Tab &&
        takeChosenCompletion())
        return true;
    return QPlainTextEdit::event(event);
}

bool SentenceBox::takeChosenCompletion()
{
    QAbstractItemView* popup = m_completer->popup();
    const QModelIndexList chosen = popup->isVisible() ? popup->selectionModel()->selectedIndexes() : QModelIndexList();
    popup->hide();
    if (!chosen.isEmpty())
        complete(chosen.first().row());
    return !chosen.isEmpty();
}

void SentenceBox::keyPressEvent(QKeyEvent* event)
{
    const bool wasOffering = isOffering();
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        if (takeChosenCompletion())
            return;
        if (event->modifiers().testFlag(Qt::ShiftModifier))
            insertPlainText("\n");
        else
            event->setAccepted(wasOffering);
    } else if (event->key() == Qt::Key_Escape && wasOffering) {
        m_completer->popup()->hide();
    } else if ((event->key() == Qt::Key_Space && event->modifiers().testFlag(Qt::ControlModifier)) ||
               (event->key() == Qt::Key_Down && document()->isEmpty())) {
        offerCompletions();
    } else {
        const int before = document()->characterCount();
        QPlainTextEdit::keyPressEvent(event);
        const bool isTyping = !event->text().isEmpty() && event->text().front().isPrint();
        if (isTyping || (wasOffering && document()->characterCount() != before))
            offerCompletions();
        else if (!event->text().isEmpty() || event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
            m_completer->popup()->hide();
    }
}

void SentenceBox::offerCompletions()
{
    const QString typed = toPlainText().left(textCursor().position());
    const bool isInsideAWord = document()->characterAt(textCursor().position()).isLetterOrNumber();
    m_offered = isInsideAWord || typed.endsWith(u'.') ? QList<SentenceCompletion>() : m_completions(typed);
    const bool isWhole = m_offered.removeIf([&](const SentenceCompletion& offer) {
        return fold(offer.text) == fold(QStringView(typed).mid(offer.start));
    }) > 0;
    QStringList texts;
    for (const SentenceCompletion& offer : std::as_const(m_offered))
        texts << offer.text;
    m_model->setStringList(texts);
    QAbstractItemView* popup = m_completer->popup();
    if (texts.isEmpty())
        return popup->hide();
    QRect place = cursorRect().translated(viewport()->pos());
    place.setWidth(std::min(width(), popup->sizeHintForColumn(0) + 2 * popup->verticalScrollBar()->sizeHint().width()));
    m_completer->complete(place);
    // Only a word that is begun and unfinished has a completion ready for Enter or Tab.
    const bool isUnfinished = !isWhole && !typed.isEmpty() && typed.back().isLetter();
    popup->setCurrentIndex(isUnfinished ? popup->model()->index(0, 0) : QModelIndex());
}

void SentenceBox::complete(int row)
{
    if (row < 0 || row >= m_offered.size())
        return;
    const SentenceCompletion chosen = m_offered[row];
    const bool isSentence = chosen.text.endsWith(u'.');
    replace(chosen.start, textCursor().position() - chosen.start,
            isSentence ? chosen.text : QString(chosen.text + u' '));
    if (!isSentence)
        offerCompletions();
}

} // namespace everzone
