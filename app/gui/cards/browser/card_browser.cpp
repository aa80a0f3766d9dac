#include "app/gui/cards/browser/card_browser.h"

#include "app/gui/cards/browser/card_grid.h"
#include "app/gui/cards/browser/card_table.h"
#include "app/gui/cards/browser/filter_bar.h"
#include "app/gui/cards/browser/search_box.h"
#include "app/gui/cards/browser/shared_index.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"
#include "core/search/query_parser.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QStackedWidget>
#include <QToolButton>

namespace everzone {
namespace {

/// A larger selection is given up when the rows change, since finding each of its cards again would take long.
constexpr std::size_t mostReselected = 500;

} // namespace

CardBrowser::CardBrowser(Workspace& workspace, Layout layout, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_layout(layout),
      m_model(new CardModel(this)),
      m_search(new SearchBox),
      m_fault(makeParagraph({}, TextRole::Bad)),
      m_count(makeLabel({}, TextRole::Muted)),
      m_filters(new FilterBar(workspace, layout == Layout::Compact)),
      m_stack(new QStackedWidget),
      m_grid(new CardGrid(*m_model, workspace.faces())),
      m_table(new CardTable(*m_model, workspace))
{
    const bool isFull = layout == Layout::Full;
    m_model->setEditable(isFull);
    m_grid->setFaceWidth(isFull ? 150 : 120);
    m_table->setSelectionModel(m_grid->selectionModel());
    m_table->showFields(isFull ? QList{Field::Code, Field::Kind, Field::Race, Field::Resources, Field::Attack,
                                       Field::Defence, Field::Range, Field::Turns, Field::Terrain, Field::Set,
                                       Field::Owned}
                               : QList{Field::Resources, Field::Attack, Field::Defence, Field::Range, Field::Terrain});
    if (isFull)
        m_table->showNewFields();
    setUpView(m_grid, "cardGrid");
    setUpView(m_table, "cardTable");
    QPushButton* clear = makeButton("clearSearch", tr("Clear the search and filters"));
    m_noMatches =
        makeEmptyState("search", tr("No card matches"), tr("Try fewer words, or turn off a filter."), {clear});
    m_stack->addWidget(m_noMatches);
    m_stack->addWidget(m_indexing = makeIndexingState());
    setEmptyState(makeEmptyState("cards", tr("No cards to show"), tr("Enter or import cards on the Cards page."), {}));
    m_fault->setObjectName("searchFault");
    m_fault->hide();

    auto* rows = new QVBoxLayout(this);
    rows->setContentsMargins({});
    rows->setSpacing(8);
    rows->addLayout(makeSearchRow());
    rows->addWidget(m_fault);
    rows->addWidget(m_filters);
    rows->addWidget(m_stack, 1);

    connect(clear, &QPushButton::clicked, this, [this] {
        clearSearch();
        focusSearch();
    });
    connect(m_search, &SearchBox::queryChanged, this,
            [this] { refresh(m_search->text().isEmpty() ? Selection::Kept : Selection::FirstCard); });
    connect(m_search, &SearchBox::faultChanged, this, [this](const QString& message) {
        m_fault->setText(message);
        m_fault->setVisible(!message.isEmpty());
    });
    connect(m_search, &SearchBox::resultsWanted, this, &CardBrowser::focusCards);
    connect(m_search, &SearchBox::returnPressed, this,
            isFull ? &CardBrowser::focusCards : &CardBrowser::activateCurrent);
    connect(m_filters, &FilterBar::changed, this, [this] { refresh(Selection::FirstCard); });
    workspace.onChange(Subject::Cards | Subject::Sets, this, [this] { refresh(Selection::Kept); });
    connect(&SharedIndex::of(workspace), &SharedIndex::becameReady, this, [this] {
        if (m_awaitsIndex)
            refresh(Selection::Kept);
    });
    connect(m_grid, &CardGrid::copiesRequested, this, &CardBrowser::copiesRequested);
    // Queued: applying an edit may reset the model, which must not happen while the view is closing its editor.
    connect(m_model, &CardModel::cellEdited, this, &CardBrowser::cellEdited, Qt::QueuedConnection);
    connect(m_model, &CardModel::ownCellEdited, this, &CardBrowser::ownCellEdited, Qt::QueuedConnection);
    connect(m_grid->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this] { emit currentCardChanged(currentCard()); });
    connect(m_grid->selectionModel(), &QItemSelectionModel::selectionChanged, this, &CardBrowser::selectionChanged);
    connect(m_table->horizontalHeader(), &QHeaderView::sectionClicked, this, [this](int column) {
        const auto field = m_model->fieldAt(column);
        const bool isSame = column == m_model->columnOf({m_order.field, m_order.ownName});
        setOrder(field ? CardOrder{*field, isSame && !m_order.descending, m_model->ownNameAt(column)} : m_order);
    });
    setOrder({Field::Kind});
    setView(View::Grid);
}

void CardBrowser::setUpView(QAbstractItemView* view, const QString& name)
{
    view->setObjectName(name);
    view->setAccessibleName(tr("Cards"));
    view->setSelectionBehavior(QAbstractItemView::SelectRows);
    view->setSelectionMode(QAbstractItemView::ExtendedSelection);
    view->setTabKeyNavigation(false);
    view->setDragEnabled(m_layout == Layout::Compact);
    view->setContextMenuPolicy(Qt::CustomContextMenu);
    view->installEventFilter(this);
    m_stack->addWidget(view);
    connect(view, &QWidget::customContextMenuRequested, this,
            [this, view](const QPoint& point) { emit menuRequested(view->viewport()->mapToGlobal(point)); });
    if (view == m_grid || m_layout == Layout::Compact)
        connect(view, &QAbstractItemView::doubleClicked, this, &CardBrowser::activateCurrent);
}

void CardBrowser::setFixedFilter(CardPredicate filter)
{
    m_fixedFilter = std::move(filter);
    refresh(Selection::Kept);
}

void CardBrowser::setCopiesInDeck(CopiesCounter counter)
{
    m_model->setCopiesInDeck(std::move(counter));
    m_table->showFields(m_table->shownFields());
}

void CardBrowser::setEmptyState(QWidget* emptyState)
{
    delete std::exchange(m_noCards, emptyState);
    m_stack->addWidget(emptyState);
    showViewOrEmptyState();
}

QAbstractItemView* CardBrowser::currentView() const
{
    return m_view == View::Grid ? static_cast<QAbstractItemView*>(m_grid) : m_table;
}

const Card* CardBrowser::currentCard() const
{
    return m_model->cardAt(m_grid->currentIndex().row());
}

std::vector<const Card*> CardBrowser::selectedCards() const
{
    QList<int> rows;
    for (const QItemSelectionRange& range : m_grid->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows << row;
    }
    std::ranges::sort(rows);
    rows.erase(std::unique(rows.begin(), rows.end()), rows.end());
    std::vector<const Card*> cards;
    for (const int row : std::as_const(rows))
        cards.push_back(m_model->cardAt(row));
    return cards.empty() && currentCard() ? std::vector{currentCard()} : cards;
}

const Card* CardBrowser::cardAt(const QPoint& globalPoint) const
{
    const QWidget* viewport = currentView()->viewport();
    const QPoint point = viewport->mapFromGlobal(globalPoint);
    return viewport->isVisible() && viewport->rect().contains(point)
               ? m_model->cardAt(currentView()->indexAt(point).row())
               : nullptr;
}

QList<Field> CardBrowser::fieldsFromCurrentCell() const
{
    const auto field = m_model->fieldAt(m_table->currentIndex().column());
    const QList<Field> shown = m_table->shownFields();
    return m_view == View::Table && field && shown.contains(*field) ? shown.mid(shown.indexOf(*field)) : QList<Field>();
}

bool CardBrowser::selectCard(const QString& code)
{
    if (m_model->rowOf(code) < 0 && m_workspace.catalogue().find(code))
        clearSearch();
    if (m_awaitsIndex)
        m_awaitedCode = code;
    if (m_model->rowOf(code) < 0)
        return false;
    reselect({}, code, {m_table->currentIndex().column(), 0});
    return true;
}

void CardBrowser::setSearch(const QString& text)
{
    m_search->setText(text);
}

void CardBrowser::clearSearch()
{
    m_filters->clear();
    m_search->clear();
}

void CardBrowser::showOnlySet(const QString& name)
{
    m_search->clear();
    m_filters->showOnlySet(name);
}

void CardBrowser::focusSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void CardBrowser::focusCards()
{
    if (!shownCards().empty())
        currentView()->setFocus();
}

void CardBrowser::setView(View view)
{
    const bool hadFocus = currentView()->hasFocus();
    m_view = view;
    (view == View::Grid ? m_gridButton : m_tableButton)->setChecked(true);
    showViewOrEmptyState();
    currentView()->scrollTo(currentView()->currentIndex());
    if (hadFocus)
        focusCards();
}

void CardBrowser::zoom(int steps)
{
    m_grid->setFaceWidth(m_grid->faceWidth() + 35 * steps);
}

void CardBrowser::setOrder(const CardOrder& order)
{
    m_order = order;
    refresh(Selection::FirstCard);
}

void CardBrowser::refresh(Selection selection)
{
    QStringList selected;
    const bool keeps = selection == Selection::Kept && currentCard();
    if (const auto cards = keeps ? selectedCards() : std::vector<const Card*>(); cards.size() <= mostReselected) {
        for (const Card* card : cards)
            selected << card->code;
    }
    const QString currentCode = keeps ? currentCard()->code : selection == Selection::Kept ? m_awaitedCode : QString();
    const QPoint cell(m_table->currentIndex().column(), keeps ? m_table->currentIndex().row() : 0);
    const int scrolled = keeps ? currentView()->verticalScrollBar()->value() : 0;

    CardIndex* index = SharedIndex::of(m_workspace).readyFor(m_order);
    m_awaitsIndex = !index;
    m_awaitedCode = m_awaitsIndex ? currentCode : QString();
    m_search->setOwnFields(m_workspace.catalogue().ownFieldNames());
    const Query query{.parts = {parseQuery(m_filters->queryText()).query, m_search->query()}};
    if (m_model->setCards(m_workspace.catalogue(),
                          index ? index->find(query, m_order, CardIndex::HiddenSets::LeftOut, m_fixedFilter)
                                : std::vector<const Card*>())) {
        currentView()->verticalScrollBar()->setValue(scrolled);
        reselect(selected, currentCode, cell);
    }
    m_table->horizontalHeader()->setSortIndicator(m_model->columnOf({m_order.field, m_order.ownName}),
                                                  m_order.descending ? Qt::DescendingOrder : Qt::AscendingOrder);
    const int count = m_model->rowCount();
    m_count->setVisible(!m_awaitsIndex);
    m_count->setText(m_layout == Layout::Full ? tr("%Ln card(s)", nullptr, count) : currentLocale().toString(count));
    showViewOrEmptyState();
    emit currentCardChanged(currentCard());
    emit selectionChanged();
}

/// If the current card is gone, the one that took its place becomes current.
void CardBrowser::reselect(const QStringList& codes, const QString& currentCode, QPoint cell)
{
    const int found = currentCode.isEmpty() ? -1 : m_model->rowOf(currentCode);
    const QModelIndex current =
        m_model->index(found >= 0 ? found : std::min(cell.y(), m_model->rowCount() - 1),
                       cell.x() > 0 ? cell.x() : m_model->columnOf(nameField(currentLanguage())));
    QItemSelection others;
    for (const QString& code : codes) {
        if (const QModelIndex index = m_model->index(m_model->rowOf(code), 0);
            index.isValid() && index.row() != current.row())
            others.select(index, index);
    }
    m_grid->selectionModel()->setCurrentIndex(current, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    m_grid->selectionModel()->select(others, QItemSelectionModel::Select | QItemSelectionModel::Rows);
    currentView()->scrollTo(current);
}

void CardBrowser::showViewOrEmptyState()
{
    const bool isSearching = !m_search->text().isEmpty() || !m_filters->queryText().isEmpty();
    QWidget* emptyState = m_awaitsIndex ? m_indexing : isSearching ? m_noMatches : m_noCards;
    m_stack->setCurrentWidget(shownCards().empty() ? emptyState : currentView());
}

void CardBrowser::activateCurrent()
{
    if (const Card* card = currentCard())
        emit cardActivated(Card(*card));
}

bool CardBrowser::eventFilter(QObject* watched, QEvent* event)
{
    // Keys that a cell's editor leaves unused come here too.
    if (event->type() != QEvent::KeyPress || !currentView()->hasFocus() || currentView()->focusWidget() != watched)
        return false;
    const auto* key = static_cast<QKeyEvent*>(event);
    const bool isTyping = !key->text().isEmpty() && key->text().front().isLetterOrNumber() &&
                          !key->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
    if (key->key() == Qt::Key_Return || key->key() == Qt::Key_Enter) {
        activateCurrent();
    } else if (key->key() == Qt::Key_Plus || key->key() == Qt::Key_Equal || key->key() == Qt::Key_Minus) {
        emit copiesRequested(key->key() == Qt::Key_Minus ? -1 : 1);
    } else if (isTyping && (watched == m_grid || m_layout == Layout::Compact)) {
        m_search->setFocus();
        m_search->setText(key->text());
    } else {
        return false;
    }
    return true;
}

} // namespace everzone
