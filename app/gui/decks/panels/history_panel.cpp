#include "app/gui/decks/panels/history_panel.h"

#include "app/gui/widgets/ask_name.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/records.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"
#include "app/gui/workspace/write_queue.h"
#include "core/base/fill.h"
#include "core/decks/deck_difference.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QPushButton>
#include <QStringListModel>
#include <QToolButton>
#include <QTreeWidget>

namespace everzone {
namespace {

QString changeSummary(const QList<CountChange>& changes)
{
    const auto [added, removed] = addedAndRemoved(changes);
    return fill("+%1  −%2", added, removed);
}

QComboBox* makeChooser(const QString& name, const QString& accessibleName, QAbstractItemModel* titles)
{
    auto* chooser = new QComboBox;
    chooser->setObjectName(name);
    chooser->setAccessibleName(accessibleName);
    chooser->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    chooser->setModel(titles);
    return chooser;
}

} // namespace

HistoryPanel::HistoryPanel(OpenDeck& deck)
    : DeckPanel(deck),
      m_name(makeAction(this, "name-version", tr("Name this version…"), "tag", {}, [this] { nameSelected(); })),
      m_restore(makeAction(this, "restore-version", tr("Restore this version"), "history", {},
                           [this] { restoreSelected(); })),
      m_older(makeButton("older-versions", {})),
      m_list(makeFigureTable("version-list", tr("Versions"), {tr("Version"), tr("Saved"), tr("Changes")})),
      m_titles(new QStringListModel(this)),
      m_from(makeChooser("compare-from", tr("Compare from"), m_titles)),
      m_to(makeChooser("compare-to", tr("Compare to"), m_titles)),
      m_summary(makeLabel({}, TextRole::Muted)),
      m_difference(
          makeFigureTable("difference-table", tr("Difference"), {tr("Card"), tr("Before"), tr("After"), tr("Change")}))
{
    m_restore->setEnabled(false);
    m_summary->setObjectName("difference-summary");
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    buttons->addWidget(makeToolButton(m_name, true));
    buttons->addWidget(makeToolButton(m_restore, true));
    auto* choosers = new QHBoxLayout;
    choosers->addWidget(makeLabel(tr("From")));
    choosers->addWidget(m_from, 1);
    choosers->addWidget(makeLabel(tr("to")));
    choosers->addWidget(m_to, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 0, 0);
    layout->addWidget(m_list, 4);
    layout->addWidget(m_older);
    layout->addLayout(buttons);
    layout->addLayout(choosers);
    layout->addWidget(m_summary);
    layout->addWidget(m_difference, 5);

    connect(m_list, &QTreeWidget::currentItemChanged, this, &HistoryPanel::followSelection);
    connect(m_older, &QPushButton::clicked, this, [this] {
        m_listedCount *= 4;
        refresh();
    });
    connect(m_from, &QComboBox::activated, this, &HistoryPanel::showDifference);
    connect(m_to, &QComboBox::activated, this, &HistoryPanel::showDifference);
}

void HistoryPanel::refresh()
{
    // A long list is dear to refill at every edit.
    if (std::exchange(m_listedDeck, openDeck().deck()) != openDeck().deck())
        m_listedCount = usualVersionCount;
    Workspace& workspace = openDeck().workspace();
    const auto stored = workspace.records().versions(openDeck().deck().id, m_listedCount);
    if (!stored)
        workspace.check(stored.error());
    const RecentVersions recent = stored ? *stored : RecentVersions();
    const qint64 newest = m_versions.value(0).id;
    m_versions = recent.versions;
    m_older->setVisible(recent.olderCount > 0);
    m_older->setText(fill(tr("Show older (%1)"), recent.olderCount));
    m_names.clear();
    QList<QStringList> rows;
    for (qsizetype index = 0; index < m_versions.size(); ++index) {
        const DeckVersion& version = m_versions[index];
        m_names << recent.nameAt(index, openDeck().catalogue());
        rows << QStringList{
            m_names.last(), index == 0 ? tr("Now") : version.savedText(),
            changeSummary(differenceBetween(recent.linesBefore[index], version.lines, openDeck().catalogue()))};
    }
    const QSignalBlocker notTheUser(m_list);
    setRows(m_list, rows);
    for (int row = 0; row < rows.size(); ++row) {
        m_list->topLevelItem(row)->setIcon(0, m_versions[row].name.isEmpty() ? icon("history", colours().mutedText)
                                                                             : icon("tag", colours().accent));
        m_list->topLevelItem(row)->setToolTip(0, m_names[row]);
    }
    listChoices();
    if (newest != m_versions.value(0).id) {
        m_list->setCurrentItem(m_list->topLevelItem(0));
        followSelection();
    } else {
        showDifference();
    }
}

void HistoryPanel::listChoices()
{
    const qint64 from = m_choices.value(m_from->currentIndex()).id;
    const qint64 to = m_choices.value(m_to->currentIndex()).id;
    QStringList titles;
    m_choices.clear();
    for (const DeckVersion& version : std::as_const(m_versions)) {
        titles << (titles.isEmpty() && version.name.isEmpty() ? tr("Now") : m_names[titles.size()]);
        m_choices.append({version.id, version.lines});
    }
    for (const Deck& other : openDeck().workspace().decks()) {
        if (other.id != openDeck().deck().id) {
            titles << fill(tr("Deck: %1"), other.name);
            m_choices.append({other.id, other.lines});
        }
    }
    m_titles->setStringList(titles);
    for (const auto& [chooser, id] : {std::pair{m_from, from}, {m_to, to}}) {
        const auto choice = std::ranges::find(m_choices, id, &Choice::id);
        chooser->setCurrentIndex(choice == m_choices.end() ? 0 : int(choice - m_choices.begin()));
    }
}

int HistoryPanel::selectedRow() const
{
    return isVisible() ? std::max(0, m_list->currentIndex().row()) : 0;
}

void HistoryPanel::followSelection()
{
    // The present version is set against the one before it; any other against the present.
    m_from->setCurrentIndex(selectedRow() == 0 && m_versions.size() > 1 ? 1 : selectedRow());
    m_to->setCurrentIndex(0);
    m_restore->setEnabled(selectedRow() > 0);
    showDifference();
}

void HistoryPanel::showDifference()
{
    const QList<CountChange> changes =
        differenceBetween(m_choices.value(m_from->currentIndex()).lines, m_choices.value(m_to->currentIndex()).lines,
                          openDeck().catalogue());
    QList<QStringList> rows;
    for (const CountChange& change : changes) {
        rows << QStringList{change.name, QString::number(change.before), QString::number(change.after),
                            fill(change.after > change.before ? "+%1" : "−%1", std::abs(change.after - change.before))};
    }
    setRows(m_difference, rows);
    for (int row = 0; row < rows.size(); ++row)
        m_difference->topLevelItem(row)->setForeground(3, changes[row].after > changes[row].before ? colours().good
                                                                                                   : colours().bad);
    const auto [added, removed] = addedAndRemoved(changes);
    m_summary->setText(changes.isEmpty() ? tr("The same cards. Choose another version or deck.")
                                         : fill(tr("Cards in: %1. Cards out: %2."), added, removed));
}

void HistoryPanel::nameSelected()
{
    Workspace& workspace = openDeck().workspace();
    // The present version has to hold the edits that are still waiting.
    if (!workspace.writeQueue().flush(this))
        return;
    const auto stored = workspace.records().versions(openDeck().deck().id, m_listedCount);
    if (!workspace.check(stored ? Status() : stored.error()))
        return;
    const DeckVersion version = stored->versions.value(selectedRow());
    const auto name =
        askName(this, tr("Name this version"), tr("A named version stays just as it is now:"), version.name);
    if (name && *name != version.name)
        workspace.check(workspace.records().nameVersion(tr("Name a version"), version, *name));
}

void HistoryPanel::restoreSelected()
{
    const DeckVersion version = m_versions.value(selectedRow());
    const QString name = m_names.value(selectedRow());
    Workspace& workspace = openDeck().workspace();
    if (workspace.check(workspace.records().closeVersion(openDeck().deck().id)) &&
        openDeck().save(fill(tr("Restore %1"), name), version.restoredInto(openDeck().deck())))
        workspace.notify(fill(tr("Restored the version “%1”."), name), true);
}

void HistoryPanel::showEvent(QShowEvent* event)
{
    DeckPanel::showEvent(event);
    m_restore->setEnabled(selectedRow() > 0);
}

void HistoryPanel::hideEvent(QHideEvent* event)
{
    m_restore->setEnabled(false);
    DeckPanel::hideEvent(event);
}

} // namespace everzone
