#pragma once

#include "app/gui/cards/abilities/menu_parts.h"
#include "core/cards/abilities/ability_shape.h"

class QToolButton;

namespace everzone::menus {

/// The menus for a choice of cards. They offer only what the choice's use allows.
class ChoiceMenus : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(ChoiceMenus)

public:
    ChoiceMenus(const QString& name, ChoiceUse use, Kind kind, const QStringList& types, const Changed& changed);

    void setUse(ChoiceUse use);
    CardChoice choice() const;

private:
    QWidget* makeDetails(const Changed& changed);
    void offerWhatFits();

    ChoiceUse m_use;
    Kind m_cardKind;
    QComboBox* m_whose = nullptr;
    QComboBox* m_kind = nullptr;
    QComboBox* m_zones = nullptr;
    QComboBox* m_type = nullptr;
    QToolButton* m_more = nullptr;
    QWidget* m_details = nullptr;
    QComboBox* m_race = nullptr;
    QComboBox* m_terrain = nullptr;
    std::array<SpanMenus*, engine::statCount> m_stats{};
};

} // namespace everzone::menus
