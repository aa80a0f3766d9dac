#include "app/gui/table/rules_help.h"

#include "app/gui/workspace/theme.h"
#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/base/language.h"

#include <QAbstractTextDocumentLayout>
#include <QBoxLayout>
#include <QCoreApplication>
#include <QDialog>
#include <QDialogButtonBox>
#include <QListWidget>
#include <QScrollBar>
#include <QTextBlock>
#include <QTextBrowser>

namespace everzone {

namespace {

struct RulesHelp {
    Q_DECLARE_TR_FUNCTIONS(RulesHelp)
};

constexpr int blockNumberRole = Qt::UserRole;

/// Markdown gives the structure; the spacing and the tint that sets a ruling apart come from the theme.
void style(const QTextBlock& block)
{
    QTextCursor cursor(block);
    QTextBlockFormat format = block.blockFormat();
    format.setLineHeight(120, QTextBlockFormat::ProportionalHeight);
    format.setBottomMargin(block.textList() ? 3 : 8);
    if (format.headingLevel() > 0) {
        format.setTopMargin(block.blockNumber() == 0 ? 0 : 22);
        QTextCharFormat heading;
        heading.setForeground(colours().accent);
        cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
        cursor.mergeCharFormat(heading);
    } else if (format.hasProperty(QTextFormat::BlockQuoteLevel)) {
        format.setBackground(mixed(colours().panel, colours().accent, 0.12));
        format.setLeftMargin(16);
        format.setRightMargin(16);
    }
    cursor.setBlockFormat(format);
}

QTextBrowser* makeRulesText()
{
    auto* text = new QTextBrowser;
    text->setObjectName("rulesText");
    text->setAccessibleName(RulesHelp::tr("Rules"));
    const auto markdown = readFile(fill(":/help/rules_%1.md", languageId(currentLanguage())));
    text->setMarkdown(markdown ? QString::fromUtf8(*markdown) : markdown.error().text());
    text->document()->setDocumentMargin(18);
    for (QTextBlock block = text->document()->begin(); block.isValid(); block = block.next())
        style(block);
    return text;
}

QListWidget* makeContents(QTextBrowser* text)
{
    auto* contents = new QListWidget;
    contents->setObjectName("rulesContents");
    contents->setAccessibleName(RulesHelp::tr("Contents"));
    contents->setFixedWidth(210);
    contents->setSpacing(3);
    const QTextDocument* document = text->document();
    for (QTextBlock block = document->begin(); block.isValid(); block = block.next()) {
        if (block.blockFormat().headingLevel() > 1)
            (new QListWidgetItem(block.text(), contents))->setData(blockNumberRole, block.blockNumber());
    }
    contents->setCurrentRow(0);
    QObject::connect(contents, &QListWidget::currentItemChanged, text, [text, document](const QListWidgetItem* item) {
        if (!item)
            return;
        const QTextBlock heading = document->findBlockByNumber(item->data(blockNumberRole).toInt());
        text->verticalScrollBar()->setValue(qRound(document->documentLayout()->blockBoundingRect(heading).top()) - 18);
    });
    return contents;
}

} // namespace

void showRulesHelp(QWidget* parent)
{
    QWidget* window = parent->window();
    // The language or the theme may have changed since an earlier one was opened.
    delete window->findChild<QDialog*>("rulesHelp");

    auto* dialog = new QDialog(window);
    dialog->setObjectName("rulesHelp");
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(RulesHelp::tr("How to play Everzone"));
    dialog->resize(900, 620);

    QTextBrowser* text = makeRulesText();
    auto* columns = new QHBoxLayout;
    columns->addWidget(makeContents(text));
    columns->addWidget(text, 1);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(dialog);
    layout->addLayout(columns);
    layout->addWidget(buttons);
    dialog->show();
}

} // namespace everzone
