#include "app/gui/lab/study_form.h"

#include "app/gui/lab/form_fields.h"
#include "app/gui/lab/opponents.h"
#include "app/gui/lab/opposition.h"
#include "app/gui/lab/search/search_form.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/last_deck.h"
#include "app/gui/workspace/records.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/decks/deck_search.h"
#include "core/match/match_words.h"
#include "core/match/new_match.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QSpinBox>
#include <QToolButton>

namespace everzone {

StudyForm::StudyForm(Workspace& workspace)
    : m_workspace(workspace),
      m_deck(makeChoice("labDeck")),
      m_baseline(makeChoice("labBaseline")),
      m_opponents(new OpponentPicker(workspace)),
      m_search(new SearchForm(workspace)),
      m_points(makeChoice("labPoints")),
      m_matches(makeChoice("labMatches")),
      m_bot(makeChoice("labBot")),
      m_seed(new QSpinBox)
{
    addChoices();
    QAction* newSeed = makeAction(this, "newSeed", tr("Pick another seed"), "dice", {}, [this] { pickNewSeed(); });

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(fieldOf(tr("Deck"), m_deck));
    layout->addWidget(fieldOf(tr("Compared with"), m_baseline));
    layout->addWidget(fieldOf(tr("Opponents"), m_opponents), 100);
    layout->addWidget(m_search);
    auto* pair = new QHBoxLayout;
    pair->addWidget(fieldOf(tr("Matches"), m_matches), 1);
    pair->addWidget(fieldOf(tr("Bot"), m_bot), 1);
    layout->addLayout(pair);
    auto* lastPair = new QHBoxLayout;
    lastPair->addWidget(fieldOf(tr("Command points"), m_points), 1);
    lastPair->addWidget(fieldOf(tr("Seed"), m_seed, makeToolButton(newSeed)), 1);
    layout->addLayout(lastPair);
    layout->addStretch(1);

    connect(m_deck, &QComboBox::activated, this, [this] {
        setLastDeck(deckId());
        setDeck(deckId());
        emit changed();
    });
    for (QComboBox* choice : {m_baseline, m_points, m_matches, m_bot})
        connect(choice, &QComboBox::activated, this, &StudyForm::changed);
    connect(m_opponents, &OpponentPicker::choiceChanged, this, &StudyForm::changed);
    connect(m_search, &SearchForm::changed, this, &StudyForm::changed);
    connect(m_seed, &QSpinBox::valueChanged, this, &StudyForm::changed);
    reload();
}

void StudyForm::addChoices()
{
    const lab::Conditions usual;
    for (const int points : commandPointChoices)
        m_points->addItem(commandPointsLabel(points), qint64{points});
    for (qint64 matches = 100; matches <= 1'000'000; matches *= 10)
        m_matches->addItem(currentLocale().toString(matches), matches);
    for (const bots::BotKind kind : bots::playingKinds)
        m_bot->addItem(nameOf(kind), static_cast<qint64>(kind));
    choose(m_points, usual.format.commandPoints);
    choose(m_matches, usual.matches);
    choose(m_bot, static_cast<int>(usual.bots.first()));
    m_matches->setToolTip(tr("For each pairing of decks."));
    m_bot->setToolTip(tr("Who plays the decks. The strong bot is far slower: give it fewer matches."));
    m_seed->setObjectName("labSeed");
    m_seed->setRange(0, std::numeric_limits<int>::max());
    m_seed->setValue(static_cast<int>(usual.seed));
    m_seed->setKeyboardTracking(false);
    m_seed->setButtonSymbols(QAbstractSpinBox::NoButtons);
    m_seed->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    m_seed->setToolTip(tr("The same seed gives the same shuffles, and so the same results."));
}

void StudyForm::setKind(lab::StudyKind kind, bool isOneMatch)
{
    m_kind = kind;
    m_searchKind.reset();
    showFields(isOneMatch);
}

void StudyForm::setKind(SearchQuestion::Kind kind)
{
    m_kind = lab::StudyKind::MatchUps;
    m_searchKind = kind;
    m_search->showFor(kind, deckId());
    showFields(false);
}

void StudyForm::showFields(bool isOneMatch)
{
    const bool needsDeck = m_searchKind != SearchQuestion::Kind::Metagame;
    m_deck->parentWidget()->setVisible(needsDeck);
    m_baseline->parentWidget()->setVisible(m_kind == lab::StudyKind::Comparison);
    m_opponents->parentWidget()->setVisible(m_searchKind ? m_searchKind == SearchQuestion::Kind::BestDeck
                                                         : m_kind != lab::StudyKind::Goldfish);
    m_search->setVisible(m_searchKind.has_value());
    m_matches->parentWidget()->setVisible(!m_searchKind && !isOneMatch);
    m_bot->parentWidget()->setVisible(!m_searchKind);
    m_points->parentWidget()->setVisible(needsDeck);
}

void StudyForm::setDeck(qint64 deckId)
{
    // A deck that is put away is listed only while it is the chosen one.
    if (m_deck->findData(deckId) < 0 && m_workspace.deck(deckId))
        m_deck->addItem({}, deckId);
    choose(m_deck, deckId);
    m_baseline->setCurrentIndex(-1);
    reload();
    if (const Deck* deck = m_workspace.deck(deckId))
        choose(m_points, m_workspace.formatOf(*deck).commandPoints);
}

void StudyForm::reload()
{
    const qint64 current = deckId();
    m_deck->clear();
    for (const Deck& deck : decksInUse(m_workspace.decks(), m_workspace.catalogue(), current))
        m_deck->addItem(deckIcon(deck, m_workspace.catalogue()), deck.name, deck.id);
    choose(m_deck, current);
    m_opponents->setDeck(deckId());
    reloadBaselines();
    if (m_searchKind)
        m_search->showFor(*m_searchKind, deckId());
}

void StudyForm::reloadBaselines()
{
    const qint64 current = chosen(m_baseline);
    m_baseline->clear();
    m_baselines.clear();
    const Deck* deck = m_workspace.deck(deckId());
    if (!deck)
        return;
    const auto versions = m_workspace.records().versions(deck->id);
    for (int index = 1; versions && index < versions->versions.size(); ++index) {
        const DeckVersion& version = versions->versions[index];
        const QString title = versions->titleAt(index, m_workspace.catalogue());
        m_baselines << version.restoredInto(*deck);
        m_baselines.last().name = fill("%1 (%2)", deck->name, versions->nameAt(index, m_workspace.catalogue()));
        // Negative, since a version's id may be a deck's too.
        m_baseline->addItem(icon("history"), title, -version.id);
        m_baseline->setItemData(m_baseline->count() - 1, title, Qt::ToolTipRole);
    }
    for (const Deck& other : decksInUse(m_workspace.decks(), m_workspace.catalogue())) {
        if (other.id == deck->id)
            continue;
        m_baselines << other;
        m_baseline->addItem(deckIcon(other, m_workspace.catalogue()), other.name, other.id);
    }
    choose(m_baseline, current);
    // What changed in a version takes more room than the panel has.
    m_baseline->view()->setMinimumWidth(std::min(640, m_baseline->view()->sizeHintForColumn(0) + 24));
}

void StudyForm::pickNewSeed()
{
    m_seed->setValue(static_cast<int>(freshSeed()));
}

qint64 StudyForm::deckId() const
{
    return chosen(m_deck);
}

std::optional<lab::Study> StudyForm::study() const
{
    const Deck* deck = m_workspace.deck(deckId());
    const bool compares = m_kind == lab::StudyKind::Comparison;
    if (!deck || (compares && m_baselines.isEmpty()))
        return std::nullopt;
    lab::Study study{m_kind, *deck};
    if (compares)
        study.baseline = m_baselines[m_baseline->currentIndex()];
    study.conditions = {chosen(m_matches),
                        static_cast<engine::Seed>(m_seed->value()),
                        m_workspace.formatOf(*deck),
                        {static_cast<bots::BotKind>(chosen(m_bot))}};
    study.conditions.format.commandPoints = static_cast<int>(chosen(m_points));
    if (m_kind != lab::StudyKind::Goldfish)
        Opposition(m_workspace).enterInto(study);
    return study;
}

SearchQuestion StudyForm::question() const
{
    lab::Study asked = study().value_or(lab::Study());
    asked.conditions.seed = static_cast<engine::Seed>(m_seed->value());
    return m_search->questionOn(asked);
}

QVariantMap StudyForm::saveState() const
{
    QVariantMap state{{m_seed->objectName(), m_seed->value()}, {"search", m_search->saveState()}};
    for (const QComboBox* choice : {m_deck, m_baseline, m_points, m_matches, m_bot})
        state[choice->objectName()] = chosen(choice);
    return state;
}

void StudyForm::restoreState(const QVariantMap& state)
{
    const QSignalBlocker blocker(this);
    m_search->restoreState(state.value("search").toMap());
    setDeck(state.value(m_deck->objectName()).toLongLong());
    for (QComboBox* choice : {m_baseline, m_points, m_matches, m_bot})
        choose(choice, state.value(choice->objectName()));
    m_seed->setValue(state.value(m_seed->objectName(), m_seed->value()).toInt());
}

} // namespace everzone
