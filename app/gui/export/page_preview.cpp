#include "app/gui/export/page_preview.h"

#include "app/gui/widgets/controls.h"
#include "app/render/documents/stationery.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>
#include <QScrollBar>
#include <QToolButton>

namespace everzone {

PagePreview::PagePreview()
    : m_scroller(new QScrollArea),
      m_canvas(new QLabel),
      m_position(makeLabel({}, TextRole::Muted)),
      m_previous(makeAction(this, "previousPage", tr("Previous page"), "back", Qt::Key_PageUp,
                            [this] { turnTo(m_page - 1); })),
      m_next(
          makeAction(this, "nextPage", tr("Next page"), "forward", Qt::Key_PageDown, [this] { turnTo(m_page + 1); })),
      m_enlarge(makeAction(this, "enlargePreview", tr("Enlarge"), "search", QKeySequence::ZoomIn, [this] { draw(); }))
{
    m_enlarge->setCheckable(true);
    m_position->setObjectName("previewPosition");
    m_canvas->setObjectName("previewPage");
    m_canvas->setAlignment(Qt::AlignCenter);
    m_scroller->setObjectName("preview");
    m_scroller->setAccessibleName(tr("Preview"));
    m_scroller->setWidget(m_canvas);
    m_scroller->setWidgetResizable(true);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    auto* controls = new QHBoxLayout;
    controls->addWidget(makeToolButton(m_previous));
    controls->addWidget(m_position);
    controls->addWidget(makeToolButton(m_next));
    controls->addStretch();
    controls->addWidget(makeToolButton(m_enlarge, true));
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(m_scroller, 1);
    layout->addLayout(controls);
    turnTo(0);
}

void PagePreview::showDocument(std::shared_ptr<const Document> document)
{
    m_document = std::move(document);
    m_picture = {};
    turnTo(m_page);
}

void PagePreview::showPicture(const QImage& picture)
{
    m_document.reset();
    m_picture = picture;
    turnTo(0);
}

void PagePreview::resizeEvent(QResizeEvent* /*event*/)
{
    draw();
}

void PagePreview::turnTo(int page)
{
    const int pages = m_document ? static_cast<int>(m_document->pages.size()) : 0;
    m_page = page < pages ? page : 0;
    m_previous->setEnabled(m_page > 0);
    m_next->setEnabled(m_page + 1 < pages);
    m_position->setText(pages > 0 ? stationery::pageNumber(m_page, pages) : QString());
    draw();
}

void PagePreview::draw()
{
    if (m_document ? m_document->pages.empty() : m_picture.isNull())
        return;
    const QSizeF shape = m_document ? sizeOf(m_document->paper) : m_picture.size();
    const int fullWidth = m_scroller->width() - m_scroller->verticalScrollBar()->sizeHint().width();
    const double width = m_enlarge->isChecked()
                             ? fullWidth * (m_document ? 1 : 2)
                             : shape.scaled(m_scroller->size() - QSize(2, 2), Qt::KeepAspectRatio).width();
    m_scroller->setHorizontalScrollBarPolicy(width > m_scroller->width() ? Qt::ScrollBarAsNeeded
                                                                         : Qt::ScrollBarAlwaysOff);
    const double ratio = devicePixelRatio();
    const int pixels = std::max(1, static_cast<int>(width * ratio));
    m_drawing.start(
        [document = m_document, picture = m_picture, page = m_page, pixels](Progress&) {
            // Small print and card faces come out better when drawn large and then reduced.
            const QImage large = document ? pageImage(*document, page, 2 * pixels) : picture;
            return large.scaledToWidth(pixels, Qt::SmoothTransformation);
        },
        [this, ratio](QImage image) {
            image.setDevicePixelRatio(ratio);
            m_canvas->setPixmap(QPixmap::fromImage(std::move(image)));
        });
}

} // namespace everzone
