#pragma once

#include "app/gui/workspace/background.h"
#include "app/render/documents/document.h"

#include <QWidget>

class QAction;
class QLabel;
class QScrollArea;

namespace everzone {

/// A document one page at a time, or one picture: whole, or enlarged to the full width. It draws in the background.
class PagePreview : public QWidget {
    Q_OBJECT

public:
    PagePreview();

    /// Stays on the same page if the new document has it.
    void showDocument(std::shared_ptr<const Document> document);
    void showPicture(const QImage& picture);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void turnTo(int page);
    void draw();

    std::shared_ptr<const Document> m_document;
    QImage m_picture;
    int m_page = 0;
    QScrollArea* m_scroller;
    QLabel* m_canvas;
    QLabel* m_position;
    QAction* m_previous;
    QAction* m_next;
    QAction* m_enlarge;
    BackgroundJob m_drawing;
};

} // namespace everzone
