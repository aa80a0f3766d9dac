#include "app/gui/export/output_bar.h"

#include "app/gui/export/printing.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/file_dialogs.h"
#include "app/gui/workspace/background.h"
#include "core/base/fill.h"
#include "core/exchange/output_file.h"

#include <QBoxLayout>
#include <QDesktopServices>
#include <QDialog>
#include <QFileInfo>
#include <QLabel>
#include <QPushButton>
#include <QUrl>

namespace everzone {

OutputBar::OutputBar(QDialog* dialog, QString libraryPath)
    : m_libraryPath(std::move(libraryPath)),
      m_outcome(makeParagraph({})),
      m_open(makeButton("openSaved", tr("&Open"), "open")),
      m_copy(makeButton("copyExport", tr("&Copy"), "copy")),
      m_print(makeButton("printExport", tr("&Print…"), "print")),
      m_save(makePrimaryButton("saveExport", tr("&Save…"), "save"))
{
    m_outcome->setObjectName("exportOutcome");
    m_outcome->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton* close = makeButton("closeExport", tr("Close"));
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_outcome, 1);
    for (QPushButton* button : {close, m_open, m_copy, m_print, m_save})
        layout->addWidget(button);
    m_open->hide();
    m_copy->hide();
    m_save->setDefault(true);
    connect(close, &QPushButton::clicked, dialog, &QDialog::reject);
    connect(m_open, &QPushButton::clicked, this, [this] { QDesktopServices::openUrl(QUrl::fromLocalFile(m_saved)); });
}

void OutputBar::tell(const QString& message)
{
    setTextRole(m_outcome, TextRole::Good);
    m_outcome->setText(message);
    m_open->hide();
}

void OutputBar::showFailure(const Error& error)
{
    tell(error.text());
    setTextRole(m_outcome, TextRole::Bad);
}

void OutputBar::print(const Result<Document>& document)
{
    const Result<bool> printed = document ? printDocument(this, *document) : document.error();
    if (!printed)
        showFailure(printed.error());
    else if (*printed)
        tell(tr("Sent to the printer."));
}

void OutputBar::save(const QString& fileName, const QString& filter,
                     const std::function<Result<QStringList>(const QString& path, Progress&)>& write)
{
    const QString path = askSaveFile(this, tr("Save"), fileName, filter);
    if (path.isEmpty())
        return;
    Result<QStringList> written = QStringList();
    if (const Status allowed = refuseLibraryFile(path, m_libraryPath); !allowed)
        written = allowed.error();
    else
        runWithProgress(this, tr("Saving…"), [&](Progress& progress) { written = write(path, progress); });
    if (!written) {
        showFailure(written.error());
    } else if (!written->isEmpty()) {
        const QFileInfo file(path);
        const int others = static_cast<int>(written->size()) - 1;
        tell(fill(others == 0 ? tr("Saved “%1”.") : tr("Saved “%1” and %n more file(s) beside it.", nullptr, others),
                  file.fileName()));
        m_saved = others == 0 ? path : file.absolutePath();
        m_open->show();
    }
}

} // namespace everzone
