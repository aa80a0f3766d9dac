#include "app/gui/widgets/controls.h"

#include "app/gui/workspace/theme.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QStyle>
#include <QToolButton>

#include <array>

namespace everzone {

QLabel* makeLabel(const QString& text, TextRole role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    setTextRole(label, role);
    return label;
}

QLabel* makeParagraph(const QString& text, TextRole role)
{
    QLabel* label = makeLabel(text, role);
    label->setWordWrap(true);
    return label;
}

void setTextRole(QLabel* label, TextRole role)
{
    constexpr std::array names{"body", "title", "heading", "muted", "good", "warning", "bad"};
    const QString name = names[static_cast<int>(role)];
    if (label->property("role") == name)
        return;
    label->setProperty("role", name);
    if (label->testAttribute(Qt::WA_WState_Polished)) {
        label->style()->unpolish(label);
        label->style()->polish(label);
    }
}

QPushButton* makeButton(const QString& name, const QString& text, const QString& iconName)
{
    auto* button = new QPushButton(text);
    button->setObjectName(name);
    // Wider than the drawing, which is the only way to keep it off the text.
    button->setIconSize({21, 16});
    if (!iconName.isEmpty())
        button->setIcon(icon(iconName));
    return button;
}

QPushButton* makePrimaryButton(const QString& name, const QString& text, const QString& iconName)
{
    QPushButton* button = makeButton(name, text);
    button->setProperty("role", "primary");
    if (!iconName.isEmpty())
        button->setIcon(icon(iconName, colours().onAccent));
    return button;
}

QAction* makeAction(QWidget* owner, const QString& name, const QString& text, const QString& iconName,
                    const QKeySequence& shortcut, const std::function<void()>& triggered)
{
    auto* action = new QAction(text, owner);
    action->setObjectName(name);
    if (!iconName.isEmpty())
        action->setIcon(icon(iconName));
    if (!shortcut.isEmpty()) {
        action->setShortcut(shortcut);
        action->setToolTip(action->toolTip() + " (" + shortcut.toString(QKeySequence::NativeText) + ')');
    }
    if (triggered)
        QObject::connect(action, &QAction::triggered, owner, [triggered] { triggered(); });
    owner->addAction(action);
    return action;
}

QToolButton* makeToolButton(QAction* action, bool showText)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setObjectName(action->objectName());
    button->setAccessibleName(action->iconText());
    button->setIconSize({18, 18});
    button->setFocusPolicy(Qt::TabFocus);
    button->setToolButtonStyle(showText ? Qt::ToolButtonTextBesideIcon : Qt::ToolButtonIconOnly);
    return button;
}

QToolButton* makeMenuButton(QAction* face, QMenu* menu, bool showText)
{
    QToolButton* button = makeToolButton(face, showText);
    // A menu's own action brings the menu along; set once more, it would open as a submenu of itself.
    if (face != menu->menuAction())
        button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    // The menu takes the mouse, so the button never hears that it has left, and would stay lit.
    QObject::connect(menu, &QMenu::aboutToHide, button, [button] { button->setAttribute(Qt::WA_UnderMouse, false); });
    return button;
}

QToolButton* makeMenuButton(QAction* face, const QList<QAction*>& entries, bool showText)
{
    auto* menu = new QMenu;
    menu->addActions(entries);
    QToolButton* button = makeMenuButton(face, menu, showText);
    menu->setParent(button, menu->windowFlags());
    return button;
}

QPushButton* triggering(QAction* action, QPushButton* button)
{
    button->setToolTip(action->toolTip());
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    button->setEnabled(action->isEnabled());
    return button;
}

QPushButton* makeActionButton(QAction* action, const QString& iconName)
{
    return triggering(action, makePrimaryButton(action->objectName(), action->iconText(), iconName));
}

QToolButton* makeChip(const QString& name, const QString& text, const QString& iconName)
{
    auto* chip = new QToolButton;
    chip->setObjectName(name);
    chip->setProperty("role", "chip");
    chip->setText(text);
    chip->setAccessibleName(text);
    chip->setCheckable(true);
    chip->setFocusPolicy(Qt::TabFocus);
    if (!iconName.isEmpty()) {
        chip->setIcon(icon(iconName));
        chip->setToolButtonStyle(text.isEmpty() ? Qt::ToolButtonIconOnly : Qt::ToolButtonTextBesideIcon);
    }
    return chip;
}

QFrame* makePanel()
{
    auto* panel = new QFrame;
    panel->setProperty("role", "panel");
    return panel;
}

QLabel* makeIconLabel(const QString& iconName, const QColor& colour, int edge)
{
    auto* label = new QLabel;
    label->setPixmap(icon(iconName, colour).pixmap(edge));
    return label;
}

QWidget* makeEmptyState(const QString& iconName, const QString& title, const QString& explanation,
                        const QList<QPushButton*>& buttons)
{
    auto* column = new QWidget;
    column->setMaximumWidth(560);
    auto* lines = new QVBoxLayout(column);
    lines->setSpacing(10);
    lines->addStretch(2);
    for (QLabel* label : {makeIconLabel(iconName, colours().accent, 56), makeParagraph(title, TextRole::Title),
                          makeParagraph(explanation, TextRole::Muted)}) {
        label->setAlignment(Qt::AlignCenter);
        lines->addWidget(label);
    }
    auto* row = new QHBoxLayout;
    row->addStretch();
    for (QPushButton* button : buttons)
        row->addWidget(button);
    row->addStretch();
    lines->addSpacing(6);
    lines->addLayout(row);
    lines->addStretch(3);

    auto* view = new QWidget;
    auto* centred = new QHBoxLayout(view);
    centred->addStretch();
    centred->addWidget(column, 1);
    centred->addStretch();
    return view;
}

QString withoutMnemonics(QString text)
{
    return text.replace('&', "&&");
}

} // namespace everzone
