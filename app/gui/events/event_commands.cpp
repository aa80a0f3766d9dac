#include "app/gui/events/event_commands.h"

#include "app/gui/widgets/controls.h"

#include <QAction>
#include <QMenu>
#include <QPushButton>

#include <algorithm>

namespace everzone {

QAction* EventCommands::add(const QString& name, const QString& text, const QString& iconName,
                            const QKeySequence& shortcut, Condition makesSense, const std::function<void()>& triggered)
{
    return m_actions.emplace_back(makeAction(m_page, name, text, iconName, shortcut, triggered), std::move(makesSense))
        .first;
}

QAction* EventCommands::addMenu(const QString& name, const QString& text, const QString& iconName,
                                const QStringList& entries)
{
    auto* menu = new QMenu(m_page);
    for (QAction* entry : named(entries)) {
        if (entry)
            menu->addAction(entry);
        else
            menu->addSeparator();
    }
    const auto hasEnabledEntry = [menu] {
        return std::ranges::any_of(menu->actions(),
                                   [](const QAction* entry) { return entry->isEnabled() && !entry->isSeparator(); });
    };
    QAction* face = add(name, text, iconName, {}, hasEnabledEntry, {});
    face->setMenu(menu);
    return face;
}

QAction* EventCommands::operator[](const QString& name) const
{
    return name.isEmpty() ? nullptr : m_page->findChild<QAction*>(name, Qt::FindDirectChildrenOnly);
}

QList<QAction*> EventCommands::named(const QStringList& names) const
{
    QList<QAction*> actions;
    for (const QString& name : names)
        actions += (*this)[name];
    return actions;
}

QPushButton* EventCommands::button(const QString& name, bool isPrimary) const
{
    QAction* action = (*this)[name];
    QMenu* menu = action->menu();
    QPushButton* button = (isPrimary ? makePrimaryButton : makeButton)(menu ? name : name + "Button", {}, {});
    if (menu)
        button->setMenu(menu);
    const auto follow = [=] {
        button->setText(menu ? action->text() + "  " : action->text());
        button->setToolTip(action->toolTip());
        if (!isPrimary)
            button->setIcon(action->icon());
    };
    follow();
    QObject::connect(action, &QAction::changed, button, follow);
    return triggering(action, button);
}

void EventCommands::review() const
{
    for (const auto& [action, makesSense] : m_actions)
        action->setEnabled(makesSense());
}

} // namespace everzone
