#pragma once

#include <QKeySequence>
#include <QList>

#include <functional>

class QAction;
class QPushButton;
class QWidget;

namespace everzone {

/// The Tournament page's actions. Each part of the page adds its own, and says when they make sense.
class EventCommands {
public:
    using Condition = std::function<bool()>;

    /// The actions are `page`'s.
    explicit EventCommands(QWidget* page) : m_page(page) {}

    QAction* add(const QString& name, const QString& text, const QString& iconName, const QKeySequence& shortcut,
                 Condition makesSense, const std::function<void()>& triggered);
    /// A submenu of the actions of those names, where an empty one is a separator. It makes sense if any of them does.
    QAction* addMenu(const QString& name, const QString& text, const QString& iconName, const QStringList& entries);

    /// Null for an empty name.
    QAction* operator[](const QString& name) const;
    QList<QAction*> named(const QStringList& names) const;

    /// It triggers the action or opens the submenu, and is called by its name, with "Button" after an action's.
    QPushButton* button(const QString& name, bool isPrimary = false) const;

    /// Enables those that make sense, and no others.
    void review() const;

private:
    QWidget* m_page;
    QList<std::pair<QAction*, Condition>> m_actions;
};

} // namespace everzone
