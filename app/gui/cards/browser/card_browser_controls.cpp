// The controls around a browser's cards, and how they were left.
#include "app/gui/cards/browser/card_browser.h"
#include "app/gui/cards/browser/card_grid.h"
#include "app/gui/cards/browser/card_table.h"
#include "app/gui/cards/browser/filter_bar.h"
#include "app/gui/cards/browser/search_box.h"
#include "app/gui/cards/browser/shared_index.h"
#include "app/gui/widgets/controls.h"
#include "core/cards/field_table.h"

#include <QBoxLayout>
#include <QButtonGroup>
#include <QLabel>
#include <QMenu>
#include <QProgressBar>
#include <QToolButton>

namespace everzone {

QLayout* CardBrowser::makeSearchRow()
{
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    m_count->setObjectName("cardCount");
    m_count->setContentsMargins(6, 0, 6, 0);
    row->addWidget(m_search, 1);
    row->addWidget(m_count);
    row->addWidget(makeSortButton());
    auto* views = new QButtonGroup(this);
    const auto addViewButton = [&](View view, const QString& name, const QString& text, const QString& iconName) {
        QToolButton* button = makeChip(name, text, iconName);
        button->setToolButtonStyle(Qt::ToolButtonIconOnly);
        button->setAccessibleName(text);
        button->setToolTip(text);
        views->addButton(button);
        row->addWidget(button);
        connect(button, &QToolButton::clicked, this, [this, view] { setView(view); });
        return button;
    };
    m_gridButton = addViewButton(View::Grid, "showGrid", tr("Grid of cards"), "grid");
    m_tableButton = addViewButton(View::Table, "showTable", tr("Table"), "list");
    return row;
}

QToolButton* CardBrowser::makeSortButton()
{
    auto* menu = new QMenu(this);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] {
        menu->clear();
        const auto add = [&](const QString& text, const CardOrder& order, bool isChecked) {
            QAction* action = menu->addAction(text, this, [this, order] { setOrder(order); });
            action->setCheckable(true);
            action->setChecked(isChecked);
        };
        for (const Field field : fieldsFor(Sorts)) {
            if (field == inLanguage(field, currentLanguage()))
                add(m_model->headerData(m_model->columnOf(field), Qt::Horizontal, Qt::ToolTipRole).toString(),
                    {field, m_order.descending}, field == m_order.field);
        }
        for (const QString& name : m_model->catalogue().ownFieldNames())
            add(withoutMnemonics(name), {Field::Extra, m_order.descending, name}, name == m_order.ownName);
        menu->addSeparator();
        add(tr("Highest first"), {m_order.field, !m_order.descending, m_order.ownName}, m_order.descending);
    });
    return makeMenuButton(makeAction(this, "sortCards", tr("Sort by"), "sort", {}, {}), menu);
}

QWidget* CardBrowser::makeIndexingState()
{
    auto* state = new QWidget;
    state->setObjectName("indexingCards");
    auto* bar = new QProgressBar;
    bar->setFixedSize(260, 8);
    bar->setTextVisible(false);
    auto* rows = new QVBoxLayout(state);
    rows->addStretch();
    rows->addWidget(makeLabel(tr("Getting the cards ready to search…"), TextRole::Muted), 0, Qt::AlignHCenter);
    rows->addWidget(bar, 0, Qt::AlignHCenter);
    rows->addStretch();
    connect(&SharedIndex::of(m_workspace), &SharedIndex::progressed, bar, [bar](qint64 done, qint64 total) {
        bar->setMaximum(int(total));
        bar->setValue(int(done));
    });
    return state;
}

QVariantMap CardBrowser::saveState() const
{
    QVariantMap state = m_table->saveState();
    state.insert({{"search", m_search->text()},
                  {"filters", m_filters->saveState()},
                  {"table", m_view == View::Table},
                  {"order", idOf(m_order.field)},
                  {"ownOrder", m_order.ownName},
                  {"descending", m_order.descending},
                  {"faceWidth", m_grid->faceWidth()},
                  {"card", currentCard() ? currentCard()->code : m_awaitedCode}});
    return state;
}

void CardBrowser::restoreState(const QVariantMap& state)
{
    if (state.isEmpty())
        return;
    m_table->restoreState(state);
    m_grid->setFaceWidth(state["faceWidth"].toInt());
    m_filters->restoreState(state["filters"].toMap());
    setSearch(state["search"].toString());
    const Field order = fieldFromId(state["order"].toString()).value_or(Field::Code);
    setOrder({order == Field::NameIt || order == Field::NameEn ? nameField(currentLanguage()) : order,
              state["descending"].toBool(), state["ownOrder"].toString()});
    setView(state["table"].toBool() ? View::Table : View::Grid);
    reselect({}, state["card"].toString(), {});
    if (m_awaitsIndex)
        m_awaitedCode = state["card"].toString();
}

} // namespace everzone
