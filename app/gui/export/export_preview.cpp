#include "app/gui/export/export_preview.h"

#include "app/gui/export/page_preview.h"
#include "app/gui/widgets/controls.h"

#include <QFontDatabase>
#include <QLabel>
#include <QPlainTextEdit>

namespace everzone {

ExportPreview::ExportPreview()
    : m_pages(new PagePreview), m_text(new QPlainTextEdit), m_message(makeParagraph({}, TextRole::Muted))
{
    m_text->setObjectName("previewText");
    m_text->setAccessibleName(tr("Preview"));
    m_text->setReadOnly(true);
    m_text->setTabChangesFocus(true);
    m_text->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_message->setObjectName("previewMessage");
    m_message->setAlignment(Qt::AlignCenter);
    for (QWidget* view : QWidgetList{m_message, m_pages, m_text})
        addWidget(view);
}

void ExportPreview::showExport(const DeckExport& wanted)
{
    // While a detail is being typed, the last preview stays until the next is ready.
    if (std::exchange(m_kind, wanted.kind) != wanted.kind) {
        m_message->setText(tr("Preparing the preview…"));
        setCurrentWidget(m_message);
        m_pages->showPicture({});
    }
    m_making.start([wanted](Progress& progress) { return contentsOf(wanted, progress); },
                   [this](const Contents& contents) { showContents(contents); });
}

ExportPreview::Contents ExportPreview::contentsOf(const DeckExport& wanted, Progress& progress)
{
    const Medium medium = typeOf(wanted.kind).medium;
    if (medium == Medium::Text)
        return wanted.text();
    if (medium == Medium::Picture)
        return wanted.picture(progress);
    if (medium == Medium::Pages) {
        auto document = wanted.document();
        if (!document)
            return document.error();
        return std::make_shared<const Document>(*std::move(document));
    }
    const auto files = wanted.kit(".", wanted.fileName(), progress);
    if (!files)
        return files.error();
    if (wanted.kind == ExportKind::Tabletop)
        return QImage::fromData(files->value(1).contents);
    QStringList paths;
    for (const BundledFile& file : *files)
        paths += file.path.join('/');
    return paths.join('\n') + "\n\n" + QString::fromUtf8(files->first().contents);
}

void ExportPreview::showContents(const Contents& contents)
{
    if (const auto* error = std::get_if<Error>(&contents)) {
        m_message->setText(error->text());
        setCurrentWidget(m_message);
    } else if (const auto* text = std::get_if<QString>(&contents)) {
        m_text->setPlainText(*text);
        setCurrentWidget(m_text);
    } else {
        setCurrentWidget(m_pages);
        if (const auto* picture = std::get_if<QImage>(&contents))
            m_pages->showPicture(*picture);
        else
            m_pages->showDocument(std::get<std::shared_ptr<const Document>>(contents));
    }
}

} // namespace everzone
