#include "app/gui/cards/browser/search_box.h"

#include "app/gui/workspace/theme.h"
#include "core/base/fill.h"
#include "core/base/wording.h"
#include "core/search/query_parser.h"

#include <QAction>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QMenu>
#include <QTextCharFormat>

namespace everzone {

SearchBox::SearchBox(QWidget* parent) : QLineEdit(parent)
{
    setObjectName("cardSearch");
    setAccessibleName(tr("Search cards"));
    setPlaceholderText(tr("Search by name or text, or try attack>=3"));
    setClearButtonEnabled(true);
    addAction(icon("search", colours().mutedText), LeadingPosition);
    QAction* help = addAction(icon("help", colours().mutedText), TrailingPosition);
    help->setText(tr("Examples of searches"));
    connect(help, &QAction::triggered, this, &SearchBox::showHelp);
    connect(this, &QLineEdit::textChanged, this, [this] {
        if (parse())
            emit queryChanged();
    });
}

void SearchBox::setOwnFields(const QStringList& names)
{
    if (std::exchange(m_ownFields, names) != names)
        parse();
}

bool SearchBox::parse()
{
    ParsedQuery parsed = parseQuery(text(), QueryState::BeingTyped, m_ownFields);
    if (parsed.fault) {
        const auto& [start, length, message] = *parsed.fault;
        underline(start, length);
        emit faultChanged(fill(tr("At character %1: %2"), start + 1, afterColon(message)));
        return false;
    }
    if (m_isUnderlined) {
        underline(0, 0);
        emit faultChanged({});
    }
    m_query = std::move(parsed.query);
    return true;
}

/// A line edit takes formats for parts of its text only as an input method gives them, counted from the cursor.
void SearchBox::underline(qsizetype start, qsizetype length)
{
    QTextCharFormat format;
    format.setForeground(colours().bad);
    format.setUnderlineColor(colours().bad);
    format.setUnderlineStyle(QTextCharFormat::WaveUnderline);
    QList<QInputMethodEvent::Attribute> formats;
    m_isUnderlined = length > 0;
    if (m_isUnderlined)
        formats.append({QInputMethodEvent::TextFormat, int(start) - cursorPosition(), int(length), format});
    QInputMethodEvent event({}, formats);
    const QSignalBlocker quiet(this);
    QCoreApplication::sendEvent(this, &event);
}

void SearchBox::showHelp()
{
    const std::initializer_list<std::pair<QString, QString>> examples{
        {tr("race:slurr attack>=3"), tr("Both must hold")},
        {tr("kind:unit or kind:leader"), tr("Either may hold")},
        {tr("-terrain:sea"), tr("A minus leaves out")},
        {tr("terrain:land+space resources<=2"), tr("Cheap, and fights on both")},
        {tr("(race:numan or race:neutral) kind:support"), tr("Brackets group")},
        {tr("attack>defence"), tr("One value against another")},
        {tr("turns>3"), tr("Long battles")},
        {tr("text:\"draw a card\""), tr("These words, in this order")},
        {tr("type:drone rarity:rare"), tr("By type and rarity")},
        {tr("without:picture"), tr("Still to be photographed")},
        {tr("does:draw"), tr("By what its abilities do")},
        {tr("is:unplayed"), tr("Text that matches don't play yet")},
        {tr("owned=0 set:starter"), tr("Missing from a set")}};
    QMenu menu(this);
    for (const auto& [example, meaning] : examples)
        menu.addAction(example + u'\t' + meaning, this, [this, query = example] { setText(query); });
    menu.exec(mapToGlobal(rect().bottomLeft()));
}

void SearchBox::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Down)
        emit resultsWanted();
    else if (event->key() == Qt::Key_Escape && !text().isEmpty())
        clear();
    else
        QLineEdit::keyPressEvent(event);
}

} // namespace everzone
