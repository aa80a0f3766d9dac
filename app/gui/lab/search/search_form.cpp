#include "app/gui/lab/search/search_form.h"

#include "app/gui/lab/deck_limits.h"
#include "app/gui/lab/form_fields.h"
#include "app/gui/workspace/workspace.h"
#include "core/decks/format_rules.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLineEdit>

namespace everzone {
namespace {

/// The efforts are thousandths of a search's usual number of matches.
constexpr qint64 normalEffort = 1000;

} // namespace

SearchForm::SearchForm(Workspace& workspace)
    : m_workspace(workspace),
      m_start(makeChoice("searchStart")),
      m_format(makeChoice("searchFormat")),
      m_set(makeChoice("searchSet")),
      m_query(new QLineEdit),
      m_limits(new DeckLimits(workspace, DeckLimits::KeptCards::BehindButton)),
      m_effort(makeChoice("searchEffort"))
{
    using enum SearchQuestion::Start;
    m_start->addItem(tr("The deck as it is"), static_cast<qint64>(WholeDeck));
    m_start->addItem(tr("Its race and the cards to keep"), static_cast<qint64>(KeptCards));
    m_start->addItem(tr("Nothing: any race"), static_cast<qint64>(Nothing));
    m_effort->addItem(tr("Quick"), normalEffort / 5);
    m_effort->addItem(tr("Normal"), normalEffort);
    m_effort->addItem(tr("Thorough"), normalEffort * 4);
    m_effort->setToolTip(tr("A quick search takes a fifth of the time, and a thorough one four times as long."));
    choose(m_effort, normalEffort);
    m_query->setObjectName("searchQuery");
    m_query->setPlaceholderText(tr("A search, as on the Cards page"));
    m_query->setClearButtonEnabled(true);

    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(8);
    layout->addWidget(fieldOf(tr("Start from"), m_start));
    layout->addWidget(fieldOf(tr("Format"), m_format));
    layout->addWidget(fieldOf(tr("Cards"), m_set));
    layout->addWidget(fieldOf(tr("Only those that match"), m_query));
    layout->addWidget(m_limits);
    layout->addWidget(fieldOf(tr("Search", "how thorough"), m_effort));

    connect(m_format, &QComboBox::activated, this, [this] { m_formatName = m_format->currentData().toString(); });
    connect(m_set, &QComboBox::activated, this, [this] { m_setName = m_set->currentData().toString(); });
    for (QComboBox* choice : {m_start, m_format, m_set, m_effort}) {
        connect(choice, &QComboBox::activated, this, [this] {
            reload();
            emit changed();
        });
    }
    connect(m_query, &QLineEdit::textChanged, this, &SearchForm::changed);
    connect(m_limits, &DeckLimits::changed, this, &SearchForm::changed);
}

void SearchForm::showFor(SearchQuestion::Kind kind, qint64 deckId)
{
    m_kind = kind;
    m_deckId = deckId;
    reload();
}

void SearchForm::reload()
{
    const bool isMetagame = m_kind == SearchQuestion::Kind::Metagame;
    const bool improves = m_kind == SearchQuestion::Kind::BestDeck;
    m_start->parentWidget()->setVisible(improves);
    for (QWidget* input : std::initializer_list<QWidget*>{m_format, m_set, m_query})
        input->parentWidget()->setVisible(isMetagame);

    m_format->clear();
    for (const Format& format : QList<Format>{Format()} + m_workspace.formats())
        m_format->addItem(nameOf(format), format.name);
    m_format->setCurrentIndex(std::max(0, m_format->findData(metagameFormat().name)));
    m_set->clear();
    m_set->addItem(tr("All cards"), QString());
    for (const CardSet& set : m_workspace.catalogue().sets()) {
        if (!set.hidden)
            m_set->addItem(set.name, set.name);
    }
    m_set->setCurrentIndex(std::max(0, m_set->findData(m_setName)));

    const Deck* deck = m_workspace.deck(m_deckId);
    if (isMetagame || !deck)
        m_limits->setDeck(0, metagameFormat());
    else
        m_limits->setDeck(m_deckId, m_workspace.formatOf(*deck));
    m_limits->offerKeptCards(improves && start() != SearchQuestion::Start::Nothing);
}

Format SearchForm::metagameFormat() const
{
    const Deck* deck = m_workspace.deck(m_deckId);
    return m_workspace.formatOf({.format = m_formatName.value_or(deck ? deck->format : QString())});
}

SearchQuestion::Start SearchForm::start() const
{
    return static_cast<SearchQuestion::Start>(chosen(m_start));
}

SearchQuestion SearchForm::questionOn(const lab::Study& study) const
{
    SearchQuestion question{.kind = m_kind, .limits = m_limits->limits()};
    const bool isMetagame = m_kind == SearchQuestion::Kind::Metagame;
    const qint64 usualMatches = isMetagame ? lab::usualMetagameMatches : lab::usualOptimiseMatches;
    question.conditions = {usualMatches * chosen(m_effort) / normalEffort, study.conditions.seed,
                           isMetagame ? metagameFormat() : study.conditions.format};
    if (isMetagame) {
        question.set = m_set->currentData().toString();
        question.query = m_query->text().trimmed();
    } else {
        question.deck = study.deck;
    }
    if (m_kind == SearchQuestion::Kind::BestDeck) {
        question.opponents = study.opponents;
        question.conditions.weights = study.conditions.weights;
        question.start = start();
    }
    if (m_kind != SearchQuestion::Kind::BestDeck || question.start == SearchQuestion::Start::Nothing)
        question.limits.locked.clear();
    return question;
}

QVariantMap SearchForm::saveState() const
{
    QVariantMap state{
        {"start", chosen(m_start)}, {"effort", chosen(m_effort)}, {"set", m_setName}, {"query", m_query->text()}};
    if (m_formatName)
        state["format"] = *m_formatName;
    return state;
}

void SearchForm::restoreState(const QVariantMap& state)
{
    choose(m_start, state.value("start"));
    choose(m_effort, state.value("effort"));
    m_setName = state.value("set").toString();
    m_query->setText(state.value("query").toString());
    if (state.contains("format"))
        m_formatName = state.value("format").toString();
}

} // namespace everzone
