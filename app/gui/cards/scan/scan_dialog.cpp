#include "app/gui/cards/scan/scan_dialog.h"

#include "app/gui/cards/scan/layout_step.h"
#include "app/gui/cards/scan/photos_step.h"
#include "app/gui/cards/scan/review_step.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/file_dialogs.h"
#include "app/gui/workspace/workspace.h"
#include "app/render/card_picture.h"
#include "core/base/fill.h"
#include "core/cards/card_words.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QStackedWidget>
#include <QTabBar>
#include <QTimer>

namespace everzone {
namespace {

Result<Change> changeFor(const scan::ScanPlan& plan, const scan::Session& session, Progress& progress)
{
    Change change;
    progress.total = plan.steps().size();
    for (scan::ScanPlan::Step step : plan.steps()) {
        if (step.pictureFrom >= 0 && !progress.cancelled) {
            const Result<QByteArray> picture = pictureFromFile(session.picturePath(step.pictureFrom));
            RETURN_IF_ERROR(picture);
            step.after.picture = pictureKey(*picture);
            step.after.wholePicture = true;
            change.pictures[step.after.picture] = *picture;
        }
        change.cards << Edit<Card>{step.before, step.after};
        ++progress.done;
    }
    return change;
}

} // namespace

ScanDialog::ScanDialog(Workspace& workspace, const QStringList& paths, QWidget* parent)
    : QDialog(parent),
      m_desk(workspace),
      m_session(m_desk.session()),
      m_tabs(new QTabBar),
      m_steps(new QStackedWidget),
      m_photos(new PhotosStep(m_desk)),
      m_layout(new LayoutStep(m_desk)),
      m_review(new ReviewStep(m_desk)),
      m_error(makeParagraph({}, TextRole::Bad)),
      m_tally(makeLabel({}, TextRole::Muted)),
      m_startOver(makeButton("discardScan", tr("Start over"))),
      m_addSoFar(makeButton("addConfirmed", {})),
      m_goOn(makePrimaryButton("scanGoOn", {}))
{
    setObjectName("scanDialog");
    setWindowTitle(tr("Scan cards"));
    setAcceptDrops(true);
    resize((parent->window()->size() - QSize(60, 40)).expandedTo({960, 600}));
    m_tabs->setObjectName("scanSteps");
    m_tabs->setExpanding(false);
    for (const QString& title : {tr("1. Photos"), tr("2. Where the values stand"), tr("3. Review")})
        m_tabs->addTab(title);
    for (QWidget* step : std::initializer_list<QWidget*>{m_photos, m_layout, m_review})
        m_steps->addWidget(step);
    m_error->setObjectName("scanError");
    m_tally->setObjectName("scanTally");
    auto* header = new QHBoxLayout;
    header->addWidget(m_tabs, 1);
    header->addWidget(m_tally);
    auto* rows = new QVBoxLayout(this);
    rows->setSpacing(10);
    rows->addLayout(header);
    rows->addWidget(m_steps, 1);
    rows->addLayout(makeFooter());

    connect(m_tabs, &QTabBar::currentChanged, this, &ScanDialog::showStep);
    connect(&m_desk, &ScanDesk::changed, this, &ScanDialog::showProgress);
    connect(&m_desk, &ScanDesk::failed, m_error, &QLabel::setText);
    connect(&workspace, &Workspace::failed, this, [this](const Error& error) { m_error->setText(error.text()); });
    connect(m_review, &ReviewStep::edited, this, &ScanDialog::showProgress);
    connect(m_review, &ReviewStep::layoutWanted, this, [this] { showStep(Layout); });

    const Status loaded = m_session.load();
    showStep(m_session.isReviewing && !m_session.cards.isEmpty() ? Review : Photos);
    if (!loaded)
        m_error->setText(fill(tr("The unfinished scan can't be taken up again. %1"), loaded.error().text()));
    addPhotosLater(paths);
}

QLayout* ScanDialog::makeFooter()
{
    QPushButton* later = makeButton("scanLater", tr("Close"));
    later->setToolTip(tr("Nothing is lost: the scan opens again where you left it."));
    auto* row = new QHBoxLayout;
    row->addWidget(m_startOver);
    row->addWidget(m_error, 1);
    row->addWidget(later);
    row->addWidget(m_addSoFar);
    row->addWidget(m_goOn);
    for (QPushButton* button : findChildren<QPushButton*>() + QList{m_startOver, later, m_addSoFar})
        button->setAutoDefault(false);
    connect(later, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_startOver, &QPushButton::clicked, this, &ScanDialog::startOver);
    connect(m_addSoFar, &QPushButton::clicked, this, &ScanDialog::addCards);
    connect(m_goOn, &QPushButton::clicked, this, &ScanDialog::goOn);
    return row;
}

Kind ScanDialog::kindOfCurrentCard()
{
    const auto typed = m_session.cards[m_session.current].entry[Field::Kind];
    return kindFromId(typed.value_or(*m_session.carriedTo(m_session.current)[Field::Kind])).value_or(Kind::Unit);
}

void ScanDialog::showStep(int step)
{
    // After a look through the photos, the review starts at the first card that waits.
    if (m_steps->currentIndex() == Photos && step != Photos && isVisible())
        m_session.current = std::max(0, m_session.nextWaiting(0));
    const QSignalBlocker quiet(m_tabs);
    m_tabs->setCurrentIndex(step);
    m_steps->setCurrentIndex(step);
    m_error->clear();
    m_session.isReviewing = step == Review;
    if (step == Photos)
        m_photos->arrive();
    else if (step == Layout)
        m_layout->arrive(kindOfCurrentCard());
    else
        m_review->arrive();
    showProgress();
}

void ScanDialog::showProgress()
{
    const auto& cards = m_session.cards;
    const auto kept = int(std::ranges::count(cards, false, &scan::SessionCard::isThrownOut));
    const auto waiting = int(std::ranges::count(cards, true, &scan::SessionCard::isWaiting));
    const bool isReview = m_steps->currentIndex() == Review;
    m_tally->setText(cards.isEmpty() ? QString() : fill(tr("Confirmed: %1 of %2"), kept - waiting, kept));
    const QSignalBlocker quiet(m_tabs);
    m_tabs->setTabEnabled(Layout, !cards.isEmpty());
    m_tabs->setTabEnabled(Review, !cards.isEmpty());
    m_startOver->setVisible(!m_session.pages.isEmpty());
    m_addSoFar->setText(tr("Add the %n confirmed so far", nullptr, kept - waiting));
    m_addSoFar->setVisible(isReview && waiting > 0 && waiting < kept);
    m_goOn->setText(!isReview     ? tr("Continue")
                    : waiting > 0 ? tr("Confirm")
                                  : tr("Add %n card(s) to the library", nullptr, kept));
    m_goOn->setEnabled(kept > 0);
    m_goOn->setDefault(true);
}

void ScanDialog::goOn()
{
    if (m_steps->currentIndex() == Photos) {
        showStep(m_desk.layouts().isEmpty() ? Layout : Review);
    } else if (m_steps->currentIndex() == Layout) {
        // Whoever marked the layout of another kind on this card has said what kind it is.
        if (m_layout->isOnCurrentCard() && m_session.cards[m_session.current].isWaiting())
            m_session.cards[m_session.current].entry[Field::Kind] = idOf(m_layout->kind());
        showStep(Review);
    } else if (m_session.nextWaiting(0) >= 0) {
        m_review->confirm();
    } else {
        addCards();
    }
}

void ScanDialog::addCards()
{
    Workspace& workspace = m_desk.workspace();
    const scan::ScanPlan plan(m_session, workspace.catalogue());
    if (!plan.refused().isEmpty()) {
        for (const int card : plan.refused())
            m_session.cards[card].isConfirmed = false;
        m_session.current = plan.refused().first();
        showStep(Review);
        m_error->setText(tr("%n confirmed card(s) must be checked again, because other cards have changed.", nullptr,
                            int(plan.refused().size())));
        return;
    }
    Result<Change> change = Change();
    if (!runWithProgress(this, tr("Preparing the pictures"),
                         [&](Progress& progress) { change = changeFor(plan, m_session, progress); }))
        return;
    if (!change)
        return m_error->setText(change.error().text());
    if (!change->isEmpty() &&
        !workspace.applyLarge(this, tr("Add scanned cards"), *change, Workspace::Backup::BeforeImport))
        return;
    workspace.notify(fill(tr("New cards: %1. Further copies: %2."), plan.newCards(), plan.furtherCopies()),
                     !change->isEmpty());
    m_session.dropFinished();
    accept();
    if (!change->isEmpty())
        workspace.navigator().go({.place = Destination::Place::Cards, .text = change->cards.first().after->code});
}

void ScanDialog::startOver()
{
    QMessageBox question(QMessageBox::NoIcon, tr("Start over"),
                         tr("Discard this scan and what you have typed in it? Your photos and the layouts are kept."),
                         QMessageBox::Discard | QMessageBox::Cancel, this);
    if (question.exec() != QMessageBox::Discard)
        return;
    m_session = scan::Session(m_desk.workspace().library().path());
    showStep(Photos);
    m_desk.commit();
}

void ScanDialog::done(int result)
{
    m_desk.workspace().check(m_session.save());
    QDialog::done(result);
}

void ScanDialog::addPhotosLater(const QStringList& paths)
{
    if (paths.isEmpty())
        return;
    QTimer::singleShot(0, this, [this, paths] {
        showStep(Photos);
        m_photos->addPhotos(paths);
    });
}

void ScanDialog::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->setAccepted(!localPathsIn(*event->mimeData()).isEmpty());
}

void ScanDialog::dropEvent(QDropEvent* event)
{
    // Later, so that the program that the files came from is not kept waiting.
    addPhotosLater(localPathsIn(*event->mimeData()));
}

} // namespace everzone
