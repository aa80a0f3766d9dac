#pragma once

#include "app/gui/workspace/background.h"
#include "app/render/documents/deck_export.h"

#include <QStackedWidget>

class QLabel;
class QPlainTextEdit;

namespace everzone {

class PagePreview;

/// What an export will look like, made in the background; or why there is nothing to export.
class ExportPreview : public QStackedWidget {
    Q_OBJECT

public:
    ExportPreview();

    void showExport(const DeckExport& wanted);

private:
    using Contents = std::variant<Error, QString, QImage, std::shared_ptr<const Document>>;
    static Contents contentsOf(const DeckExport& wanted, Progress& progress);
    void showContents(const Contents& contents);

    PagePreview* m_pages;
    QPlainTextEdit* m_text;
    QLabel* m_message;
    std::optional<ExportKind> m_kind;
    BackgroundJob m_making;
};

} // namespace everzone
