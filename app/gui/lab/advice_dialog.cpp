#include "app/gui/lab/advice_dialog.h"

#include "app/gui/lab/advice_limits.h"
#include "app/gui/lab/free_reply_line.h"
#include "app/gui/lab/job_bar.h"
#include "app/gui/lab/opposition.h"
#include "app/gui/lab/report_view.h"
#include "app/gui/lab/suggestion_row.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/background.h"
#include "app/gui/workspace/workspace.h"
#include "app/render/lab/study_reports.h"
#include "core/base/fill.h"
#include "core/lab/explain/free_reply.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QPushButton>
#include <QScrollArea>
#include <QUndoStack>

namespace everzone {
namespace {

/// Searches again whenever the deck or the limits change, so what it shows is always for the deck as it is.
class AdviceDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(AdviceDialog)

public:
    AdviceDialog(QWidget* parent, Workspace& workspace, qint64 deckId)
        : QDialog(parent), m_workspace(workspace), m_deckId(deckId), m_limits(new AdviceLimits(workspace, deckId))
    {
        setObjectName("adviceDialog");
        setWindowTitle(fill(tr("Advice for %1"), workspace.deck(deckId)->name));
        resize(1000, 640);
        m_limits->setFixedWidth(270);
        m_results->setObjectName("adviceResults");
        m_results->setAccessibleName(tr("Suggested swaps"));
        m_results->setWidgetResizable(true);
        m_results->setFrameShape(QFrame::NoFrame);

        auto* answers = new QVBoxLayout;
        answers->addWidget(m_results, 1);
        answers->addWidget(makeSearchOffer());
        auto* body = new QHBoxLayout;
        body->setSpacing(16);
        body->addWidget(m_limits);
        body->addLayout(answers, 1);
        auto* layout = new QVBoxLayout(this);
        layout->addLayout(body, 1);
        layout->addLayout(makeFooter());

        connect(m_limits, &AdviceLimits::changed, this, [this] { search(); });
        connect(&workspace, &Workspace::changed, this, [this](const ChangeEvent& event) {
            if (event.affectsDeck(m_deckId))
                followLibrary();
        });
        search();
    }

private:
    QWidget* makeSearchOffer()
    {
        QPushButton* button = makePrimaryButton("adviceBestDeck", tr("Find the best deck"), "magic");
        button->setAutoDefault(false);
        connect(button, &QPushButton::clicked, this, [this] {
            accept();
            m_workspace.navigator().go({Destination::Place::BestDeck, m_deckId});
        });
        QFrame* offer = makePanel();
        auto* layout = new QHBoxLayout(offer);
        layout->addWidget(makeParagraph(tr("Single swaps miss the cards that only work together."), TextRole::Muted),
                          1);
        layout->addWidget(button);
        return offer;
    }

    QLayout* makeFooter()
    {
        auto* bar = new JobBar(m_job);
        QPushButton* close = makeButton("closeAdvice", tr("Close"));
        m_undo->setShortcut(QKeySequence::Undo);
        m_improve->setToolTip(tr("Apply the best swap and search again, until nothing is clearly better."));
        auto* footer = new QHBoxLayout;
        footer->addWidget(bar, 1);
        for (QPushButton* button : {close, m_undo, m_save, m_improve}) {
            button->setAutoDefault(false);
            footer->addWidget(button);
        }
        connect(bar, &JobBar::stopped, this, [this] {
            m_keepsImproving = false;
            showMessage(tr("Stopped"), tr("The search was stopped before it found anything."), true);
        });
        connect(m_undo, &QPushButton::clicked, this, [this] { undo(); });
        connect(m_save, &QPushButton::clicked, this, [this] { askToSaveReport(this, m_workspace, m_report); });
        connect(m_improve, &QPushButton::clicked, this, [this] {
            m_keepsImproving = true;
            m_improve->setEnabled(false);
            if (!m_job.isRunning())
                apply(m_advice.swaps.first());
        });
        connect(close, &QPushButton::clicked, this, &QDialog::accept);
        return footer;
    }

    void followLibrary()
    {
        if (!m_workspace.deck(m_deckId)) {
            reject();
            return;
        }
        m_limits->showCards();
        search();
    }

    void search()
    {
        const Deck& deck = *m_workspace.deck(m_deckId);
        lab::Study study{lab::StudyKind::MatchUps, deck};
        Opposition(m_workspace).enterInto(study);
        study.conditions.format = m_workspace.formatOf(deck);
        study.conditions.matches = lab::usualAdviceMatches;
        // A swap was chosen on the last seed's matches, so the next is judged on others.
        study.conditions.seed += m_applied.size();

        const Catalogue catalogue = m_workspace.catalogue();
        const auto work = [study, catalogue, limits = m_limits->limits()](Progress& progress) {
            return lab::findAdvice(study.deck, study.opponents, catalogue, study.conditions, limits, progress);
        };
        m_job.start(work, [this, study, catalogue](const Result<lab::Advice>& advice) {
            m_keepsImproving = m_keepsImproving && advice && !advice->swaps.isEmpty();
            if (!advice)
                showMessage(tr("No advice yet"), advice.error().text(), false);
            else if (m_keepsImproving)
                apply(advice->swaps.first());
            else
                showAdvice(*advice, study, catalogue);
        });
        showMessage(tr("Trying swaps…"),
                    tr("Bots are playing a few hundred thousand matches with other cards, leaders and locations."),
                    false);
    }

    void apply(const lab::Suggestion& suggestion)
    {
        const QString text = lab::describeSwap(suggestion.swap, m_workspace.catalogue());
        const Deck deck = lab::afterSwap(*m_workspace.deck(m_deckId), suggestion.swap);
        m_applied << fill("✓ %1 (%2)", text, changeText(suggestion.gain.value, Figure::Percent));
        if (m_workspace.saveDeck(text, deck))
            return;
        m_applied.removeLast();
        m_keepsImproving = false;
        showMessage(tr("The swap could not be saved"), tr("The deck is as it was."), true);
    }

    void undo()
    {
        m_keepsImproving = false;
        m_applied.removeLast();
        m_workspace.undoStack().undo();
    }

    /// Replaces the results with the list of the swaps applied so far, for the caller to add to.
    QVBoxLayout* beginResults()
    {
        auto* content = new QWidget;
        auto* layout = new QVBoxLayout(content);
        layout->setContentsMargins(0, 0, 6, 0);
        if (!m_applied.isEmpty()) {
            QLabel* applied = makeParagraph(m_applied.join('\n'), TextRole::Good);
            applied->setObjectName("appliedSwaps");
            layout->addWidget(applied);
        }
        replaceContent(m_results, content);
        m_undo->setEnabled(!m_applied.isEmpty() && m_workspace.undoStack().canUndo());
        return layout;
    }

    void showMessage(const QString& title, const QString& explanation, bool offersSearch)
    {
        QList<QPushButton*> buttons;
        if (offersSearch) {
            buttons << makePrimaryButton("searchAgain", tr("Search again"), "refresh");
            connect(buttons[0], &QPushButton::clicked, this, [this] { search(); });
        }
        beginResults()->addWidget(makeEmptyState("hint", title, explanation, buttons), 1);
        m_save->setEnabled(false);
        m_improve->setEnabled(m_job.isRunning() && !m_keepsImproving);
    }

    void showAdvice(const lab::Advice& advice, const lab::Study& study, const Catalogue& catalogue)
    {
        const lab::Report report = lab::adviceReport(study, advice, catalogue);
        m_advice = advice;
        m_report = report;
        QVBoxLayout* layout = beginResults();
        if (advice.score.count > 0) {
            layout->addWidget(makeLabel(fill(tr("Score now: %1"), lab::Measure{advice.score}.text()), TextRole::Title));
            layout->addWidget(makeParagraph(report.conditions, TextRole::Muted));
        }
        QLabel* summary = makeParagraph(report.summary);
        summary->setObjectName("adviceSummary");
        layout->addWidget(summary);
        if (lab::allowsFreeReply(study.conditions.format))
            layout->addWidget(makeFreeReplyLine(study, catalogue));
        for (const QString& caution : report.cautions)
            layout->addWidget(makeParagraph(caution, TextRole::Warning));
        for (int index = 0; index < advice.swaps.size(); ++index) {
            const lab::Suggestion suggestion = advice.swaps[index];
            layout->addWidget(
                makeSuggestionRow(m_workspace, suggestion, index, [this, suggestion] { apply(suggestion); }));
        }
        layout->addWidget(makeParagraph(report.notes.join(' '), TextRole::Muted));
        layout->addStretch();
        m_save->setEnabled(true);
        m_improve->setEnabled(!advice.swaps.isEmpty());
    }

    Workspace& m_workspace;
    qint64 m_deckId;
    BackgroundJob m_job;
    lab::Advice m_advice;
    lab::Report m_report;
    QStringList m_applied; ///< In words; each is one undo step.
    bool m_keepsImproving = false;
    AdviceLimits* m_limits;
    QScrollArea* m_results = new QScrollArea;
    QPushButton* m_undo = makeButton("undoSwap", tr("Undo the last swap"), "undo");
    QPushButton* m_save = makeButton("saveAdvice", tr("Save…"), "save");
    QPushButton* m_improve = makeButton("keepImproving", tr("Keep improving"), "fast-forward");
};

} // namespace

void showAdvice(QWidget* parent, Workspace& workspace, qint64 deckId)
{
    if (workspace.deck(deckId))
        AdviceDialog(parent, workspace, deckId).exec();
}

} // namespace everzone
