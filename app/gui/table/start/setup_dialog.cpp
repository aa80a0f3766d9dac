#include "app/gui/table/start/setup_dialog.h"

#include "app/gui/table/board/table_paint.h"
#include "app/gui/table/start/setup_memory.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/cards/card_words.h"
#include "core/decks/deck_search.h"
#include "core/decks/legality.h"
#include "core/match/match_words.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRegularExpressionValidator>

#include <algorithm>

namespace everzone {

namespace {

using bots::BotKind;

/// In the order of a seat's list; none is a person.
constexpr std::array<std::optional<BotKind>, 5> players{std::nullopt, BotKind::Standard, BotKind::Strong,
                                                        BotKind::Random, BotKind::Goldfish};

/// Past those that shuffle the battles and the decks.
constexpr std::uint64_t randomDeckStream = 100;

QComboBox* makeList(const QString& name, const QString& accessibleName)
{
    auto* list = new QComboBox;
    list->setObjectName(name);
    list->setAccessibleName(accessibleName);
    return list;
}

} // namespace

SetupDialog::SetupDialog(QWidget* parent, Workspace& workspace, qint64 deckId)
    : QDialog(parent),
      m_workspace(workspace),
      m_decks(decksInUse(workspace.decks(), workspace.catalogue(), deckId)),
      m_problem(makeParagraph({})),
      m_start(makePrimaryButton("startMatch", tr("Start the match"), "play"))
{
    setObjectName("setupDialog");
    setWindowTitle(tr("New match"));
    if (m_decks.isEmpty())
        m_decks = workspace.decks();
    m_problem->setObjectName("setupProblem");
    m_problem->setMinimumHeight(2 * fontMetrics().lineSpacing());
    const qsizetype firstDeck = (std::ranges::find(m_decks, deckId, &Deck::id) - m_decks.begin()) % m_decks.size();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    buttons->addButton(m_start, QDialogButtonBox::AcceptRole);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* layout = new QVBoxLayout(this);
    layout->setSizeConstraint(QLayout::SetFixedSize);
    layout->setContentsMargins(20, 16, 20, 16);
    layout->setSpacing(10);
    layout->addLayout(makeSeats(firstDeck));
    layout->addSpacing(6);
    layout->addWidget(makeLabel(tr("Rules"), TextRole::Heading));
    const Format format = workspace.formatOf(m_decks[firstDeck]);
    layout->addLayout(makeRules(format));
    layout->addWidget(m_problem);
    layout->addWidget(buttons);
    m_start->setDefault(true);
    recallSetup(*this, workspace, format);
    connect(this, &QDialog::accepted, this, [this, format] { rememberSetup(*this, m_workspace, format); });
    for (const QComboBox* list : findChildren<QComboBox*>())
        connect(list, &QComboBox::currentIndexChanged, this, &SetupDialog::review);
    review();
}

QLayout* SetupDialog::makeSeats(qsizetype firstDeck)
{
    m_seatCount = makeList("seatCount", tr("Number of seats"));
    for (int count = engine::minSeats; count <= engine::maxSeats; ++count)
        m_seatCount->addItem(tr("%n seat(s)", nullptr, count), count);

    auto* grid = new QGridLayout;
    grid->setSpacing(6);
    grid->addWidget(makeLabel(tr("Who plays"), TextRole::Heading), 0, 0, 1, 3);
    grid->addWidget(m_seatCount, 0, 3);
    for (int seat = 0; seat < engine::maxSeats; ++seat) {
        const SeatRow row = m_rows.emplace_back(makeSeatRow(seat, (firstDeck + seat) % m_decks.size()));
        int column = 0;
        for (QWidget* widget : QWidgetList{row.number, row.player, row.deck, row.side})
            grid->addWidget(widget, seat + 1, column++);
    }
    return grid;
}

SetupDialog::SeatRow SetupDialog::makeSeatRow(int seat, qsizetype deck)
{
    const SeatRow row{makeLabel(fill(tr("Seat %1"), seat + 1), TextRole::Muted),
                      makeList(fill("player%1", seat), fill(tr("Player of seat %1"), seat + 1)),
                      makeList(fill("deck%1", seat), fill(tr("Deck of seat %1"), seat + 1)),
                      makeList(fill("side%1", seat), fill(tr("Side of seat %1"), seat + 1))};
    for (const std::optional<BotKind> bot : players) {
        const QString iconName = bot == BotKind::Goldfish ? "goldfish" : "bot";
        row.player->addItem(icon(bot ? iconName : "person"), bot ? nameOf(*bot) : tr("Person"));
    }
    row.player->setCurrentIndex(seat == 0 ? 0 : 1);

    row.deck->setFixedWidth(270);
    if (seat > 0) {
        row.deck->setModel(m_rows.front().deck->model());
    } else {
        const Catalogue& catalogue = m_workspace.catalogue();
        for (const Deck& each : std::as_const(m_decks)) {
            const Race race = raceOf(each, catalogue);
            const bool legal = isLegal(each, catalogue, m_workspace.formatOf(each));
            row.deck->addItem(icon(race == Race::None ? "neutral" : idOf(race), colourOf(race)),
                              legal ? each.name : fill(tr("%1 (not legal)"), each.name), each.id);
            if (legal)
                m_legalDecks << each;
        }
        row.deck->addItem(icon("dice"), tr("A random deck"), 0);
    }
    row.deck->setCurrentIndex(static_cast<int>(deck));

    for (int side = 0; side < engine::maxSeats; ++side)
        row.side->addItem(icon("retreat", colourOfSide(side)), fill(tr("Side %1"), side + 1));
    row.side->setCurrentIndex(seat);
    row.side->setToolTip(tr("Seats on the same side are allies, and share their command points."));
    return row;
}

QLayout* SetupDialog::makeRules(const Format& format)
{
    m_points = makeList("commandPoints", tr("Command points"));
    for (const int points : commandPointChoices)
        m_points->addItem(commandPointsLabel(points), points);
    if (m_points->findData(format.commandPoints) < 0)
        m_points->addItem(QString::number(format.commandPoints), format.commandPoints);
    m_points->setCurrentIndex(m_points->findData(format.commandPoints));

    std::vector<std::pair<QString, QWidget*>> rows{{tr("Command points"), m_points}};
    for (const RuleOption& option : ruleOptions()) {
        auto* box = new QCheckBox(option.label());
        box->setObjectName(option.id);
        box->setChecked(format.*option.inFormat);
        rows.emplace_back(rows.size() == 1 ? tr("Options") : QString(), box);
    }

    m_seed = new QLineEdit;
    m_seed->setObjectName("seed");
    m_seed->setAccessibleName(tr("Seed"));
    m_seed->setPlaceholderText(tr("Random. The same number deals the same cards."));
    m_seed->setValidator(new QRegularExpressionValidator(QRegularExpression("[0-9]{0,15}"), m_seed));
    rows.emplace_back(tr("Seed"), m_seed);

    auto* grid = new QGridLayout;
    grid->setSpacing(8);
    grid->setColumnStretch(1, 1);
    for (int row = 0; row < std::ssize(rows); ++row) {
        grid->addWidget(makeLabel(rows.at(row).first, TextRole::Muted), row, 0);
        grid->addWidget(rows.at(row).second, row, 1);
    }
    return grid;
}

Result<StoredMatch> SetupDialog::match() const
{
    const engine::Seed seed = m_seed->text().isEmpty() ? freshSeed() : m_seed->text().toULongLong();
    engine::Random dice(seed, randomDeckStream);
    std::vector<Seat> seats;
    for (const SeatRow& row : std::span(m_rows).first(m_seatCount->currentData().toInt()))
        seats.push_back({deckOf(row, dice), players.at(row.player->currentIndex()), row.side->currentIndex()});
    Format format{.commandPoints = m_points->currentData().toInt()};
    for (const RuleOption& option : ruleOptions())
        format.*option.inFormat = findChild<QCheckBox*>(option.id)->isChecked();
    return newTableMatch(seats, m_workspace.catalogue(), format, seed);
}

/// A random deck is a legal one, if any is.
Deck SetupDialog::deckOf(const SeatRow& row, engine::Random& dice) const
{
    if (row.deck->currentIndex() < m_decks.size())
        return m_decks[row.deck->currentIndex()];
    const QList<Deck>& decks = m_legalDecks.isEmpty() ? m_decks : m_legalDecks;
    return decks[dice.below(static_cast<int>(decks.size()))];
}

void SetupDialog::review()
{
    int people = 0;
    for (int seat = 0; seat < engine::maxSeats; ++seat) {
        const SeatRow& row = m_rows[seat];
        const bool taken = seat < m_seatCount->currentData().toInt();
        const std::optional<BotKind> bot = players.at(row.player->currentIndex());
        for (QWidget* widget : QWidgetList{row.number, row.player, row.deck, row.side})
            widget->setVisible(taken);
        row.deck->setEnabled(bot != BotKind::Goldfish);
        people += taken && !bot ? 1 : 0;
    }
    const auto planned = match();
    m_start->setEnabled(planned.ok());
    setTextRole(m_problem, planned ? TextRole::Muted : TextRole::Bad);
    if (!planned)
        m_problem->setText(planned.error().text());
    else if (people == 0)
        m_problem->setText(tr("With no person at the table you watch the bots, with all their cards shown."));
    else if (people > 1)
        m_problem->setText(tr("The people share this screen. Hands are covered between their turns."));
    else
        m_problem->clear();
}

} // namespace everzone
