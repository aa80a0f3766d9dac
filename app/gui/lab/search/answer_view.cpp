#include "app/gui/lab/search/answer_view.h"

#include "app/gui/lab/report_view.h"
#include "app/gui/lab/search/card_strip.h"
#include "app/gui/lab/search/search_run.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/theme.h"
#include "core/base/fill.h"
#include "core/lab/explain/explanation_words.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QPushButton>

namespace everzone {
namespace {

/// What goes between a report's summary and its charts.
class AnswerDetails : public QWidget {
    Q_DECLARE_TR_FUNCTIONS(AnswerDetails)

public:
    AnswerDetails(FaceCache& faces, const SearchRun& run)
        : m_faces(faces), m_run(run), m_catalogue(run.catalogue()), m_layout(new QVBoxLayout(this))
    {
        m_layout->setContentsMargins({});
        m_facts = addPanel();
        m_facts->setSpacing(6);
        if (run.question().kind == SearchQuestion::Kind::Metagame) {
            addLimitFacts();
            addMetagame(run.answer().metagame);
            return;
        }
        const lab::OptimumFindings& found = run.answer().found;
        addGainFacts(found);
        addLimitFacts();
        addChanges(found);
        addCopiesToGet(found.optimum.deck);
    }

private:
    QVBoxLayout* addPanel()
    {
        QFrame* panel = makePanel();
        m_layout->addWidget(panel);
        auto* layout = new QVBoxLayout(panel);
        layout->setContentsMargins(14, 8, 14, 8);
        return layout;
    }

    static QLabel* namedParagraph(const QString& name, const QString& text, TextRole role = TextRole::Body)
    {
        QLabel* label = makeParagraph(text, role);
        label->setObjectName(name);
        label->setMinimumWidth(1);
        return label;
    }

    void addFact(const QString& name, const QString& iconName, const QString& text, TextRole role = TextRole::Body)
    {
        auto* row = new QHBoxLayout;
        row->setSpacing(10);
        row->addWidget(makeIconLabel(iconName, role == TextRole::Warning ? colours().warning : colours().mutedText), 0,
                       Qt::AlignTop);
        row->addWidget(namedParagraph(name, text, role), 1);
        m_facts->addLayout(row);
    }

    /// For a check that has no result.
    QString stateOf(const QString& check) const
    {
        if (m_run.stage() == SearchRun::Stage::Checking)
            return fill(tr("%1: measuring…"), check);
        return fill(tr("%1: not measured."), check) + (m_run.refusal() ? ' ' + m_run.refusal()->text() : QString());
    }

    void addGainFacts(const lab::OptimumFindings& found)
    {
        if (found.explanation && !found.explanation->reasons.isEmpty()) {
            QStringList reasons;
            for (const lab::Reason& reason : found.explanation->reasons)
                reasons << lab::describeReason(reason, found.explanation->opponents);
            addFact("wholeReasons", "hint", reasons.join(' '));
        }
        if (!found.strongCheck)
            addFact("strongCheck", "bot", stateOf(tr("With the strong bot")), TextRole::Muted);
        else if (found.strongCheck->isWarning())
            addFact("strongCheck", "warning", lab::describeStrongCheck(*found.strongCheck), TextRole::Warning);
        else
            addFact("strongCheck", "bot", lab::describeStrongCheck(*found.strongCheck));
    }

    void addLimitFacts()
    {
        const SearchQuestion& question = m_run.question();
        addFact("copyLimitInUse", "copy", lab::describeCopyLimit(question.limits, question.conditions.format));
        if (m_run.answer().freeReply)
            addFact("freeReply", "defence", freeReplyText(question, m_run.answer()));
        else if (checksFor(question).contains(SearchCheck::FreeReply))
            addFact("freeReply", "defence", stateOf(tr("Against a reply with no copy limit")), TextRole::Muted);
    }

    void addChanges(const lab::OptimumFindings& found)
    {
        const QList<lab::DeckChange> changes = lab::changesBetween(found.study.deck, found.optimum.deck, m_catalogue);
        if (changes.isEmpty())
            return;
        if (found.study.deck.lines.isEmpty()) {
            m_layout->addWidget(makeLabel(tr("The deck"), TextRole::Heading));
            addPanel()->addWidget(stripOfWhole(found.optimum.deck));
        }
        m_layout->addWidget(makeLabel(found.study.deck.lines.isEmpty() ? tr("What each card gives you, if you play it")
                                                                       : tr("What changes"),
                                      TextRole::Heading));
        if (!found.explanation) {
            for (const lab::DeckChange& change : changes)
                addChange(change, nullptr, namedParagraph("changeReason", stateOf(tr("Why")), TextRole::Muted));
            return;
        }
        for (const lab::ExplainedChange& change : found.explanation->changes) {
            const bool helps = change.worth == lab::Worth::Pays || change.worth == lab::Worth::OnlyTogether;
            const lab::Measure gain{change.effect().gain, Figure::Percent, true};
            addChange(change.change, makeLabel(gain.text(), helps ? TextRole::Good : TextRole::Muted),
                      namedParagraph("changeReason", lab::whyChange(change, *found.explanation, m_catalogue),
                                     helps ? TextRole::Body : TextRole::Muted));
        }
    }

    void addChange(const lab::DeckChange& change, QLabel* gain, QLabel* reason)
    {
        const auto stripOf = [this](const DeckLines& lines, Qt::Alignment side) {
            auto* strip = new CardStrip(m_faces, lines, m_catalogue, side);
            strip->setFixedWidth(152);
            return strip;
        };
        auto* row = new QHBoxLayout;
        if (!m_run.answer().found.study.deck.lines.isEmpty()) {
            row->addWidget(stripOf(change.out, Qt::AlignRight));
            row->addWidget(makeIconLabel("forward", colours().mutedText));
        }
        row->addWidget(stripOf(change.in, Qt::AlignLeft));
        auto* words = new QVBoxLayout;
        words->addStretch();
        words->addWidget(namedParagraph("change", lab::describeChange(change, m_catalogue), TextRole::Heading));
        words->addWidget(reason);
        words->addStretch();
        row->addSpacing(6);
        row->addLayout(words, 1);
        if (gain)
            row->addWidget(gain);
        addPanel()->addLayout(row);
    }

    void addCopiesToGet(const Deck& deck)
    {
        const QList<CardNeed> needs = lab::copiesToGet(deck, m_catalogue);
        const int missing = copiesMissing(needs);
        addFact("copiesToGet", "cards",
                missing == 0 ? tr("You own every card of this deck.")
                             : tr("You lack %n copy(s) for this deck: the list is below.", nullptr, missing));
        if (missing == 0)
            return;
        const QString list = shoppingList(needs);
        DeckLines lines;
        for (const CardNeed& need : needs)
            lines << DeckLine{need.entry.card->code, need.missing};
        QPushButton* copy = makeButton("copyShoppingList", tr("Copy the list"), "copy");
        connect(copy, &QPushButton::clicked, copy, [list] { QGuiApplication::clipboard()->setText(list); });
        auto* row = new QHBoxLayout;
        row->addWidget(namedParagraph("shoppingList", lab::describeLines(lines, m_catalogue)), 1);
        row->addWidget(copy, 0, Qt::AlignTop);
        m_layout->addWidget(makeLabel(tr("Copies to get"), TextRole::Heading));
        addPanel()->addLayout(row);
    }

    void addMetagame(const lab::Metagame& metagame)
    {
        m_layout->addWidget(makeLabel(tr("The decks worth playing"), TextRole::Heading));
        int number = 0;
        for (const lab::MetagameDeck& entry : metagame.decks) {
            auto* title = new QHBoxLayout;
            title->addWidget(makeLabel(QString::number(++number), TextRole::Heading));
            title->addWidget(namedParagraph("metagameDeck", entry.deck.name, TextRole::Heading), 1);
            title->addWidget(
                makeLabel(fill(tr("Share: %1"), figureText(entry.share, Figure::Percent)), TextRole::Heading));
            QVBoxLayout* panel = addPanel();
            panel->addLayout(title);
            panel->addWidget(stripOfWhole(entry.deck));
        }
    }

    CardStrip* stripOfWhole(const Deck& deck) const
    {
        DeckLines lines;
        for (const DeckSection& section : deckSections(deck.lines, m_catalogue)) {
            for (const DeckEntry& card : section.kind == Kind::BaseLocation ? QList<DeckEntry>() : section.entries)
                lines << card.line;
        }
        return new CardStrip(m_faces, lines, m_catalogue);
    }

    FaceCache& m_faces;
    const SearchRun& m_run;
    Catalogue m_catalogue;
    QVBoxLayout* m_layout;
    QVBoxLayout* m_facts = nullptr;
};

} // namespace

QWidget* makeAnswerView(FaceCache& faces, const SearchRun& run)
{
    lab::Report report = reportOf(run.question(), run.answer(), run.catalogue());
    // The details say the same, beside the faces of the cards.
    if (run.question().kind == SearchQuestion::Kind::Metagame)
        report.tables.removeFirst();
    report.passages.clear();
    return makeReportView(report, new AnswerDetails(faces, run));
}

} // namespace everzone
