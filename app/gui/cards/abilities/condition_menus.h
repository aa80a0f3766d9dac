#pragma once

#include "app/gui/cards/abilities/choice_menus.h"

class QCheckBox;

namespace everzone::menus {

/// One condition, with a button that removes it.
class ConditionMenus : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ConditionMenus)

public:
    ConditionMenus(Kind kind, const QStringList& types, const Changed& changed,
                   const std::function<void(ConditionMenus*)>& remove);

    Condition condition() const;

private:
    void showWhatFits();

    QComboBox* m_about = nullptr;
    QList<QCheckBox*> m_terrains;
    SpanMenus* m_span;
    ChoiceMenus* m_cards;
};

} // namespace everzone::menus
