#include "app/gui/decks/panels/rule_row.h"

#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "core/base/fill.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace everzone {

RuleRow::RuleRow(const QString& name)
    : m_mark(new QLabel), m_message(makeParagraph({})), m_show(new QToolButton), m_fixButton(new QToolButton)
{
    m_message->setObjectName("rule-" + name);
    m_message->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    m_message->setWordWrap(true);
    m_show->setObjectName("show-" + name);
    m_show->setIcon(icon("eye", colours().accent));
    m_show->setToolTip(tr("Show these cards in the deck"));
    m_show->setAccessibleName(m_show->toolTip());
    m_show->setStyleSheet("QToolButton { padding: 1px }");
    m_fixButton->setObjectName("fix-" + name);
    m_fixButton->setStyleSheet(
        fill("QToolButton { color: %1; background: %2; padding: 2px 6px } QToolButton:hover { background: %3 }",
             colours().accent.name(), mixed(colours().panel, colours().accent, 0.12).name(),
             mixed(colours().panel, colours().accent, 0.25).name()));

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins(0, 0, 0, 0);
    grid->setHorizontalSpacing(6);
    grid->setVerticalSpacing(3);
    grid->addWidget(m_mark, 0, 0, Qt::AlignTop);
    grid->addWidget(m_message, 0, 1);
    grid->addWidget(m_show, 0, 2, Qt::AlignTop);
    grid->addWidget(m_fixButton, 1, 1, 1, 2, Qt::AlignLeft);
    grid->setColumnStretch(1, 1);

    connect(m_show, &QToolButton::clicked, this, [this] { emit linesWanted(m_lines); });
    // The fix replaces itself as it runs, so it runs from a copy.
    connect(m_fixButton, &QToolButton::clicked, this, [this] {
        if (const std::function<void()> fix = m_fix)
            fix();
    });
}

void RuleRow::setState(const RuleState& state)
{
    m_lines = state.lines;
    m_message->setText(state.message);
    m_show->setVisible(!m_lines.isEmpty());
    setCursor(m_lines.isEmpty() ? Qt::ArrowCursor : Qt::PointingHandCursor);
    if (std::exchange(m_isMet, state.isMet()) != state.isMet()) {
        m_mark->setPixmap((state.isMet() ? icon("check", colours().good) : icon("error", colours().bad)).pixmap(16));
        m_mark->setAccessibleName(state.isMet() ? tr("Rule met") : tr("Problem"));
        setTextRole(m_message, state.isMet() ? TextRole::Muted : TextRole::Body);
    }
}

void RuleRow::setFix(const QString& text, std::function<void()> fix)
{
    constexpr int widest = 220;
    m_fix = std::move(fix);
    m_fixButton->setText(withoutMnemonics(fontMetrics().elidedText(text, Qt::ElideRight, widest)));
    m_fixButton->setVisible(!text.isEmpty());
}

void RuleRow::setFixMenu(const QString& text, const std::function<void(QMenu&)>& fillMenu)
{
    setFix(text, [this, fillMenu] {
        auto* menu = new QMenu(this);
        menu->setObjectName("fix-menu");
        menu->setAttribute(Qt::WA_DeleteOnClose);
        fillMenu(*menu);
        menu->popup(m_fixButton->mapToGlobal(m_fixButton->rect().bottomLeft()));
    });
}

void RuleRow::mouseReleaseEvent(QMouseEvent*)
{
    if (!m_lines.isEmpty())
        emit linesWanted(m_lines);
}

} // namespace everzone
