#include "app/gui/cards/abilities/ability_menus_dialog.h"

#include "app/gui/widgets/controls.h"
#include "core/cards/abilities/ability_ids.h"
#include "core/cards/abilities/ability_rules.h"
#include "core/cards/abilities/ability_warnings.h"
#include "core/cards/sentences/sentences.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QSpinBox>

namespace everzone {

using namespace engine;
using namespace menus;

namespace {

QList<Entry> destinationsFrom(ZoneBits zones)
{
    const QList<Entry> all{{AbilityMenusDialog::tr("to the fallen pile (destroy)"), Zone::Fallen},
                           {AbilityMenusDialog::tr("to the retreat pile (discard)"), Zone::Retreat},
                           {AbilityMenusDialog::tr("to hand"), Zone::Hand},
                           {AbilityMenusDialog::tr("to the table, inactive"), Zone::Inactive},
                           {AbilityMenusDialog::tr("to the table, face down"), Zone::FaceDown}};
    QList<Entry> entries = all;
    entries.removeIf([&](const Entry& entry) { return (zones & bitOf(static_cast<Zone>(entry.value))) != 0; });
    return entries;
}

} // namespace

AbilityMenusDialog::AbilityMenusDialog(Kind kind, QStringList types, QWidget* parent)
    : QDialog(parent),
      m_kind(kind),
      m_types(std::move(types)),
      m_changed([this] { refresh(); }),
      m_form(new QFormLayout),
      m_sentence(makeParagraph({}, TextRole::Heading)),
      m_note(makeParagraph({})),
      m_add(makePrimaryButton("addAbility", tr("&Add the ability")))
{
    setObjectName("abilityMenusDialog");
    setWindowTitle(tr("Put an ability together"));
    m_sentence->setObjectName("menusSentence");
    m_note->setObjectName("menusNote");
    auto* page = new QWidget;
    page->setLayout(m_form);
    m_form->setContentsMargins({});
    m_form->setSpacing(10);
    m_form->setLabelAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    addTrigger();
    addEffect();
    addOffer();
    auto* scroller = new QScrollArea;
    scroller->setWidget(page);
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);

    QPushButton* cancel = makeButton("cancelAbility", tr("Cancel"));
    cancel->setAutoDefault(false);
    m_add->setDefault(true);
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_add, &QPushButton::clicked, this, &QDialog::accept);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_note, 1);
    buttons->addWidget(cancel);
    buttons->addWidget(m_add);
    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins(18, 16, 18, 14);
    rows->setSpacing(12);
    QFrame* panel = makePanel();
    auto* inPanel = new QVBoxLayout(panel);
    inPanel->addWidget(m_sentence);
    // Room for two lines, so that the menus stay put as the sentence grows.
    m_sentence->setMinimumHeight(2 * m_sentence->fontMetrics().lineSpacing() + 4);
    rows->addWidget(panel);
    rows->addWidget(scroller, 1);
    rows->addLayout(buttons);
    resize(940, 600);
    refresh();
}

void AbilityMenusDialog::addRow(const QString& label, QWidget* row, AbilityPart part)
{
    m_form->addRow(label, row);
    m_rows.emplace_back(row, part);
}

ChoiceMenus* AbilityMenusDialog::makeChoice(const QString& name, ChoiceUse use)
{
    return new ChoiceMenus(name, use, m_kind, m_types, m_changed);
}

void AbilityMenusDialog::addTrigger()
{
    QList<Entry> triggers;
    for (const TriggerShape& trigger : allTriggers()) {
        if (canHaveTrigger(m_kind, trigger.when))
            triggers.emplace_back(menus::nameOf(trigger.when), trigger.when);
    }
    m_when = makeMenu("when", triggers, m_changed);
    m_form->addRow(tr("When"), makeRow({m_when}));
    addRow(tr("One of"), m_of = makeChoice("of", ChoiceUse::Watched), AbilityPart::Of);

    auto* conditions = new QVBoxLayout;
    QPushButton* add = makeButton("addCondition", tr("Add a condition"), "add");
    add->setAutoDefault(false);
    conditions->addWidget(add, 0, Qt::AlignLeft);
    m_form->addRow(tr("Only if"), conditions);
    connect(add, &QPushButton::clicked, this, [this, conditions] {
        m_conditions << new ConditionMenus(m_kind, m_types, m_changed, [this](ConditionMenus* removed) {
            m_conditions.removeOne(removed);
            removed->deleteLater();
            refresh();
        });
        conditions->insertWidget(conditions->count() - 1, m_conditions.last());
        refresh();
    });
}

void AbilityMenusDialog::addEffect()
{
    m_effect = makeMenu("effect", {}, m_changed);
    m_who = makeMenu("who", {{tr("for you"), Who::Own}, {tr("for each enemy"), Who::Enemy}}, m_changed);
    m_form->addRow(tr("Effect"), makeRow({m_effect, m_who}));
    addRow(tr("Cards"), m_cards = makeChoice("cards", ChoiceUse::Anywhere), AbilityPart::Cards);
    m_amount = makeNumber("amount", -maxAbilityAmount, maxAbilityAmount, 1, m_changed);
    addRow(tr("How much"), makeRow({m_amount}), AbilityPart::Amount);
    QList<QWidget*> values;
    for (std::size_t index = 0; index < m_values.size(); ++index) {
        const Stat stat = allStats[index + 1];
        m_values[index] =
            makeNumber(idOfTerm(stat) + "Change", -maxAbilityAmount, maxAbilityAmount, index == 0 ? 1 : 0, m_changed);
        values << makeLabel(menus::nameOf(stat), TextRole::Muted) << m_values[index];
    }
    addRow(tr("How much"), makeRow(values), AbilityPart::Values);
    m_hasPer = new QCheckBox(tr("Once for each of some cards"));
    m_hasPer->setObjectName("hasPer");
    connect(m_hasPer, &QCheckBox::clicked, this, m_changed);
    addRow({}, m_hasPer, AbilityPart::Per);
    m_form->addRow(tr("For each of"), m_per = makeChoice("per", ChoiceUse::Counted));
    addRow(tr("Until"), makeRow({m_until = makeMenu("until", {}, m_changed)}), AbilityPart::Until);
    m_bans = makeMenu("bans", {{tr("surrendering"), 0}, {tr("playing supports"), 1}, {tr("both"), 2}}, m_changed);
    addRow(tr("What"), makeRow({m_bans}), AbilityPart::Bans);
    addMovement();
}

void AbilityMenusDialog::addMovement()
{
    m_count = makeNumber("count", allCards, maxAbilityAmount, 1, m_changed);
    m_count->setSpecialValueText(tr("all of them"));
    m_pick = makeMenu("pick",
                      {{tr("by choice"), Pick::Choice},
                       {tr("with the highest"), Pick::Highest},
                       {tr("with the lowest"), Pick::Lowest}},
                      m_changed);
    QList<Entry> stats;
    for (const Stat stat : allStats)
        stats.emplace_back(menus::nameOf(stat), stat);
    m_pickBy = makeMenu("pickBy", stats, m_changed);
    m_top = makeNumber("top", 0, maxTopCards, 0, m_changed);
    m_top->setSpecialValueText(tr("from the whole deck"));
    m_top->setPrefix(tr("from the top") + u' ');
    addRow(tr("How many"), makeRow({m_count, m_pick, m_pickBy, m_top}), AbilityPart::Movement);
    addRow(tr("Where to"), makeRow({m_to = makeMenu("to", {}, m_changed)}), AbilityPart::Movement);
}

void AbilityMenusDialog::addOffer()
{
    m_offer = makeMenu("offer",
                       {{tr("No, it just happens"), Offer::Always},
                        {tr("Yes, for free"), Offer::May},
                        {tr("Yes, by paying command points"), Offer::PayPoints},
                        {tr("Yes, by giving up cards"), Offer::PayCards}},
                       m_changed);
    m_payCount = makeNumber("payCount", 1, maxAbilityAmount, 1, m_changed);
    m_payTo = makeMenu("payTo", {}, m_changed);
    addRow(tr("Optional"), makeRow({m_offer, m_payCount, m_payTo}), AbilityPart::May);
    m_form->addRow(tr("Pay with"), m_payCards = makeChoice("payCards", ChoiceUse::Paid));
}

void AbilityMenusDialog::showWhatFits()
{
    const auto when = chosen<When>(m_when);
    QList<Entry> effects;
    for (const EffectShape& effect : allEffects()) {
        if (goTogether(when, effect.effect))
            effects.emplace_back(menus::nameOf(effect.effect), effect.effect);
    }
    refill(*m_effect, effects);
    const EffectShape& shape = shapeOf(chosen<Effect>(m_effect));
    const AbilityParts parts = partsOf(when, shape.effect);
    const QList<Entry> ends{{tr("the end of the turn"), Until::Turn}, {tr("the end of the battle"), Until::Battle}};
    refill(*m_until, ends.mid(shapeOf(when).canLastATurn ? 0 : 1));
    m_cards->setUse(shape.cardsUse);
    refill(*m_to, destinationsFrom(m_cards->choice().zones));
    refill(*m_payTo, destinationsFrom(m_payCards->choice().zones));
    const QSignalBlocker quiet(m_amount);
    m_amount->setMinimum(shape.leastAmount);

    for (const auto& [row, part] : std::as_const(m_rows))
        m_form->setRowVisible(row, parts.testFlag(part));
    const Offer offer = parts.testFlag(AbilityPart::May) ? chosen<Offer>(m_offer) : Offer::Always;
    m_form->setRowVisible(m_per, parts.testFlag(AbilityPart::Per) && m_hasPer->isChecked());
    m_form->setRowVisible(m_payCards, offer == Offer::PayCards);
    m_who->setVisible(parts.testFlag(AbilityPart::Who));
    m_pickBy->setVisible(chosen<Pick>(m_pick) != Pick::Choice);
    m_top->setVisible(m_cards->choice().zones == bitOf(Zone::Deck));
    m_payCount->setVisible(offer >= Offer::PayPoints);
    m_payTo->setVisible(offer == Offer::PayCards);
}

Ability AbilityMenusDialog::ability() const
{
    Ability made;
    made.when = chosen<When>(m_when);
    made.of = m_of->choice();
    for (const ConditionMenus* condition : m_conditions)
        made.conditions << condition->condition();
    const auto offer = chosen<Offer>(m_offer);
    made.may = offer != Offer::Always;
    if (offer == Offer::PayPoints)
        made.pay = Payment{.points = m_payCount->value()};
    if (offer == Offer::PayCards)
        made.pay = Payment{0, m_payCards->choice(), chosen<Zone>(m_payTo), m_payCount->value()};
    made.effect = chosen<Effect>(m_effect);
    made.who = chosen<Who>(m_who);
    made.amount = m_amount->value();
    made.attack = m_values[0]->value();
    made.defence = m_values[1]->value();
    made.range = m_values[2]->value();
    if (m_hasPer->isChecked())
        made.per = m_per->choice();
    made.until = chosen<Until>(m_until);
    made.bans = {chosen<int>(m_bans) != 1, chosen<int>(m_bans) != 0};
    made.cards = m_cards->choice();
    made.to = chosen<Zone>(m_to);
    made.count = m_count->value();
    made.pick = chosen<Pick>(m_pick);
    made.pickBy = chosen<Stat>(m_pickBy);
    made.top = made.cards.zones == bitOf(Zone::Deck) ? m_top->value() : 0;
    return withoutStrayParts(made);
}

void AbilityMenusDialog::refresh()
{
    showWhatFits();
    const Ability made = ability();
    const auto fault = faultOf(made, m_kind);
    m_sentence->setText(fault ? "…" : sentenceOf(made));
    m_note->setText(fault ? fault->message : warningsOf(made, m_kind).join(u' '));
    setTextRole(m_note, fault ? TextRole::Bad : TextRole::Warning);
    m_add->setEnabled(!fault);
}

} // namespace everzone
