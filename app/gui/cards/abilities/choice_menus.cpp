#include "app/gui/cards/abilities/choice_menus.h"

#include "app/gui/widgets/controls.h"
#include "core/base/input_limits.h"
#include "core/cards/abilities/ability_ids.h"
#include "core/cards/card_words.h"

#include <QAbstractItemView>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QToolButton>

#include <bit>

namespace everzone::menus {

using namespace engine;

namespace {

/// In the menu of whose cards they are, beside the values of Which.
constexpr int enemyCards = -1;

QList<Entry> zonesFor(ChoiceUse use)
{
    QList<Entry> entries;
    for (const Zone zone : allZones) {
        if (use != ChoiceUse::Seen || zone == Zone::Hand || zone == Zone::FaceDown)
            entries.emplace_back(nameOf(zone), bitOf(zone));
    }
    for (ZoneBits zones = 1; zones <= openZones && use != ChoiceUse::Seen; ++zones) {
        QStringList names;
        for (const Zone zone : zonesIn(zones))
            names << nameOf(zone);
        if (!std::has_single_bit(zones))
            entries.emplace_back(names.join(" / "), zones);
    }
    return entries;
}

} // namespace

ChoiceMenus::ChoiceMenus(const QString& name, ChoiceUse use, Kind kind, const QStringList& types,
                         const Changed& changed)
    : m_use(use), m_cardKind(kind)
{
    setObjectName(name);
    const auto update = [this, changed] {
        offerWhatFits();
        changed();
    };
    m_whose = makeMenu("whose", {}, update);
    m_kind = makeMenu("kind",
                      {{tr("of any kind"), KindWanted::Any},
                       {tr("units"), KindWanted::Unit},
                       {tr("leader"), KindWanted::Leader},
                       {tr("supports"), KindWanted::Support}},
                      changed);
    m_zones = makeMenu("zones", zonesFor(use), update);
    m_zones->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_zones->setMinimumContentsLength(14);
    m_zones->view()->setMinimumWidth(m_zones->view()->sizeHintForColumn(0) + 30);
    m_type = new QComboBox;
    m_type->setObjectName("type");
    m_type->setEditable(true);
    m_type->setInsertPolicy(QComboBox::NoInsert);
    m_type->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_type->setMinimumContentsLength(12);
    m_type->addItems(QStringList{QString()} + types);
    m_type->lineEdit()->setPlaceholderText(tr("of any type"));
    m_type->lineEdit()->setMaxLength(limits::nameLength);
    connect(m_type, &QComboBox::currentTextChanged, this, changed);
    m_more = makeChip("more", tr("Race, terrain, values"));
    connect(m_more, &QToolButton::toggled, this, update);
    m_details = makeDetails(changed);

    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->addWidget(makeRow({m_whose, m_zones, m_kind, m_type, m_more}));
    rows->addWidget(m_details);
    offerWhatFits();
}

QWidget* ChoiceMenus::makeDetails(const Changed& changed)
{
    QList<Entry> races{{tr("of any race"), Race::None}};
    for (const Race race : allRaces)
        races.emplace_back(everzone::nameOf(race), race);
    QList<Entry> terrains{{tr("of any terrain"), 0}};
    for (const Terrain terrain : allTerrains)
        terrains.emplace_back(everzone::nameOf(terrain), terrain);
    m_race = makeMenu("race", races, changed);
    m_terrain = makeMenu("terrain", terrains, changed);
    auto* details = new QWidget;
    auto* grid = new QGridLayout(details);
    grid->setContentsMargins({});
    grid->addWidget(makeRow({m_race, m_terrain}), 0, 0, 1, 4);
    for (const Stat stat : allStats) {
        const int index = static_cast<int>(stat);
        auto* span = m_stats[static_cast<std::size_t>(stat)] = new SpanMenus(idOfTerm(stat), true, changed);
        grid->addWidget(makeLabel(nameOf(stat), TextRole::Muted), 1 + index / 2, index % 2 * 2);
        grid->addWidget(span, 1 + index / 2, index % 2 * 2 + 1);
        grid->setColumnStretch(index % 2 * 2 + 1, 1);
    }
    return details;
}

void ChoiceMenus::setUse(ChoiceUse use)
{
    if (std::exchange(m_use, use) == use)
        return;
    refill(*m_zones, zonesFor(use));
    offerWhatFits();
}

void ChoiceMenus::offerWhatFits()
{
    CardChoice own;
    if (takesZones(m_use))
        own.zones = chosen<ZoneBits>(m_zones);
    QList<Entry> whose;
    if (onlySide(m_use) != Who::Enemy)
        whose.emplace_back(tr("Your cards"), Which::Any);
    if (takesWhich(m_use, own, m_cardKind))
        whose << Entry(tr("Your other cards"), Which::Other) << Entry(tr("This card"), Which::Self);
    if (onlySide(m_use) != Who::Own)
        whose.emplace_back(tr("Enemy cards"), enemyCards);
    refill(*m_whose, whose);
    const bool isFiltered = takesFilters(m_use, own.zones);
    m_zones->setVisible(takesZones(m_use));
    m_kind->setVisible(isFiltered);
    m_type->setVisible(isFiltered);
    m_more->setVisible(isFiltered);
    m_details->setVisible(isFiltered && m_more->isChecked());
}

CardChoice ChoiceMenus::choice() const
{
    CardChoice cards;
    if (chosen<int>(m_whose) == enemyCards)
        cards.who = Who::Enemy;
    else
        cards.which = chosen<Which>(m_whose);
    if (takesZones(m_use))
        cards.zones = chosen<ZoneBits>(m_zones);
    if (!takesFilters(m_use, cards.zones))
        return cards;
    cards.kind = chosen<KindWanted>(m_kind);
    cards.type = m_type->currentText().simplified();
    if (!m_more->isChecked())
        return cards;
    cards.race = chosen<Race>(m_race);
    if (m_terrain->currentIndex() > 0)
        cards.terrain = chosen<Terrain>(m_terrain);
    for (std::size_t stat = 0; stat < m_stats.size(); ++stat)
        cards.stats[stat] = m_stats[stat]->span();
    return cards;
}

} // namespace everzone::menus
