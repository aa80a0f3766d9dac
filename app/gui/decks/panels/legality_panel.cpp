#include "app/gui/decks/panels/legality_panel.h"

#include "app/gui/decks/panels/rule_row.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/decks/format_rules.h"
#include "core/decks/played_share.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace everzone {

LegalityPanel::LegalityPanel(OpenDeck& deck, QAction* editFormats)
    : DeckPanel(deck),
      m_verdict(makeLabel({}, TextRole::Heading)),
      m_played(makeParagraph({})),
      m_format(new QComboBox),
      m_layout(new QVBoxLayout(this))
{
    m_verdict->setObjectName("deck-verdict");
    m_played->setObjectName("deck-played");
    m_format->setObjectName("deck-format");
    m_format->setAccessibleName(tr("Format"));
    m_format->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_format->setFocusPolicy(Qt::StrongFocus);
    auto* formatRow = new QHBoxLayout;
    formatRow->addWidget(makeLabel(tr("Format"), TextRole::Muted));
    formatRow->addWidget(m_format, 1);
    formatRow->addWidget(makeToolButton(editFormats));
    m_layout->setContentsMargins(0, 0, 0, 0);
    m_layout->setSpacing(5);
    m_layout->addWidget(m_verdict);
    m_layout->addLayout(formatRow);

    const std::initializer_list<std::pair<Rule, const char*>> names{
        {Rule::Size, "size"},           {Rule::Race, "race"},     {Rule::Leader, "leader"},
        {Rule::Locations, "locations"}, {Rule::Bases, "bases"},   {Rule::KnownCards, "unknown"},
        {Rule::Copies, "copies"},       {Rule::Banned, "banned"}, {Rule::Sets, "sets"}};
    for (const auto& [rule, name] : names) {
        m_layout->addWidget(m_rows[rule] = new RuleRow(name));
        connect(m_rows[rule], &RuleRow::linesWanted, this, &LegalityPanel::linesWanted);
    }
    m_layout->addWidget(m_played);
    connect(m_format, &QComboBox::activated, this, &LegalityPanel::chooseFormat);
}

void LegalityPanel::refresh()
{
    const Legality& legality = openDeck().legality();
    const int problems = int(legality.problems().size());
    const QString verdict = problems == 0 ? tr("Legal deck") : tr("Not legal: %n problem(s)", nullptr, problems);
    if (verdict != m_verdict->text()) {
        m_verdict->setText(verdict);
        m_verdict->setStyleSheet("color: " + (problems == 0 ? colours().good : colours().bad).name());
    }
    showFormats();
    showPlayed();
    for (auto row = m_rows.cbegin(); row != m_rows.cend(); ++row) {
        const auto state = std::ranges::find(legality.rules, row.key(), &RuleState::rule);
        if (state != legality.rules.end()) {
            (*row)->setState(*state);
            offerFixes(**row, *state);
        }
        (*row)->setVisible(state != legality.rules.end());
    }
}

void LegalityPanel::showPlayed()
{
    const PlayedShare share = playedShareOf(openDeck().deck(), openDeck().catalogue());
    m_played->setText(share.text());
    m_played->setToolTip(share.isWhole()
                             ? tr("Matches and reports play all that these cards say.")
                             : fill(tr("Text that is not played, or only in part: %1."), share.names.join("; ")));
    m_played->setVisible(share.total > 0);
    setTextRole(m_played, share.isWhole() ? TextRole::Muted : TextRole::Warning);
}

void LegalityPanel::showFormats()
{
    const QStringList names = formatNames(openDeck().workspace().formats());
    bool isListed = names.size() == m_format->count();
    for (int index = 0; isListed && index < names.size(); ++index)
        isListed = names[index] == m_format->itemText(index);
    if (!isListed) {
        m_format->clear();
        m_format->addItems(names);
    }
    m_format->setCurrentText(nameOf(openDeck().format()));
    m_format->setToolTip(summaryOf(openDeck().format()));
}

void LegalityPanel::chooseFormat(int index)
{
    Deck deck = openDeck().deck();
    deck.format = index == 0 ? QString() : m_format->itemText(index);
    if (!openDeck().save(tr("Change the format"), deck))
        showFormats();
}

void LegalityPanel::offerFixes(RuleRow& row, const RuleState& problem)
{
    OpenDeck& deck = openDeck();
    if (problem.isMet()) {
        row.setFix({});
        return;
    }
    const QList<Fix> fixes = fixesFor(problem, deck.deck(), deck.catalogue(), deck.format(),
                                      problem.rule == Rule::Bases ? deck.defaultBases() : std::vector<const Card*>());
    if (problem.rule == Rule::KnownCards) {
        row.setFixMenu(tr("Pick the card meant…"), [&deck, problem, fixes](QMenu& menu) {
            constexpr int mostLines = 20;
            for (const DeckLine& line : problem.lines.mid(0, mostLines)) {
                const QString typed = withoutMnemonics(nameOf(line, deck.catalogue()));
                addFixes(problem.lines.size() == 1 ? menu : *menu.addMenu(typed),
                         fixesForUnknown(line, deck.deck(), deck.finder()), deck);
            }
            if (problem.lines.size() > 1)
                addFixes(menu, fixes, deck);
        });
    } else if (fixes.size() > 1) {
        row.setFixMenu(tr("Choose which…"), [&deck, fixes](QMenu& menu) { addFixes(menu, fixes, deck); });
    } else if (fixes.size() == 1) {
        row.setFix(fixes.first().text, [&deck, fix = fixes.first()] { deck.apply(fix); });
    } else {
        offerChoice(row, problem);
    }
}

void LegalityPanel::offerChoice(RuleRow& row, const RuleState& problem)
{
    if (problem.rule == Rule::Size)
        row.setFix(tr("Complete this deck"), [this] { openDeck().complete(false); });
    else if (problem.rule == Rule::Leader)
        row.setFix(tr("Choose a leader"), [this] { emit kindWanted(Kind::Leader); });
    else
        row.setFix(tr("Choose locations"), [this, rule = problem.rule] {
            emit kindWanted(rule == Rule::Bases ? Kind::BaseLocation : Kind::Location);
        });
}

void addFixes(QMenu& menu, const QList<Fix>& fixes, OpenDeck& deck)
{
    // A fix is a whole deck, so one worked out before an outside change would undo that change.
    QObject::connect(&deck, &OpenDeck::changed, &menu, &QMenu::close);
    for (const Fix& fix : fixes)
        menu.addAction(withoutMnemonics(fix.text), &deck, [&deck, fix] { deck.apply(fix); });
}

} // namespace everzone
