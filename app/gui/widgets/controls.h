#pragma once

#include <QKeySequence>
#include <QString>

#include <functional>

class QAction;
class QColor;
class QFrame;
class QLabel;
class QMenu;
class QPushButton;
class QToolButton;
class QWidget;

namespace everzone {

/// What a label is for; the theme gives each its look.
enum class TextRole { Body, Title, Heading, Muted, Good, Warning, Bad };

QLabel* makeLabel(const QString& text, TextRole role = TextRole::Body);
/// A label that wraps.
QLabel* makeParagraph(const QString& text, TextRole role = TextRole::Body);
void setTextRole(QLabel* label, TextRole role);
QLabel* makeIconLabel(const QString& iconName, const QColor& colour, int edge = 18);

/// `name` is the object name by which tests find the widget or action.
QPushButton* makeButton(const QString& name, const QString& text, const QString& iconName = {});
/// In the accent colour: the one next step of a view.
QPushButton* makePrimaryButton(const QString& name, const QString& text, const QString& iconName = {});

/// An action of `owner`, whose shortcut works while `owner` is visible.
QAction* makeAction(QWidget* owner, const QString& name, const QString& text, const QString& iconName,
                    const QKeySequence& shortcut, const std::function<void()>& triggered);
/// A flat button for the action, with its icon and, if wished, its text.
QToolButton* makeToolButton(QAction* action, bool showText = false);
/// The same for an action that only names a menu, which a click opens.
QToolButton* makeMenuButton(QAction* face, QMenu* menu, bool showText = false);
QToolButton* makeMenuButton(QAction* face, const QList<QAction*>& entries, bool showText = false);
/// Makes the button stand for the action: it triggers it, has its tool tip, and is enabled with it.
QPushButton* triggering(QAction* action, QPushButton* button);
/// The action as the primary button of a view.
QPushButton* makeActionButton(QAction* action, const QString& iconName);
/// A rounded button that stays down, for filters and tabs.
QToolButton* makeChip(const QString& name, const QString& text, const QString& iconName = {});

/// A rounded surface to group widgets on.
QFrame* makePanel();

/// What an empty view shows: an icon, what this place is for, and the buttons that lead on.
QWidget* makeEmptyState(const QString& iconName, const QString& title, const QString& explanation,
                        const QList<QPushButton*>& buttons);

/// A user's text for a menu, tab or button, where "&" would mark a shortcut.
QString withoutMnemonics(QString text);

} // namespace everzone
