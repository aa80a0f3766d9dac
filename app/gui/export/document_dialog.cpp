#include "app/gui/export/document_dialog.h"

#include "app/gui/export/document_choices.h"
#include "app/gui/export/export_words.h"
#include "app/gui/export/output_bar.h"
#include "app/gui/export/page_preview.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/workspace.h"
#include "core/exchange/output_file.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QDialog>
#include <QLabel>
#include <QProgressBar>
#include <QPushButton>

namespace everzone {
namespace {

class DocumentDialog : public QDialog {
public:
    DocumentDialog(QWidget* parent, const QString& libraryPath, const QString& title,
                   std::function<Document(Paper, Progress&)> make)
        : QDialog(parent),
          m_make(std::move(make)),
          m_language(makeLanguageChoice()),
          m_paper(makePaperChoice()),
          m_progress(new QProgressBar),
          m_preview(new PagePreview),
          m_bar(new OutputBar(this, libraryPath))
    {
        setObjectName("documentDialog");
        setWindowTitle(title);
        m_progress->setAccessibleName(title);
        auto* head = new QHBoxLayout;
        head->addWidget(makeLabel(title, TextRole::Title), 1);
        for (QWidget* widget : QWidgetList{m_progress, m_language, m_paper})
            head->addWidget(widget);
        auto* layout = new QVBoxLayout(this);
        layout->addLayout(head);
        layout->addWidget(m_preview, 1);
        layout->addWidget(m_bar);
        resize(860, 660);

        for (const QComboBox* choice : {m_language, m_paper})
            connect(choice, &QComboBox::currentIndexChanged, this, [this] { refresh(); });
        connect(&m_making, &BackgroundJob::runningChanged, this, [this](bool running) {
            m_progress->setVisible(running);
            m_bar->printButton()->setDisabled(running);
            m_bar->saveButton()->setDisabled(running);
        });
        connect(&m_making, &BackgroundJob::progressed, this, [this](qint64 done, qint64 total) {
            m_progress->setMaximum(static_cast<int>(total));
            m_progress->setValue(static_cast<int>(done));
        });
        connect(m_bar->printButton(), &QPushButton::clicked, this, [this] { m_bar->print(*m_document); });
        connect(m_bar->saveButton(), &QPushButton::clicked, this, [this] { save(); });
        refresh();
    }

private:
    void refresh()
    {
        m_making.start(
            [make = m_make, language = languageChosenIn(m_language),
             paper = paperChosenIn(m_paper)](Progress& progress) {
                const LanguageScope scope(language);
                return std::make_shared<const Document>(make(paper, progress));
            },
            [this](std::shared_ptr<const Document> document) {
                m_document = std::move(document);
                m_preview->showDocument(m_document);
            });
    }

    void save()
    {
        m_bar->save(QString(m_document->title).replace("·", "-") + ".pdf", wordsFor(ExportKind::Sheet).fileFilter,
                    [this](const QString& path, Progress& progress) {
                        return writeUnlessCancelled(path, pdfOf(*m_document, progress), progress);
                    });
    }

    std::function<Document(Paper, Progress&)> m_make;
    std::shared_ptr<const Document> m_document;
    QComboBox* m_language;
    QComboBox* m_paper;
    QProgressBar* m_progress;
    PagePreview* m_preview;
    OutputBar* m_bar;
    BackgroundJob m_making;
};

} // namespace

void showDocumentDialog(QWidget* parent, Workspace& workspace, const QString& title,
                        const std::function<Document(Paper, Progress&)>& make)
{
    DocumentDialog(parent, workspace.library().path(), title, make).exec();
}

} // namespace everzone
