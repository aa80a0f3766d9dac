#include "app/gui/cards/scan/review_step.h"

#include "app/gui/cards/scan/review_form.h"
#include "app/gui/cards/scan/zone_view.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"
#include "core/cards/card_words.h"

#include <QApplication>
#include <QBoxLayout>
#include <QLabel>
#include <QMessageBox>
#include <QProgressBar>
#include <QPushButton>
#include <QToolButton>

namespace everzone {

ReviewStep::ReviewStep(ScanDesk& desk)
    : m_desk(desk),
      m_session(desk.session()),
      m_view(new ZoneView(ZoneView::Purpose::Review)),
      m_form(new ReviewForm(desk.workspace().catalogue())),
      m_place(makeLabel({}, TextRole::Title)),
      m_note(makeParagraph({})),
      m_progress(new QProgressBar),
      m_markLayout(makeButton("markLayout", tr("Mark this kind's layout"), "edit"))
{
    m_place->setObjectName("reviewPlace");
    m_note->setObjectName("reviewNote");
    m_progress->setTextVisible(false);
    m_progress->setFixedHeight(6);
    auto* notes = new QHBoxLayout;
    notes->addWidget(m_note, 1);
    notes->addWidget(m_markLayout);
    auto* rows = new QVBoxLayout;
    rows->addLayout(makeHeader());
    rows->addWidget(m_progress);
    rows->addWidget(m_form);
    rows->addLayout(notes);
    rows->addStretch(1);
    rows->addWidget(
        makeParagraph(tr("Enter: confirm · Tab: next unsure value · F2: kind · F3: race · Ctrl+1, 2, 3: land, "
                         "sea, space\nPgUp, PgDown: other cards · Ctrl+R: turn · F8: throw out"),
                      TextRole::Muted));
    auto* columns = new QHBoxLayout(this);
    columns->setContentsMargins({});
    columns->setSpacing(16);
    columns->addWidget(m_view, 9);
    columns->addLayout(rows, 11);

    connect(m_form, &ReviewForm::edited, this, &ReviewStep::noteEdit);
    connect(m_markLayout, &QPushButton::clicked, this, [this] { emit layoutWanted(m_form->kind()); });
    connect(m_view, &ZoneView::picked, this,
            [this](scan::Zone zone) { m_form->focus(fieldOf(zone, m_session.printedIn)); });
    connect(qApp, &QApplication::focusChanged, m_view, [this](QWidget*, QWidget* now) {
        if (now && isVisible())
            showZones();
    });
    connect(&desk, &ScanDesk::cardRead, this, [this] {
        if (isVisible() && m_isReading)
            fillIn();
    });
}

QLayout* ReviewStep::makeHeader()
{
    const auto step = [this](int cards) {
        m_desk.commit();
        showCard(std::clamp(m_session.current + cards, 0, int(m_session.cards.size()) - 1));
    };
    QAction* turn = makeAction(this, "turnReviewed", tr("Turn"), "refresh", Qt::CTRL | Qt::Key_R, [this] {
        m_desk.commit(m_session.turn(m_session.current));
        showCard(m_session.current);
    });
    QAction* drop = makeAction(this, "throwOutReviewed", tr("Throw out"), "delete", Qt::Key_F8, [this] { throwOut(); });
    m_throwOut = triggering(drop, makeButton("throwOutReviewedButton", drop->text(), "delete"));
    auto* row = new QHBoxLayout;
    row->addWidget(makeToolButton(
        makeAction(this, "previousReviewed", tr("Previous card"), "back", Qt::Key_PageUp, [step] { step(-1); })));
    row->addWidget(makeToolButton(
        makeAction(this, "nextReviewed", tr("Next card"), "forward", Qt::Key_PageDown, [step] { step(1); })));
    row->addWidget(m_place, 1);
    row->addWidget(triggering(turn, makeButton("turnReviewedButton", turn->text(), "refresh")));
    row->addWidget(m_throwOut);
    return row;
}

void ReviewStep::arrive()
{
    m_form->setPrintedIn(m_session.printedIn);
    showCard(m_session.current);
}

scan::Layout ReviewStep::zones() const
{
    return scan::layoutFor(m_desk.layouts(), m_form->kind());
}

void ReviewStep::showCard(int index)
{
    m_session.current = index;
    m_others.emplace(m_session, m_desk.workspace().catalogue(), index);
    m_view->setPicture(m_desk.pictureOf(index));
    const CardEntry carried = m_session.carriedTo(index);
    for (const Field field : cardFields)
        m_form->setText(field, card().entry[field].value_or(carried[field].value_or(QString())));
    m_form->setUnsure({});
    m_form->showFaults({});
    m_form->setEnabled(!card().isThrownOut);
    m_form->focusFirst();
    m_place->setText(fill(tr("Card %1 of %2"), index + 1, m_session.cards.size()));
    m_throwOut->setText(card().isThrownOut ? tr("Keep") : tr("Throw out"));
    m_progress->setMaximum(int(m_session.cards.size()));
    m_progress->setValue(int(std::ranges::count(m_session.cards, false, &scan::SessionCard::isWaiting)));
    fillIn();
    emit edited();
}

void ReviewStep::fillIn()
{
    constexpr int cardsAhead = 3;
    const auto reading = m_desk.readingOf(m_session.current, zones(), cardsAhead);
    m_isReading = !reading && card().isWaiting();
    if (reading) {
        QList<Field> unsure;
        bool isTyping = false;
        for (const scan::Zone zone : scan::zonesOf(m_form->kind())) {
            const Field field = fieldOf(zone, m_session.printedIn);
            if (card().entry[field]) {
                isTyping |= m_form->focusedField() == field && !card().isConfirmed;
                continue;
            }
            m_form->setText(field, reading->value(zone).text);
            if (reading->value(zone).isUnsure)
                unsure << field;
        }
        m_form->setUnsure(unsure);
        // Someone who is going through the kinds in their list keeps their place.
        if (!isTyping && m_form->focusedField() != Field::Kind)
            m_form->focusFirst();
    }
    showNotes();
    showZones();
}

void ReviewStep::noteEdit(Field field)
{
    card().entry[field] = m_form->entry()[field];
    card().isConfirmed = false;
    if (field == Field::Kind)
        fillIn();
    showNotes();
    showZones();
    emit edited();
}

void ReviewStep::showZones()
{
    std::optional<scan::Zone> focused;
    QList<scan::Zone> unsure;
    for (const scan::Zone zone : scan::allZones) {
        const Field field = fieldOf(zone, m_session.printedIn);
        focused = m_form->focusedField() == field ? zone : focused;
        if (m_form->unsure().contains(field))
            unsure << zone;
    }
    m_view->setZones(zones(), focused, unsure);
}

void ReviewStep::showNotes()
{
    const auto say = [this](const QString& text, TextRole role) {
        m_note->setText(text);
        setTextRole(m_note, role);
    };
    const CardEntry entry = m_form->entry();
    const bool hasLayout = m_desk.layouts().contains(m_form->kind());
    m_markLayout->setVisible(!hasLayout && !card().isThrownOut);
    if (card().isThrownOut)
        say(tr("This card is thrown out."), TextRole::Warning);
    else if (m_isReading)
        say(tr("Reading…"), TextRole::Muted);
    else if (const Card* known = m_others->knownAs(entry))
        say(m_session.copies == scan::Copies::Skipped
                ? fill(tr("Another copy of “%1”, which is not counted."), known->name.shown())
                : fill(tr("Another copy of “%1”: that makes %2 owned. Its values stay as they are."),
                       known->name.shown(), known->owned + 1),
            TextRole::Good);
    else if (const Card* namesake = m_others->namesakeOf(entry))
        say(fill(tr("“%1” is known with the code %2. With another code, this is a new card."), namesake->name.shown(),
                 namesake->code),
            TextRole::Warning);
    else if (card().isConfirmed)
        say(tr("Confirmed."), TextRole::Good);
    else if (!hasLayout)
        say(zones().isEmpty() ? tr("Nothing is read until you mark where the values stand.")
                              : tr("Read with the layout of another kind."),
            TextRole::Muted);
    else
        say({}, TextRole::Muted);
}

void ReviewStep::throwOut()
{
    card().isThrownOut ^= true;
    const int next = card().isThrownOut ? m_session.nextWaiting(m_session.current) : -1;
    m_session.current = next < 0 ? m_session.current : next;
    m_desk.commit();
    showCard(m_session.current);
}

bool ReviewStep::settleCopies(const Card& known)
{
    if (m_session.copies != scan::Copies::Unasked)
        return true;
    QMessageBox question(
        QMessageBox::NoIcon, tr("Another copy"),
        fill(tr("“%1” is already among your cards. Count further copies as owned?"), known.name.shown()),
        QMessageBox::Cancel, this);
    question.setInformativeText(
        tr("Your answer holds for the rest of this scan. Either way, a card that has no picture "
           "gets the scanned one."));
    QPushButton* count = question.addButton(tr("Count them"), QMessageBox::YesRole);
    QPushButton* skip = question.addButton(tr("Don't count them"), QMessageBox::NoRole);
    count->setObjectName("countCopies");
    skip->setObjectName("skipCopies");
    question.setDefaultButton(count);
    question.exec();
    if (question.clickedButton() != count && question.clickedButton() != skip)
        return false;
    m_session.copies = question.clickedButton() == count ? scan::Copies::Counted : scan::Copies::Skipped;
    return true;
}

void ReviewStep::confirm()
{
    if (m_isReading)
        return;
    if (!card().isThrownOut) {
        const CardEntry entry = m_form->entry();
        const QList<FieldFault> faults = m_others->faultsOf(entry);
        m_form->showFaults(faults);
        const Card* known = m_others->knownAs(entry);
        if (!faults.isEmpty() || (known && !settleCopies(*known)))
            return;
        card().entry = entry;
        card().isConfirmed = true;
    }
    const int next = m_session.nextWaiting(m_session.current);
    m_session.current = next < 0 ? m_session.current : next;
    m_desk.commit();
    showCard(m_session.current);
}

} // namespace everzone
