#include "app/gui/decks/formats/formats_dialog.h"

#include "app/gui/decks/formats/format_form.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/file_dialogs.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/base/json.h"
#include "core/decks/format_rules.h"
#include "core/exchange/format_file.h"

#include <QBoxLayout>
#include <QDir>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QUndoStack>

namespace everzone {

FormatsDialog::FormatsDialog(QWidget* parent, Workspace& workspace, const QString& formatName)
    : QDialog(parent),
      m_workspace(workspace),
      m_list(new QListWidget),
      m_form(new FormatForm(workspace.catalogue())),
      m_message(makeParagraph({}))
{
    setObjectName("formats-dialog");
    setWindowTitle(tr("Formats"));
    resize(860, 560);
    // Padding at the side would push a tick box into its text.
    setStyleSheet("QListView::item { padding: 5px } #format-sets::item { padding: 5px 0 }");
    m_message->setObjectName("format-message");
    QPushButton* close = makePrimaryButton("close-formats", tr("Close"));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(16, 16, 16, 16);
    auto* columns = new QHBoxLayout;
    layout->addLayout(columns, 1);
    columns->setSpacing(18);
    columns->addLayout(makeListColumn(), 2);
    columns->addWidget(m_form, 5);
    auto* foot = new QHBoxLayout;
    layout->addLayout(foot);
    foot->addWidget(m_message, 1);
    foot->addWidget(close);
    for (QPushButton* button : findChildren<QPushButton*>())
        button->setAutoDefault(false);

    // What was done before this dialog opened is out of sight behind it.
    makeAction(this, "undo-format", tr("Undo"), {}, QKeySequence::Undo,
               [&stack = workspace.undoStack(), earlierSteps = workspace.undoStack().index()] {
                   if (stack.index() > earlierSteps)
                       stack.undo();
               });
    connect(close, &QPushButton::clicked, this, &QDialog::accept);
    connect(m_list, &QListWidget::currentRowChanged, this, &FormatsDialog::showChosen);
    connect(m_form, &FormatForm::edited, this, &FormatsDialog::save);
    // By the row's text: a format that was just renamed is no longer found, and the standard one would take its place.
    workspace.onChange(Subject::Formats, this, [this] { showFormats(m_list->currentItem()->text()); });
    showFormats(formatName);
}

QLayout* FormatsDialog::makeListColumn()
{
    m_list->setObjectName("format-list");
    m_list->setAccessibleName(tr("Formats"));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* column = new QVBoxLayout;
    column->setSpacing(6);
    column->addWidget(m_list, 1);
    const auto addButton = [&](const QString& name, const QString& text, const QString& iconName, auto act) {
        QPushButton* button = makeButton(name, text, iconName);
        connect(button, &QPushButton::clicked, this, act);
        column->addWidget(button);
        return button;
    };
    addButton("new-format", tr("New format"), "add", &FormatsDialog::create);
    addButton("import-format", tr("Read from a file…"), "import", &FormatsDialog::importFile);
    addButton("export-format", tr("Save to a file…"), "export", &FormatsDialog::exportFile);
    m_delete = addButton("delete-format", tr("Delete"), "delete", &FormatsDialog::remove);
    return column;
}

void FormatsDialog::showFormats(const QString& chosenName)
{
    const QStringList names = formatNames(m_workspace.formats());
    const int row =
        names.contains(chosenName) || chosenName.isEmpty() ? int(names.indexOf(chosenName)) : m_list->currentRow();
    {
        const QSignalBlocker notTheUser(m_list);
        m_list->clear();
        m_list->addItems(names);
        m_list->setCurrentRow(std::clamp(row, 0, m_list->count() - 1));
    }
    showChosen();
}

void FormatsDialog::showChosen()
{
    const bool isStandard = chosen().name.isEmpty();
    m_form->setFormat(chosen());
    m_delete->setEnabled(!isStandard);
    tell(isStandard ? tr("The standard format is fixed. “New format” makes a copy that you can change.")
                    : tr("Changes are saved at once. Ctrl+Z undoes them."));
}

Format FormatsDialog::chosen() const
{
    const QListWidgetItem* item = m_list->currentItem();
    return findFormat(item ? item->text() : QString(), m_workspace.formats()).value_or(Format());
}

void FormatsDialog::save(const Format& format)
{
    const Format before = chosen();
    if (const Status named = checkFormatName(format.name); !named) {
        m_form->setFormat(before);
        tell(named.error().text(), true);
    } else if (m_workspace.apply(fill(tr("Edit the format %1"), format.name), {.formats = {{before, format}}})) {
        showFormats(format.name);
    } else {
        m_form->setFormat(before);
    }
}

void FormatsDialog::create()
{
    Format format = chosen();
    format.name = tr("My format");
    for (int number = 2; findFormat(format.name, m_workspace.formats()); ++number)
        format.name = fill("%1 (%2)", tr("My format"), number);
    if (!m_workspace.apply(tr("New format"), {.formats = {{std::nullopt, format}}}))
        return;
    showFormats(format.name);
    auto* name = m_form->findChild<QLineEdit*>("format-name");
    name->setFocus();
    name->selectAll();
}

void FormatsDialog::remove()
{
    const Format format = chosen();
    Change change{.formats = {{format, std::nullopt}}};
    for (const Deck& deck : m_workspace.decks()) {
        if (deck.format == format.name) {
            change.decks.append({deck, deck});
            change.decks.last().after->format.clear();
        }
    }
    if (m_workspace.apply(fill(tr("Delete the format %1"), format.name), change))
        tell(fill(tr("Deleted “%1”; its decks are now standard. Ctrl+Z brings it back."), format.name));
}

void FormatsDialog::importFile()
{
    const QString path = askOpenFile(this, tr("Read a format"), tr("Format files (*.json)"));
    if (path.isEmpty())
        return;
    const Result<Format> format = readFormatFile(path);
    if (!format) {
        tell(format.error().text(), true);
        return;
    }
    const Edit<Format> edit = formatImport(*format, m_workspace.formats());
    if (edit.before == edit.after ||
        m_workspace.apply(fill(tr("Import the format %1"), format->name), {.formats = {edit}})) {
        showFormats(format->name);
        tell(fill(edit.before ? tr("“%1” is now as in the file.") : tr("Added “%1”."), nameOf(*format)));
    }
}

void FormatsDialog::exportFile()
{
    const QString path =
        askSaveFile(this, tr("Save the format"), nameOf(chosen()) + ".json", tr("Format files (*.json)"));
    if (path.isEmpty())
        return;
    const Status written = writeFile(path, jsonBytes(formatToJson(chosen())));
    tell(written ? fill(tr("Saved as %1."), QDir::toNativeSeparators(path)) : written.error().text(), !written);
}

void FormatsDialog::tell(const QString& message, bool isFault)
{
    m_message->setText(message);
    setTextRole(m_message, isFault ? TextRole::Bad : TextRole::Muted);
}

} // namespace everzone
