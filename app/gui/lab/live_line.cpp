#include "app/gui/lab/live_line.h"

#include "app/gui/lab/opponents.h"
#include "app/gui/lab/opposition.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"
#include "app/render/lab/report.h"
#include "core/base/fill.h"

#include <QGridLayout>
#include <QLabel>
#include <QMenu>
#include <QTimer>
#include <QToolButton>

namespace everzone {
namespace {

constexpr qint64 roughMatches = 2'000;
constexpr qint64 fineMatches = 20'000;

QLabel* makeFigure(const QString& name, TextRole role)
{
    QLabel* label = makeLabel({}, role);
    label->setObjectName(name);
    return label;
}

/// `goodSign` is 1 if more is better, -1 if less is.
void showChange(QLabel* label, const lab::Estimate& now, const lab::Estimate& before, Figure figure, int goodSign)
{
    const lab::Estimate change = lab::differenceOf(now, before);
    const bool isClear = lab::verdictOn(change) != lab::Verdict::TooClose;
    const bool isGood = change.value * goodSign > 0;
    const QString mark = !isClear ? "≈" : change.value > 0 ? "▲" : "▼";
    label->setText(change.count == 0 ? QString() : mark + ' ' + changeText(change.value, figure));
    setTextRole(label, !isClear ? TextRole::Muted : isGood ? TextRole::Good : TextRole::Bad);
    label->setToolTip(!isClear ? LiveLine::tr("The change since the last edit is too small to tell from luck.")
                      : isGood ? LiveLine::tr("Clearly better than before the last edit.")
                               : LiveLine::tr("Clearly worse than before the last edit."));
}

} // namespace

LiveLine::LiveLine(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_turns(makeFigure("liveTurns", TextRole::Body)),
      m_turnsChange(makeFigure("liveTurnsChange", TextRole::Muted)),
      m_score(makeFigure("liveScore", TextRole::Body)),
      m_scoreChange(makeFigure("liveScoreChange", TextRole::Muted))
{
    setObjectName("liveLine");
    setAccessibleName(tr("Live test results"));
    auto* menu = new QMenu(this);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillOpponentMenu(menu); });
    QToolButton* opponents =
        makeMenuButton(makeAction(this, "liveOpponents", tr("Choose the opponents"), "lab", {}, {}), menu);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setVerticalSpacing(2);
    layout->addWidget(opponents, 0, 0, 2, 1);
    layout->addWidget(m_turns, 0, 1);
    layout->addWidget(m_turnsChange, 0, 2, Qt::AlignRight);
    layout->addWidget(m_score, 1, 1);
    layout->addWidget(m_scoreChange, 1, 2, Qt::AlignRight);
    layout->setColumnStretch(1, 1);
    // The figures change with every edit, and must not push the deck list about.
    for (QLabel* label : {m_turns, m_score})
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);

    // The matches take every core, so they wait until the edit has been painted.
    auto* afterPainting = new QTimer(this);
    afterPainting->setSingleShot(true);
    afterPainting->setInterval(std::chrono::milliseconds(20));
    connect(afterPainting, &QTimer::timeout, this, &LiveLine::refresh);
    workspace.onChange(Subject::Cards | Subject::Sets | Subject::Decks | Subject::Settings, this,
                       [afterPainting] { afterPainting->start(); });
}

void LiveLine::setDeck(qint64 deckId)
{
    m_deckId = deckId;
    refresh();
}

void LiveLine::showEvent(QShowEvent* /*event*/)
{
    refresh();
}

void LiveLine::refresh()
{
    if (!isVisible())
        return;
    lab::Study study;
    if (const Deck* deck = m_workspace.deck(m_deckId)) {
        study.deck = {.id = deck->id, .lines = deck->lines};
        Opposition(m_workspace).enterInto(study);
        study.conditions.format = m_workspace.formatOf(*deck);
    }
    if (study == m_study && m_catalogue.isSameSnapshot(m_workspace.catalogue()))
        return;

    if (study.deck.id != m_study.deck.id || study.opponents != m_study.opponents ||
        study.conditions != m_study.conditions) {
        m_reading.reset();
        m_before.reset();
        for (QLabel* label : {m_turns, m_turnsChange, m_score, m_scoreChange})
            label->clear();
    } else if (m_reading) {
        m_before = std::exchange(m_reading, std::nullopt);
    }
    m_study = study;
    m_catalogue = m_workspace.catalogue();
    if (study.deck.id == 0)
        m_job.cancel();
    else
        measure(roughMatches);
}

void LiveLine::measure(qint64 matches)
{
    lab::Conditions conditions = m_study.conditions;
    conditions.matches = matches;
    const auto work = [study = m_study, catalogue = m_catalogue, conditions](Progress& progress) {
        return lab::takeReading(study.deck, study.opponents, catalogue, conditions, progress);
    };
    m_job.start(work, [this, conditions](const Result<lab::Reading>& reading) {
        if (!reading) {
            for (QLabel* label : {m_turnsChange, m_score, m_scoreChange})
                label->clear();
            m_turns->setText(tr("This deck cannot be played yet."));
            m_turns->setToolTip(reading.error().text());
            return;
        }
        m_reading = *reading;
        showReading(conditions);
        emit readingShown(conditions.matches);
        if (conditions.matches < fineMatches)
            measure(fineMatches);
    });
}

void LiveLine::showReading(const lab::Conditions& conditions)
{
    const lab::Measure turns{m_reading->turnsToWin, Figure::Decimal};
    const lab::Measure score{m_reading->score};
    // The turns are those of the wins alone, which would flatter a deck that seldom wins.
    const qint64 percentWon = turns.estimate.count * 100 / conditions.matches;
    if (turns.estimate.count == 0)
        m_turns->setText(tr("Never beats a goldfish"));
    else if (percentWon < 95)
        m_turns->setText(fill(tr("Goldfish in %1 turns, but only %2% won"), turns.valueText(), percentWon));
    else
        m_turns->setText(fill(tr("Goldfish in %1 turns"), turns.valueText()));
    m_score->setText(score.estimate.count == 0
                         ? tr("No opponent chosen")
                         : fill(tr("Score %1 against %n deck(s)", nullptr, static_cast<int>(m_study.opponents.size())),
                                score.valueText()));
    const QString described = lab::describeConditions(conditions, conditions.matches);
    for (const auto& [label, measure] : {std::pair(m_turns, turns), {m_score, score}}) {
        label->setToolTip(measure.estimate.count == 0
                              ? described
                              : fill(tr("Likely range: %1"), measure.intervalText()) + '\n' + described);
    }
    const lab::Reading before = m_before.value_or(lab::Reading());
    showChange(m_turnsChange, turns.estimate, before.turnsToWin, Figure::Decimal, -1);
    showChange(m_scoreChange, score.estimate, before.score, Figure::Percent, 1);
}

void LiveLine::fillOpponentMenu(QMenu* menu)
{
    menu->clear();
    for (const auto& [deck, weight] : Opposition(m_workspace).entries()) {
        if (deck.id == m_deckId)
            continue;
        QAction* action = menu->addAction(withoutMnemonics(deck.name));
        action->setCheckable(true);
        action->setChecked(weight > 0);
        connect(action, &QAction::toggled, this, [this, id = deck.id](bool chosen) {
            chooseOpponent(m_workspace, id, chosen);
            refresh();
        });
    }
    menu->addSeparator();
    menu->addAction(icon("lab"), tr("Open in the lab"), this, [this] {
        m_workspace.navigator().go({Destination::Place::Lab, m_deckId});
    });
}

} // namespace everzone
