#include "app/gui/events/rounds/round_dialogs.h"

#include "app/gui/events/form_dialog.h"
#include "core/base/fill.h"
#include "core/events/round_steps.h"
#include "core/events/schedule.h"

#include <QCollator>
#include <QComboBox>
#include <QCoreApplication>
#include <QSpinBox>

#include <algorithm>

namespace everzone {
namespace {

struct RoundDialogs {
    Q_DECLARE_TR_FUNCTIONS(RoundDialogs)
};

QSpinBox* makeCounter(int least, int most, int value)
{
    auto* counter = new QSpinBox;
    counter->setRange(least, most);
    counter->setValue(value);
    return counter;
}

/// Typing a name's first letters goes to it.
QComboBox* makeSeatChoice(const events::Competition& competition)
{
    QList<events::Player> players = competition.players;
    std::ranges::sort(players, QCollator(currentLocale()), &events::Player::name);
    auto* choice = new QComboBox;
    choice->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    choice->setPlaceholderText(RoundDialogs::tr("Type or choose a name"));
    for (const events::Player& player : std::as_const(players)) {
        const events::Pairing* seat = competition.rounds.last().pairingOf(player.id);
        if (!seat && (player.hasDropped || competition.hasCutBegun()))
            continue;
        const QString place = !seat           ? RoundDialogs::tr("No seat")
                              : seat->isBye() ? resultOf(competition, *seat)
                                              : fill(RoundDialogs::tr("Table %1"), seat->table);
        choice->addItem(player.shownName() + " · " + place, player.id);
    }
    return choice;
}

/// The tables of the last round that differ, one a line.
QString newTables(const events::Competition& before, const events::Competition& after)
{
    QStringList lines;
    for (const events::Pairing& pairing : after.rounds.last().pairings) {
        if (before.rounds.last().pairings.contains(pairing))
            continue;
        const QString first = after.nameOf(pairing.first);
        lines += pairing.isBye()
                     ? resultOf(after, pairing) + ": " + first
                     : fill(RoundDialogs::tr("Table %1: %2 – %3"), pairing.table, first, after.nameOf(pairing.second));
        if (isRematch(after, after.roundCount(), pairing))
            lines.last() += ' ' + RoundDialogs::tr("(they have already met)");
    }
    return lines.join('\n');
}

} // namespace

std::optional<events::Event> askStructure(QWidget* parent, const events::Event& event, bool toStart)
{
    events::Structure structure = event.competition.structure;
    const int players = static_cast<int>(event.competition.activePlayers().size());
    FormDialog dialog(parent,
                      toStart ? RoundDialogs::tr("Start the tournament") : RoundDialogs::tr("Rounds and top cut"),
                      toStart ? RoundDialogs::tr("Pair round 1") : RoundDialogs::tr("Save"));
    QComboBox* system = dialog.addInput("system", RoundDialogs::tr("System"), new QComboBox);
    const QList systems{events::System::Swiss, events::System::RoundRobin};
    for (const events::System each : systems)
        system->addItem(nameOf(each));
    system->setCurrentIndex(static_cast<int>(systems.indexOf(structure.system)));
    system->setEnabled(event.competition.rounds.isEmpty());
    QSpinBox* rounds = dialog.addInput("swissRounds", RoundDialogs::tr("Rounds"),
                                       makeCounter(0, events::mostRounds, structure.swissRounds));
    rounds->setSpecialValueText(RoundDialogs::tr("As many as the players need"));
    QComboBox* cut = dialog.addInput("topCut", RoundDialogs::tr("Top cut"), new QComboBox);
    cut->addItem(RoundDialogs::tr("None"), 0);
    for (int size = 2; size <= events::largestCut && size <= std::max(players, structure.cutSize); size *= 2)
        cut->addItem(fill(RoundDialogs::tr("The best %1, by knockout"), size), size);
    cut->setCurrentIndex(cut->findData(structure.cutSize));
    QSpinBox* minutes = dialog.addInput("roundMinutes", RoundDialogs::tr("Minutes a round"),
                                        makeCounter(1, events::mostRoundMinutes, structure.roundMinutes));
    dialog.addOutcome();

    Result<events::Event> next = event;
    const auto review = [&] {
        structure.system = systems[system->currentIndex()];
        structure.swissRounds = rounds->value();
        structure.cutSize = cut->currentData().toInt();
        structure.roundMinutes = minutes->value();
        rounds->setEnabled(structure.system == events::System::Swiss);
        next = setStructure(event, structure);
        const Status status = !next ? Status(next.error()) : toStart ? checkCanPair(next->competition) : Status();
        dialog.showOutcome(status.ok(), status ? RoundDialogs::tr("%n player(s)", nullptr, players) + " · " +
                                                     structureOf(next->competition)
                                               : status.error().text());
    };
    for (const QComboBox* choice : {system, cut})
        QObject::connect(choice, &QComboBox::currentIndexChanged, &dialog, review);
    for (const QSpinBox* counter : {rounds, minutes})
        QObject::connect(counter, &QSpinBox::valueChanged, &dialog, review);
    review();
    return dialog.exec() == QDialog::Accepted && next ? std::optional(*next) : std::nullopt;
}

std::optional<events::Event> askSwap(QWidget* parent, const events::Event& event, events::PlayerId first)
{
    FormDialog dialog(parent, RoundDialogs::tr("Change a pairing"), RoundDialogs::tr("Swap"));
    dialog.addNote(RoundDialogs::tr("The two players take each other's seats."));
    QComboBox* one = dialog.addInput("swapOne", RoundDialogs::tr("Player"), makeSeatChoice(event.competition));
    QComboBox* other = dialog.addInput("swapOther", RoundDialogs::tr("Swap with"), makeSeatChoice(event.competition));
    one->setCurrentIndex(one->findData(first));
    other->setFocus();
    dialog.addOutcome();
    dialog.allow(false);

    Result<events::Event> next = event;
    const auto review = [&] {
        if (one->currentIndex() < 0 || other->currentIndex() < 0)
            return;
        next = swapPlayers(event, one->currentData().toInt(), other->currentData().toInt());
        dialog.showOutcome(next.ok(), next ? newTables(event.competition, next->competition) : next.error().text());
    };
    for (const QComboBox* choice : {one, other})
        QObject::connect(choice, &QComboBox::currentIndexChanged, &dialog, review);
    return dialog.exec() == QDialog::Accepted && next ? std::optional(*next) : std::nullopt;
}

} // namespace everzone
