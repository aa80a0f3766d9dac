#pragma once

#include "core/decks/legality.h"

#include <QWidget>

#include <functional>

class QLabel;
class QMenu;
class QToolButton;

namespace everzone {

/// One rule's state, with a button that leads to the cards at fault and one that fixes them.
class RuleRow : public QWidget {
    Q_OBJECT

public:
    /// Its parts are named "rule-NAME", "show-NAME" and "fix-NAME".
    explicit RuleRow(const QString& name);

    void setState(const RuleState& state);
    /// With an empty text there is no button.
    void setFix(const QString& text, std::function<void()> fix = {});
    /// The button opens a menu, which is filled only then.
    void setFixMenu(const QString& text, const std::function<void(QMenu&)>& fillMenu);

signals:
    void linesWanted(const everzone::DeckLines& lines);

protected:
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    QLabel* m_mark;
    QLabel* m_message;
    QToolButton* m_show;
    QToolButton* m_fixButton;
    std::optional<bool> m_isMet;
    DeckLines m_lines;
    std::function<void()> m_fix;
};

} // namespace everzone
