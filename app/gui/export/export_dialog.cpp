#include "app/gui/export/export_dialog.h"

#include "app/gui/export/export_options.h"
#include "app/gui/export/export_preview.h"
#include "app/gui/export/export_words.h"
#include "app/gui/export/output_bar.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/base/startup.h"
#include "core/exchange/tables/workbook.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDialog>
#include <QGuiApplication>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace everzone {
namespace {

const QString kindKey = "export/kind";

class ExportDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ExportDialog)

public:
    ExportDialog(QWidget* parent, Workspace& workspace, DeckExport wanted)
        : QDialog(parent),
          m_workspace(workspace),
          m_wanted(std::move(wanted)),
          m_kinds(new QListWidget),
          m_options(new ExportOptions(workspace.library())),
          m_preview(new ExportPreview),
          m_warning(makeParagraph({}, TextRole::Warning)),
          m_bar(new OutputBar(this, workspace.library().path()))
    {
        setObjectName("exportDialog");
        setWindowTitle(fill(tr("Export “%1”"), m_wanted.deck.name));
        m_warning->setObjectName("exportWarning");
        m_options->setDeck(m_wanted.handout());
        listKinds();
        layOut();

        connect(m_kinds, &QListWidget::currentRowChanged, this, [this] { refresh(); });
        connect(m_options, &ExportOptions::changed, this, [this] { refresh(); });
        connect(m_bar->copyButton(), &QPushButton::clicked, this, [this] { copy(); });
        connect(m_bar->printButton(), &QPushButton::clicked, this, [this] { m_bar->print(m_wanted.document()); });
        connect(m_bar->saveButton(), &QPushButton::clicked, this, [this] {
            m_bar->save(m_wanted.fileName(), wordsFor(m_wanted.kind).fileFilter,
                        [this](const QString& path, Progress& progress) { return m_wanted.save(path, progress); });
        });
        connect(this, &QDialog::finished, this, [this, &workspace] {
            preferences().setValue(kindKey, typeOf(m_wanted.kind).id);
            for (const auto& [key, value] : m_options->details()) {
                if (workspace.setting(key) != value)
                    workspace.setSetting(key, value);
            }
        });
        refresh();
    }

private:
    void listKinds()
    {
        m_kinds->setObjectName("exportKinds");
        m_kinds->setAccessibleName(tr("What to export"));
        m_kinds->setIconSize({20, 20});
        m_kinds->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        for (const ExportType& type : exportTypes()) {
            const ExportWords words = wordsFor(type.kind);
            auto* item = new QListWidgetItem(icon(words.iconName), words.title, m_kinds);
            item->setSizeHint({0, 38});
            if (m_kinds->count() == 1 || type.id == preferences().value(kindKey))
                m_kinds->setCurrentItem(item);
        }
    }

    void layOut()
    {
        m_kinds->setFixedWidth(200);
        m_options->setFixedWidth(290);
        auto* columns = new QHBoxLayout;
        columns->setSpacing(16);
        columns->addWidget(m_kinds);
        columns->addWidget(m_options);
        columns->addWidget(m_preview, 1);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(16, 16, 16, 14);
        layout->setSpacing(10);
        layout->addLayout(columns, 1);
        layout->addWidget(m_warning);
        layout->addWidget(m_bar);
        resize(1120, 660);
    }

    QString warning() const
    {
        constexpr int longestWarning = 260;
        const Handout handout = handoutOf(m_wanted.deck, m_wanted.catalogue, m_wanted.format);
        QStringList lines;
        if (const QString problems = handout.warning(); !handout.isLegal()) {
            lines << (problems.size() > longestWarning ? problems.left(longestWarning) + "…" : problems)
                  << (m_wanted.kind == ExportKind::Code
                          ? tr("You can share its code all the same.")
                          : tr("You can export it all the same: it will be marked as not legal."));
        }
        if (m_wanted.audience == Audience::Public && m_wanted.kind != ExportKind::Code &&
            nameRevealsLeader(m_wanted.deck, m_wanted.catalogue))
            lines << tr("The deck's name gives its leader away.");
        return lines.join('\n');
    }

    /// Only those that the chosen export draws, and once.
    Status loadPictures()
    {
        if (m_wanted.loadDrawnPictures([](const QString&) { return Error(); }))
            return {};
        DeckExport loading = m_wanted;
        Status outcome;
        const auto load = [&, path = m_workspace.library().path()](Progress& progress) {
            const auto library = Library::open(path);
            outcome = loading.loadDrawnPictures([&](const QString& key) -> Result<QByteArray> {
                RETURN_IF_ERROR(library);
                RETURN_IF_ERROR(checkNotCancelled(&progress));
                return (*library)->picture(key);
            });
        };
        runWithProgress(this, tr("Reading the pictures…"), load);
        m_wanted.pictures = loading.pictures;
        return outcome;
    }

    void refresh()
    {
        m_wanted.kind = exportTypes()[std::max(0, m_kinds->currentRow())].kind;
        m_options->showFor(m_wanted.kind);
        m_options->fillIn(m_wanted);
        const Status loaded = loadPictures();
        m_bar->saveButton()->setEnabled(loaded.ok());
        m_bar->copyButton()->setEnabled(loaded.ok());
        m_bar->printButton()->setEnabled(loaded.ok());
        m_warning->setText(loaded ? warning() : loaded.error().text());
        m_warning->setHidden(m_warning->text().isEmpty());

        const Medium medium = typeOf(m_wanted.kind).medium;
        m_bar->copyButton()->setVisible(medium == Medium::Text || medium == Medium::Picture);
        m_bar->printButton()->setVisible(medium == Medium::Pages);
        m_bar->tell({});
        m_preview->showExport(m_wanted);
    }

    void copy()
    {
        if (m_wanted.kind == ExportKind::Image) {
            QImage picture;
            if (!runWithProgress(this, tr("Drawing the picture…"),
                                 [&](Progress& progress) { picture = m_wanted.picture(progress); }))
                return;
            QGuiApplication::clipboard()->setImage(picture);
        } else {
            QGuiApplication::clipboard()->setText(m_wanted.kind == ExportKind::Code ? m_wanted.text().trimmed()
                                                                                    : m_wanted.text());
        }
        m_bar->tell(tr("Copied to the clipboard."));
    }

    Workspace& m_workspace;
    DeckExport m_wanted;
    QListWidget* m_kinds;
    ExportOptions* m_options;
    ExportPreview* m_preview;
    QLabel* m_warning;
    OutputBar* m_bar;
};

} // namespace

void showExportDialog(QWidget* parent, Workspace& workspace, const Deck& deck)
{
    DeckExport wanted{.deck = deck, .catalogue = workspace.catalogue(), .format = workspace.formatOf(deck)};
    ExportDialog(parent, workspace, std::move(wanted)).exec();
}

} // namespace everzone
