#include "app/gui/events/rounds/round_view.h"

#include "app/gui/events/event_commands.h"
#include "app/gui/events/event_desk.h"
#include "app/gui/events/rounds/pairings_model.h"
#include "app/gui/events/rounds/result_box.h"
#include "app/gui/events/rounds/round_dialogs.h"
#include "app/gui/events/row_table.h"
#include "app/gui/widgets/controls.h"
#include "core/base/fill.h"
#include "core/events/player_steps.h"
#include "core/events/round_steps.h"
#include "core/events/schedule.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QScrollBar>
#include <QTableView>

#include <algorithm>

namespace everzone {

RoundView::RoundView(EventDesk& desk, EventCommands& commands)
    : m_desk(desk),
      m_commands(commands),
      m_model(new PairingsModel(this)),
      m_rounds(new QComboBox),
      m_box(new ResultBox),
      m_table(makeRowTable("pairings", tr("Pairings"), m_model)),
      m_news(makeParagraph({}, TextRole::Muted))
{
    addCommands();
    layOut();
    connect(m_rounds, &QComboBox::activated, this, [this] { showRound(round()); });
    connect(m_box, &ResultBox::scoreKeyed, this, &RoundView::enter);
    connect(m_box, &ResultBox::moveKeyed, this, [this](int rows) { selectRow(m_table->currentIndex().row() + rows); });
    connect(m_box, &QLineEdit::textChanged, this, [this](const QString& typed) {
        m_model->setSearch(typed);
        selectPendingAfter(0);
        if (!typed.isEmpty())
            say(current() ? QString() : tr("No table of this round has that number or name."), true);
    });
    connect(m_table->selectionModel(), &QItemSelectionModel::currentRowChanged, this, &RoundView::showCurrent);
}

void RoundView::addCommands()
{
    using events::Score;
    const auto forPlayer = [this] { return isVisible() && current(); };
    const auto forTable = [=, this] { return forPlayer() && !current()->isBye(); };
    const auto forSwissTable = [=, this] { return forTable() && round() <= m_shown.roundsBeforeCut(); };
    const auto forLastRound = [this] { return isVisible() && round() > 0 && round() == m_shown.roundCount(); };
    m_commands.add("firstWins", {}, {}, {}, forTable, [this] { enter(Score::FirstWins); });
    m_commands.add("draw", "=  " + tr("Draw"), {}, {}, forSwissTable, [this] { enter(Score::Draw); });
    m_commands.add("secondWins", {}, {}, {}, forTable, [this] { enter(Score::SecondWins); });
    m_commands.add("bothLose", tr("Both lose"), {}, Qt::CTRL | Qt::Key_L, forSwissTable,
                   [this] { enter(Score::BothLose); });
    m_commands.add("clearResult", tr("Clear the result"), {}, {}, forTable, [this] { enter(Score::Pending); });
    m_commands.add("dropFirst", {}, {}, Qt::CTRL | Qt::Key_Left, forPlayer, [this] { drop(current()->first); });
    m_commands.add("dropSecond", {}, {}, Qt::CTRL | Qt::Key_Right, forTable, [this] { drop(current()->second); });
    const QStringList rarer{"bothLose", "clearResult", "dropFirst", "dropSecond"};
    m_commands.addMenu("tableMenu", tr("More"), {}, rarer);
    m_commands.add("changePairing", tr("Change a pairing…"), "refresh", {}, forLastRound, [this] {
        if (const auto next = askSwap(this, m_desk.inHand(), current() ? current()->first : events::nobody))
            m_desk.take(tr("Change a pairing"), *next);
        m_box->setFocus();
    });
    m_commands.add("seatLatePlayer", {}, "person", {}, forLastRound, [this] {
        m_desk.take(fill(tr("Seat %1"), m_shown.nameOf(latePlayer())), seatLatePlayer(m_desk.inHand(), latePlayer()));
        m_box->setFocus();
    });
    m_table->addActions(m_commands.named(QStringList{"firstWins", "draw", "secondWins"} + rarer << "changePairing"));
}

void RoundView::layOut()
{
    m_rounds->setObjectName("rounds");
    m_rounds->setAccessibleName(tr("Round"));
    m_rounds->setMinimumWidth(160);
    m_news->setObjectName("resultNews");
    m_table->setSelectionMode(QAbstractItemView::SingleSelection);
    m_table->setFocusPolicy(Qt::NoFocus);
    setFocusProxy(m_box);
    connect(m_table, &QTableView::pressed, m_box, qOverload<>(&QWidget::setFocus));
    m_table->horizontalHeader()->setDefaultSectionSize(76);
    for (const int column : {PairingsModel::FirstColumn, PairingsModel::SecondColumn, PairingsModel::ResultColumn})
        m_table->horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
    // After a stretched name, points would seem to be those of the next one.
    for (const int column : {PairingsModel::FirstPoints, PairingsModel::SecondPoints})
        m_table->horizontalHeader()->moveSection(column, column - 1);

    auto* head = new QHBoxLayout;
    head->addWidget(m_rounds);
    head->addWidget(m_box, 1);
    m_seatLate = m_commands.button("seatLatePlayer");
    head->addWidget(m_seatLate);
    head->addWidget(m_commands.button("changePairing"));
    auto* foot = new QHBoxLayout;
    for (const QString& name : QStringList{"firstWins", "draw", "secondWins", "tableMenu"}) {
        QPushButton* button = m_commands.button(name);
        button->setFocusPolicy(Qt::TabFocus);
        if (name.endsWith("Wins"))
            button->setFixedWidth(250);
        foot->addWidget(button);
    }
    foot->addSpacing(8);
    foot->addWidget(m_news, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 10, 0, 0);
    layout->addLayout(head);
    layout->addWidget(m_table, 1);
    layout->addLayout(foot);
}

int RoundView::round() const
{
    return m_rounds->currentIndex() + 1;
}

void RoundView::refresh()
{
    const events::Competition before = std::exchange(m_shown, m_desk.competition());
    const bool hasSameRounds =
        before.tournamentId == m_shown.tournamentId && before.roundCount() == m_shown.roundCount();
    int wanted = hasSameRounds ? round() : m_shown.roundCount();
    int table = hasSameRounds && current() ? current()->table : 0;
    // After an undo, the table whose result has changed is the one to look at.
    for (int index = m_shown.roundCount() - 1; hasSameRounds && index >= 0; --index) {
        for (const events::Pairing& pairing : m_shown.rounds.at(index).pairings) {
            const events::Pairing* earlier = before.rounds[index].atTable(pairing.table);
            if (earlier && earlier->score != pairing.score) {
                wanted = index + 1;
                table = pairing.table;
            }
        }
    }
    m_rounds->clear();
    for (int each = 1; each <= m_shown.roundCount(); ++each)
        m_rounds->addItem(roundName(m_shown, each));
    const int scrolled = m_table->verticalScrollBar()->value();
    showRound(wanted, table);
    m_table->verticalScrollBar()->setValue(scrolled);
    m_table->scrollTo(m_table->currentIndex());
}

void RoundView::showRound(int round, int table)
{
    m_rounds->setCurrentIndex(round - 1);
    m_model->setRound(m_shown, round);
    m_box->clear();
    say(round < m_shown.roundCount() ? tr("An earlier round: a result entered here is a correction.") : QString(),
        true);
    if (table > 0)
        selectTable(table);
    else
        selectPendingAfter(0);
    const events::PlayerId late = round == m_shown.roundCount() ? latePlayer() : events::nobody;
    m_seatLate->setVisible(late != events::nobody);
    m_commands["seatLatePlayer"]->setText(
        fill(tr("Seat %1"), withoutMnemonics(fontMetrics().elidedText(m_shown.nameOf(late), Qt::ElideRight, 140))));
    if (isVisible())
        m_box->setFocus();
}

const events::Pairing* RoundView::current() const
{
    const QModelIndex index = m_table->currentIndex();
    return index.isValid() ? &m_model->pairings()[index.row()] : nullptr;
}

void RoundView::selectRow(int row)
{
    selectOnly(m_table, row);
    showCurrent();
}

void RoundView::selectTable(int table)
{
    const QList<events::Pairing>& shown = m_model->pairings();
    const auto found = std::ranges::find(shown, table, &events::Pairing::table);
    selectRow(found == shown.end() ? 0 : static_cast<int>(found - shown.begin()));
}

void RoundView::selectPendingAfter(int table)
{
    QList<int> pending;
    for (const events::Pairing& pairing : m_model->pairings()) {
        if (pairing.score == events::Score::Pending)
            pending += pairing.table;
    }
    const auto next = std::ranges::upper_bound(pending, table);
    selectTable(next == pending.end() ? pending.value(0, table) : *next);
}

void RoundView::showCurrent()
{
    const auto shortName = [&](events::PlayerId id) {
        return withoutMnemonics(fontMetrics().elidedText(m_shown.nameOf(id), Qt::ElideRight, 160));
    };
    const events::Pairing pairing = current() ? *current() : events::Pairing();
    const auto wins = [&](events::PlayerId id) {
        return pairing.isBye() ? QString() : fill(tr("%1 wins"), shortName(id));
    };
    m_commands["firstWins"]->setText("←  " + wins(pairing.first));
    m_commands["secondWins"]->setText(wins(pairing.second) + "  →");
    m_commands["dropFirst"]->setText(fill(tr("Drop %1"), shortName(pairing.first)));
    m_commands["dropSecond"]->setText(fill(tr("Drop %1"), shortName(pairing.second)));
    m_commands.review();
}

void RoundView::say(const QString& text, bool isWarning)
{
    m_news->setText(text);
    setTextRole(m_news, isWarning ? TextRole::Warning : TextRole::Good);
}

void RoundView::enter(events::Score score)
{
    if (!current())
        return;
    const events::Pairing before = *current();
    const int entered = round();
    const Result<events::Event> next = setScore(m_desk.inHand(), entered, before.table, score);
    if (!next) {
        say(next.error().message, true);
        return;
    }
    if (!m_desk.take(fill(tr("Result of table %1"), before.table), next))
        return;
    const bool isNew = before.score == events::Score::Pending && score != events::Score::Pending;
    if (isNew)
        selectPendingAfter(before.table);
    const QString result = resultOf(m_shown, *m_shown.rounds.at(entered - 1).atTable(before.table));
    const QString note = correctionNote(m_shown, entered);
    say(fill(tr("Table %1 · %2."), before.table, result.isEmpty() ? tr("No result") : result) + ' ' + note, !isNew);
}

void RoundView::drop(events::PlayerId player)
{
    const QString name = m_shown.nameOf(player);
    if (m_desk.take(fill(tr("Drop %1"), name), dropPlayer(m_desk.inHand(), player)))
        say(fill(tr("%1 won't be paired again."), name), true);
}

events::PlayerId RoundView::latePlayer() const
{
    if (stageOf(m_shown) != events::Stage::Playing || m_shown.hasCutBegun())
        return events::nobody;
    for (const events::PlayerId id : m_shown.activePlayers()) {
        if (!m_shown.rounds.last().pairingOf(id) && seatLatePlayer(m_desk.inHand(), id))
            return id;
    }
    return events::nobody;
}

} // namespace everzone
