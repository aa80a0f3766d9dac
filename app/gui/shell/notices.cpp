#include "app/gui/shell/notices.h"

#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "core/base/fill.h"
#include "database/errors.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace everzone {
namespace {

/// A banner must leave room for the page.
QString shortened(const QString& text)
{
    constexpr int maxLines = 5;
    constexpr int maxLength = 700;
    const QString start = text.section('\n', 0, maxLines - 1).left(maxLength);
    return start == text ? text : start + u'…';
}

} // namespace

ErrorBanner::ErrorBanner()
    : m_text(makeParagraph({})),
      m_restore(makeButton("bannerRestore", tr("Restore a backup…"), "history")),
      m_dismiss(makeButton("dismissError", {}))
{
    setObjectName("errorBanner");
    m_text->setObjectName("errorText");
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse);
    m_text->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 8, 14, 8);
    row->addWidget(makeIconLabel("error", colours().bad, 22));
    row->addWidget(m_text, 1);
    row->addWidget(m_restore);
    row->addWidget(m_dismiss);
    connect(m_dismiss, &QPushButton::clicked, this, [this] {
        m_unread.removeLast();
        showLatest();
    });
    connect(m_restore, &QPushButton::clicked, this, &ErrorBanner::restoreWanted);
    hide();
}

void ErrorBanner::showError(const Error& error)
{
    m_unread.removeAll(error);
    m_unread.append(error);
    showLatest();
}

void ErrorBanner::withdraw(const Error& error)
{
    m_unread.removeAll(error);
    showLatest();
}

void ErrorBanner::showLatest()
{
    setVisible(!m_unread.isEmpty());
    if (m_unread.isEmpty())
        return;
    m_text->setText(shortened(m_unread.last().text()));
    m_restore->setVisible(isBadLibraryFile(m_unread.last()));
    m_dismiss->setText(m_unread.size() > 1 ? fill(tr("Next (%1)"), m_unread.size() - 1) : tr("Close"));
}

WaitingSign::WaitingSign() : m_text(makeParagraph({}))
{
    constexpr int delayMilliseconds = 600;
    setObjectName("waitingSign");
    setToolTip(tr("The library is busy with a backup or another program. Carry on: your changes will be saved as soon "
                  "as it is free."));
    m_text->setObjectName("waitingText");
    m_text->setAlignment(Qt::AlignCenter);
    auto* lines = new QVBoxLayout(this);
    lines->setContentsMargins({});
    lines->addWidget(makeIconLabel("save", colours().accent, 22), 0, Qt::AlignHCenter);
    lines->addWidget(m_text);
    m_delay.setSingleShot(true);
    m_delay.setInterval(delayMilliseconds);
    connect(&m_delay, &QTimer::timeout, this, [this] {
        show();
        emit appeared(toolTip());
    });
    hide();
}

void WaitingSign::showCount(int count)
{
    m_text->setText(fill(tr("To save: %1"), count));
    if (count == 0) {
        m_delay.stop();
        hide();
    } else if (isHidden() && !m_delay.isActive()) {
        m_delay.start();
    }
}

Toast::Toast(QWidget* parent)
    : QFrame(parent), m_text(makeLabel({})), m_undo(makeButton("toastUndo", tr("Undo"), "undo"))
{
    setObjectName("toast");
    m_text->setObjectName("toastText");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(14, 8, 14, 8);
    row->setSpacing(10);
    row->addWidget(makeIconLabel("check", colours().accent));
    row->addWidget(m_text, 1);
    row->addWidget(m_undo);
    connect(m_undo, &QPushButton::clicked, this, &Toast::undoWanted);
    m_life.setSingleShot(true);
    connect(&m_life, &QTimer::timeout, this, &QWidget::hide);
    hide();
}

void Toast::showMessage(const QString& message, bool offerUndo)
{
    constexpr int widest = 620;
    m_text->setText(shortened(message));
    const int needed = m_text->fontMetrics().size(0, m_text->text()).width() + 4;
    m_text->setWordWrap(needed > widest);
    m_text->setFixedWidth(std::min(needed, widest));
    m_undo->setVisible(offerUndo);
    // With nothing to click, it must not stand between the user and the page.
    setAttribute(Qt::WA_TransparentForMouseEvents, !offerUndo);
    adjustSize();
    // Clear of what pages keep along their foot: the live line, the table's prompt.
    constexpr int aboveTheFoot = 72;
    move((parentWidget()->width() - width()) / 2, parentWidget()->height() - height() - aboveTheFoot);
    show();
    raise();
    m_life.start(static_cast<int>((offerUndo ? 6000 : 2500) + 30 * m_text->text().size()));
}

void Toast::withdrawUndo()
{
    if (!m_undo->isHidden())
        hide();
}

} // namespace everzone
