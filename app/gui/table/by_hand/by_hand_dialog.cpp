#include "app/gui/table/by_hand/by_hand_dialog.h"

#include "app/gui/widgets/controls.h"
#include "core/base/fill.h"
#include "core/match/abilities/by_hand.h"
#include "core/match/match_words.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>

namespace everzone {
namespace {

constexpr int largestNumber = 99;
/// In the order of the tabs.
constexpr std::array tabActions{engine::Action::MoveByHand, engine::Action::DrawByHand, engine::Action::PointsByHand,
                                engine::Action::ModifyByHand};

template <typename Widget>
Widget* named(const QString& name)
{
    auto* widget = new Widget;
    widget->setObjectName(name);
    return widget;
}

QSpinBox* makeNumber(const QString& name, int lowest, int value)
{
    auto* box = named<QSpinBox>(name);
    box->setRange(lowest, largestNumber);
    box->setValue(value);
    box->setFixedWidth(100);
    return box;
}

QFormLayout* makeTab()
{
    auto* form = new QFormLayout(new QWidget);
    form->setContentsMargins(4, 12, 4, 4);
    form->setSpacing(8);
    return form;
}

std::int16_t valueOf(const QSpinBox* box)
{
    return static_cast<std::int16_t>(box->value());
}

} // namespace

ByHandDialog::ByHandDialog(QWidget* parent, Match match, Position position,
                           std::function<Status(const engine::Move&)> apply)
    : QDialog(parent),
      m_match(std::move(match)),
      m_position(std::move(position)),
      m_apply(std::move(apply)),
      m_player(named<QComboBox>("byHandPlayer")),
      m_tabs(named<QTabWidget>("byHandTabs")),
      m_cards(named<QListWidget>("byHandCards")),
      m_destination(named<QComboBox>("byHandDestination")),
      m_draws(makeNumber("byHandDraws", 1, 1)),
      m_points(makeNumber("byHandPoints", -largestNumber, 1)),
      m_values{makeNumber("byHandAttack", -largestNumber, 0), makeNumber("byHandDefence", -largestNumber, 0),
               makeNumber("byHandRange", -largestNumber, 0)},
      m_until(named<QComboBox>("byHandUntil")),
      m_problem(makeParagraph({}, TextRole::Bad))
{
    setObjectName("byHandDialog");
    setWindowTitle(tr("Apply a card's text by hand"));
    resize(560, 500);
    m_problem->setObjectName("byHandProblem");
    const engine::State& state = m_position.state;
    for (const int seat : state.inBattle())
        m_player->addItem(seat == state.seatToMove() ? fill(tr("%1 (you)"), playerName(m_match, seat))
                                                     : playerName(m_match, seat),
                          seat);
    m_player->setCurrentIndex(m_player->findData(state.seatToMove()));

    m_tabs->addTab(makeMoveTab(), tr("Move cards"));
    m_tabs->addTab(makeAmountTab(m_draws, tr("Cards to draw"), tr("An empty deck is made anew from the retreat pile.")),
                   tr("Draw cards"));
    m_tabs->addTab(makeAmountTab(m_points, tr("Points to add"),
                                 tr("A negative number takes points away. A side at 0 is out of the match.")),
                   tr("Command points"));
    m_tabs->addTab(makeValuesTab(), tr("Army's values"));

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* applyButton = makePrimaryButton("applyByHand", tr("Apply"));
    buttons->addButton(applyButton, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &ByHandDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_player, &QComboBox::currentIndexChanged, this, &ByHandDialog::listCards);
    connect(m_tabs, &QTabWidget::currentChanged, m_problem, &QLabel::clear);

    auto* form = new QFormLayout(this);
    form->setContentsMargins(18, 14, 18, 14);
    form->setSpacing(10);
    form->addRow(
        makeParagraph(tr("For text that the program does not play. The move is recorded, fires no ability, and can "
                         "be taken back."),
                      TextRole::Muted));
    form->addRow(tr("Player"), m_player);
    form->addRow(m_tabs);
    form->addRow(m_problem);
    form->addRow(buttons);
    applyButton->setDefault(true);
    listCards();
}

QWidget* ByHandDialog::makeMoveTab()
{
    m_cards->setAccessibleName(tr("Cards to move"));
    for (const engine::Zone zone : destinationsByHand)
        m_destination->addItem(nameOf(zoneOf(zone)));
    connect(m_cards, &QListWidget::itemDoubleClicked, this, &ByHandDialog::accept);
    m_cards->setSelectionMode(QAbstractItemView::ExtendedSelection);
    QFormLayout* form = makeTab();
    form->addRow(m_cards);
    form->addRow(tr("Move to"), m_destination);
    return form->parentWidget();
}

QWidget* ByHandDialog::makeAmountTab(QSpinBox* amount, const QString& label, const QString& explanation)
{
    QFormLayout* form = makeTab();
    form->addRow(label, amount);
    form->addRow(makeParagraph(explanation, TextRole::Muted));
    return form->parentWidget();
}

QWidget* ByHandDialog::makeValuesTab()
{
    m_until->addItems({tr("For this turn"), tr("For this battle")});
    // What is added for a turn would be gone when the next one begins.
    const engine::Step step = m_position.state.step();
    if (m_position.state.turn() == 0 || step == engine::Step::Surrender) {
        m_until->setCurrentIndex(static_cast<int>(engine::Until::Battle));
        m_until->setEnabled(false);
    }
    QFormLayout* form = makeTab();
    form->addRow(tr("Attack"), m_values[0]);
    form->addRow(tr("Defence"), m_values[1]);
    form->addRow(tr("Range"), m_values[2]);
    form->addRow(tr("Lasts"), m_until);
    form->addRow(
        makeParagraph(tr("These are added to the army's values; a negative number takes away."), TextRole::Muted));
    return form->parentWidget();
}

void ByHandDialog::listCards()
{
    m_cards->clear();
    std::optional<Zone> zone;
    for (const ReachableCard& card : cardsInReach(m_position.state, m_player->currentData().toInt())) {
        if (std::exchange(zone, card.zone) != card.zone) {
            auto* heading = new QListWidgetItem(nameOf(card.zone), m_cards);
            QFont bold = font();
            bold.setBold(true);
            heading->setFont(bold);
            heading->setFlags(Qt::NoItemFlags);
        }
        (new QListWidgetItem("    " + m_match.cards[card.cardId].name.shown(), m_cards))
            ->setData(Qt::UserRole, int{card.index});
    }
}

engine::Move ByHandDialog::chosenMove() const
{
    engine::Move move{
        m_position.state.seatToMove(), tabActions.at(m_tabs->currentIndex()), {}, m_player->currentData().toInt()};
    if (move.action == engine::Action::MoveByHand) {
        for (const QListWidgetItem* item : m_cards->selectedItems())
            move.picks.add(static_cast<engine::DeckIndex>(item->data(Qt::UserRole).toInt()));
        move.byHand.to = destinationsByHand.at(m_destination->currentIndex());
    } else if (move.action == engine::Action::ModifyByHand) {
        move.byHand = {.attack = valueOf(m_values[0]),
                       .defence = valueOf(m_values[1]),
                       .range = valueOf(m_values[2]),
                       .until = static_cast<engine::Until>(m_until->currentIndex())};
    } else {
        move.byHand.amount = valueOf(move.action == engine::Action::DrawByHand ? m_draws : m_points);
    }
    return move;
}

void ByHandDialog::accept()
{
    if (const Status applied = m_apply(chosenMove()); !applied)
        m_problem->setText(applied.error().message);
    else
        QDialog::accept();
}

} // namespace everzone
