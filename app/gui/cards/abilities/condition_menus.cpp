#include "app/gui/cards/abilities/condition_menus.h"

#include "app/gui/widgets/controls.h"
#include "core/cards/card_words.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QPushButton>

namespace everzone::menus {

using About = Condition::About;

ConditionMenus::ConditionMenus(Kind kind, const QStringList& types, const Changed& changed,
                               const std::function<void(ConditionMenus*)>& remove)
    : m_span(new SpanMenus("conditionSpan", false, changed)),
      m_cards(new ChoiceMenus("conditionCards", ChoiceUse::Counted, kind, types, changed))
{
    m_about = makeMenu("conditionAbout",
                       {{tr("The terrain is"), About::Terrain},
                        {tr("The turn is"), About::Turn},
                        {tr("Your command points are"), About::Points},
                        {tr("The number of cards is"), About::Cards}},
                       [this, changed] {
                           showWhatFits();
                           changed();
                       });
    QList<QWidget*> row{m_about};
    for (const Terrain terrain : allTerrains) {
        auto* box = m_terrains.emplace_back(new QCheckBox(everzone::nameOf(terrain)));
        box->setObjectName(idOf(terrain));
        connect(box, &QCheckBox::clicked, this, changed);
        row << box;
    }
    QPushButton* removeButton = makeButton("removeCondition", {}, "delete");
    removeButton->setAccessibleName(tr("Remove the condition"));
    removeButton->setToolTip(removeButton->accessibleName());
    removeButton->setAutoDefault(false);
    connect(removeButton, &QPushButton::clicked, this, [this, remove] { remove(this); });
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->addWidget(makeRow(row << m_span << removeButton));
    rows->addWidget(m_cards);
    showWhatFits();
}

void ConditionMenus::showWhatFits()
{
    const auto about = chosen<About>(m_about);
    for (QCheckBox* box : std::as_const(m_terrains))
        box->setVisible(about == About::Terrain);
    m_span->setVisible(about != About::Terrain);
    m_cards->setVisible(about == About::Cards);
}

Condition ConditionMenus::condition() const
{
    Condition made;
    made.about = chosen<About>(m_about);
    if (made.about == About::Terrain) {
        for (std::size_t index = 0; index < allTerrains.size(); ++index)
            made.terrains.setFlag(allTerrains[index], m_terrains[static_cast<qsizetype>(index)]->isChecked());
    } else {
        made.span = *m_span->span();
    }
    if (made.about == About::Cards)
        made.cards = m_cards->choice();
    return made;
}

} // namespace everzone::menus
