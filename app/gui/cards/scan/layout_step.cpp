#include "app/gui/cards/scan/layout_step.h"

#include "app/gui/cards/parts/field_choices.h"
#include "app/gui/cards/scan/zone_view.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/cards/card_words.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>

namespace everzone {

LayoutStep::LayoutStep(ScanDesk& desk)
    : m_desk(desk),
      m_view(new ZoneView(ZoneView::Purpose::Mark)),
      m_kind(makeChoiceBox(Field::Kind, desk.workspace().catalogue())),
      m_language(new QComboBox),
      m_zones(new QTreeWidget),
      m_prompt(makeParagraph({}, TextRole::Title))
{
    m_view->setObjectName("layoutCard");
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins({});
    columns->setSpacing(16);
    columns->addWidget(m_view, 1);
    columns->addLayout(makeSidePanel(), 1);

    connect(m_view, &ZoneView::drawn, this, &LayoutStep::mark);
    connect(m_view, &ZoneView::picked, this, [this](scan::Zone zone) {
        m_zones->setCurrentItem(m_zones->topLevelItem(int(scan::zonesOf(kind()).indexOf(zone))));
    });
    connect(m_kind, &QComboBox::activated, this, &LayoutStep::listZones);
    connect(m_language, &QComboBox::activated, this, [this] {
        m_desk.session().printedIn = Language(m_language->currentData().toInt());
        m_desk.commit();
        showZones();
    });
    connect(m_zones, &QTreeWidget::currentItemChanged, this, &LayoutStep::showZones);
    connect(&desk, &ScanDesk::cardRead, this, [this] {
        if (isVisible())
            showZones();
    });
}

QLayout* LayoutStep::makeSidePanel()
{
    m_prompt->setObjectName("layoutPrompt");
    m_kind->setObjectName("layoutKind");
    m_language->setObjectName("printedIn");
    m_language->addItem(tr("Italian"), int(Language::Italian));
    m_language->addItem(tr("English"), int(Language::English));
    m_zones->setObjectName("layoutZones");
    m_zones->setHeaderLabels({tr("Value"), tr("Read on this card")});
    m_zones->setRootIsDecorated(false);
    m_zones->setUniformRowHeights(true);
    m_zones->setAllColumnsShowFocus(true);
    m_zones->header()->resizeSection(0, 140);
    auto* choices = new QHBoxLayout;
    choices->addWidget(makeLabel(tr("Kind of card")));
    choices->addWidget(m_kind, 1);
    choices->addSpacing(10);
    choices->addWidget(makeLabel(tr("Printed in")));
    choices->addWidget(m_language, 1);

    auto* buttons = new QHBoxLayout;
    const auto addButton = [&](const QString& name, const QString& text, const QString& iconName,
                               const QKeySequence& key, const std::function<void()>& act) {
        buttons->addWidget(
            triggering(makeAction(this, name, text, iconName, key, act), makeButton(name + "Button", text, iconName)));
    };
    addButton("skipZone", tr("Not on these cards"), "close", QKeySequence::Delete, [this] { mark({}); });
    buttons->addStretch();
    addButton("previousSample", tr("Previous card"), "back", Qt::Key_PageUp, [this] { stepSample(-1); });
    addButton("nextSample", tr("Next card"), "forward", Qt::Key_PageDown, [this] { stepSample(1); });

    auto* rows = new QVBoxLayout;
    rows->setSpacing(10);
    rows->addWidget(m_prompt);
    rows->addWidget(
        makeParagraph(tr("Do this once for each kind of card: the library remembers it. Leave room for the "
                         "longest name and for two digits. To redo a box, choose its value and drag again."),
                      TextRole::Muted));
    rows->addLayout(choices);
    rows->addWidget(m_zones, 1);
    rows->addLayout(buttons);
    return rows;
}

void LayoutStep::arrive(Kind kind)
{
    choose(*m_kind, idOf(kind));
    m_language->setCurrentIndex(m_language->findData(int(m_desk.session().printedIn)));
    m_sample = m_desk.session().current;
    m_view->setPicture(m_desk.pictureOf(m_sample));
    listZones();
    m_zones->setFocus();
}

Kind LayoutStep::kind() const
{
    return kindFromId(chosenText(*m_kind)).value_or(Kind::Unit);
}

scan::Zone LayoutStep::currentZone() const
{
    return scan::zonesOf(kind()).value(m_zones->currentIndex().row(), scan::Zone::Name);
}

void LayoutStep::stepSample(int step)
{
    const auto count = int(m_desk.session().cards.size());
    m_sample = (m_sample + count + step) % count;
    m_view->setPicture(m_desk.pictureOf(m_sample));
    showZones();
}

void LayoutStep::listZones()
{
    m_zones->clear();
    for (const scan::Zone zone : scan::zonesOf(kind()))
        m_zones->addTopLevelItem(new QTreeWidgetItem({nameOf(zone)}));
    m_zones->topLevelItem(0)->setSizeHint(0, {0, 26});
    m_zones->setCurrentItem(m_zones->topLevelItem(0));
}

void LayoutStep::mark(const std::optional<QRectF>& box)
{
    scan::Layout layout = scan::layoutFor(m_desk.layouts(), kind());
    if (!m_zones->currentItem())
        return;
    if (box)
        layout[currentZone()] = *box;
    else
        layout.remove(currentZone());
    m_desk.setLayout(kind(), layout);
    // After the last value none is chosen, so that a stray drag spoils nothing.
    m_zones->setCurrentItem(m_zones->itemBelow(m_zones->currentItem()));
}

void LayoutStep::showZones()
{
    const scan::Layout layout = scan::layoutFor(m_desk.layouts(), kind());
    const QList<scan::Zone> zones = scan::zonesOf(kind());
    if (m_zones->topLevelItemCount() != zones.size())
        return;
    for (int row = 0; row < zones.size(); ++row) {
        const bool isMarked = layout.contains(zones[row]);
        QTreeWidgetItem* item = m_zones->topLevelItem(row);
        item->setIcon(0, isMarked ? icon("check", colours().good) : icon("remove", colours().mutedText));
        item->setText(1, isMarked ? "…" : "");
    }
    // Each zone is read by itself, so that a new box doesn't make the others wait. The last one asked for is read
    // first.
    for (auto row = int(zones.size()) - 1; row >= 0; --row) {
        const scan::Zone zone = zones[row];
        if (const auto reading =
                layout.contains(zone) ? m_desk.readingOf(m_sample, {{zone, layout[zone]}}) : std::nullopt) {
            const QString text = reading->value(zone).text.simplified();
            m_zones->topLevelItem(row)->setText(1, text.isEmpty() ? tr("(nothing)") : text);
        }
    }
    const bool isMarking = m_zones->currentItem() != nullptr;
    m_view->setZones(layout, isMarking ? std::optional(currentZone()) : std::nullopt);
    m_prompt->setText(isMarking ? fill(tr("%1: drag a box round it"), nameOf(currentZone()))
                                : tr("Done. Try it on another card, or go on."));
}

} // namespace everzone
