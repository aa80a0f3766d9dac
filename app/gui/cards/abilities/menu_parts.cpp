#include "app/gui/cards/abilities/menu_parts.h"

#include "core/cards/abilities/ability_shape.h"
#include "core/cards/card_field.h"

#include <QBoxLayout>
#include <QSpinBox>

namespace everzone::menus {

using namespace engine;

namespace {

struct AbilityTerms {
    Q_DECLARE_TR_FUNCTIONS(AbilityTerms)
};

} // namespace

QComboBox* makeMenu(const QString& name, const QList<Entry>& entries, const Changed& changed)
{
    auto* menu = new QComboBox;
    menu->setObjectName(name);
    menu->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    menu->setMaxVisibleItems(20);
    refill(*menu, entries);
    QObject::connect(menu, &QComboBox::currentIndexChanged, menu, changed);
    return menu;
}

void refill(QComboBox& menu, const QList<Entry>& entries)
{
    const QSignalBlocker quiet(menu);
    const QVariant kept = menu.currentData();
    menu.clear();
    for (const Entry& entry : entries)
        menu.addItem(entry.text, entry.value);
    menu.setCurrentIndex(std::max(0, menu.findData(kept)));
}

QSpinBox* makeNumber(const QString& name, int least, int most, int value, const Changed& changed)
{
    auto* number = new QSpinBox;
    number->setObjectName(name);
    number->setRange(least, most);
    number->setValue(value);
    QObject::connect(number, &QSpinBox::valueChanged, number, changed);
    return number;
}

QWidget* makeRow(const QList<QWidget*>& widgets)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(6);
    for (QWidget* widget : widgets)
        layout->addWidget(widget);
    layout->addStretch();
    return row;
}

QString nameOf(When when)
{
    const QStringList names{AbilityTerms::tr("All the time"),
                            AbilityTerms::tr("At the start of the battle"),
                            AbilityTerms::tr("When this card enters play"),
                            AbilityTerms::tr("Each turn"),
                            AbilityTerms::tr("When your army hits"),
                            AbilityTerms::tr("When your army withstands a strike"),
                            AbilityTerms::tr("When this card falls"),
                            AbilityTerms::tr("When another card enters play"),
                            AbilityTerms::tr("When another card falls")};
    return names[static_cast<int>(when)];
}

QString nameOf(Effect effect)
{
    const QStringList names{AbilityTerms::tr("Change attack, defence or range"),
                            AbilityTerms::tr("Take less damage"),
                            AbilityTerms::tr("Change the resources"),
                            AbilityTerms::tr("Change what units cost"),
                            AbilityTerms::tr("Fight on any terrain"),
                            AbilityTerms::tr("Change the command points"),
                            AbilityTerms::tr("Draw cards"),
                            AbilityTerms::tr("Destroy, discard or move cards"),
                            AbilityTerms::tr("Protect from enemy abilities"),
                            AbilityTerms::tr("Survive the first fall"),
                            AbilityTerms::tr("Forbid"),
                            AbilityTerms::tr("Take abilities away"),
                            AbilityTerms::tr("Look at hidden cards")};
    return names[static_cast<int>(effect)];
}

QString nameOf(Zone zone)
{
    const QStringList names{AbilityTerms::tr("active"),           AbilityTerms::tr("inactive"),
                            AbilityTerms::tr("supports in play"), AbilityTerms::tr("in the fallen pile"),
                            AbilityTerms::tr("in hand"),          AbilityTerms::tr("face down"),
                            AbilityTerms::tr("in the deck"),      AbilityTerms::tr("in the retreat pile")};
    return names[static_cast<int>(zone)];
}

QString nameOf(Stat stat)
{
    constexpr std::array fields{Field::Resources, Field::Attack, Field::Defence, Field::Range};
    return everzone::nameOf(fields[static_cast<std::size_t>(stat)]);
}

SpanMenus::SpanMenus(const QString& name, bool canBeAny, const Changed& changed)
    : m_comparison(nullptr),
      m_first(makeNumber(name + "First", -openSpanEnd, openSpanEnd, 1, changed)),
      m_second(makeNumber(name + "Second", -openSpanEnd, openSpanEnd, 3, changed))
{
    using enum Comparison;
    const QList<Entry> comparisons{{tr("any"), Any},
                                   {tr("at least"), AtLeast},
                                   {tr("at most"), AtMost},
                                   {tr("exactly"), Exactly},
                                   {tr("between"), Between}};
    m_comparison = makeMenu(name, comparisons.mid(canBeAny ? 0 : 1), [this, changed] {
        showNumbers();
        changed();
    });
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Preferred);
    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins({});
    layout->addWidget(makeRow({m_comparison, m_first, m_second}));
    showNumbers();
}

void SpanMenus::showNumbers()
{
    m_first->setVisible(chosen<Comparison>(m_comparison) != Comparison::Any);
    m_second->setVisible(chosen<Comparison>(m_comparison) == Comparison::Between);
}

std::optional<Span> SpanMenus::span() const
{
    const int first = m_first->value();
    switch (chosen<Comparison>(m_comparison)) {
    case Comparison::Any:
        break;
    case Comparison::AtLeast:
        return spanFrom(first);
    case Comparison::AtMost:
        return spanUpTo(first);
    case Comparison::Exactly:
        return Span{first, first};
    case Comparison::Between:
        return Span{first, m_second->value()};
    }
    return std::nullopt;
}

} // namespace everzone::menus
