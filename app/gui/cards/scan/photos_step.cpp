#include "app/gui/cards/scan/photos_step.h"

#include "app/gui/cards/scan/corner_view.h"
#include "app/gui/widgets/controls.h"
#include "app/gui/widgets/file_dialogs.h"
#include "app/gui/workspace/theme.h"
#include "core/base/fill.h"

#include <QBoxLayout>
#include <QLabel>
#include <QListWidget>
#include <QPushButton>

namespace everzone {

PhotosStep::PhotosStep(ScanDesk& desk)
    : m_desk(desk),
      m_session(desk.session()),
      m_pages(new QListWidget),
      m_photo(new CornerView(m_session)),
      m_cut(new FittedPicture),
      m_hint(makeParagraph({}, TextRole::Muted))
{
    QAction* add =
        makeAction(this, "addPhotos", tr("Add photos…"), "open", QKeySequence::Open, [this] { choosePhotos(); });
    addWidget(makeEmptyState(
        "picture", tr("Drop photos of your cards here"),
        tr("Phone photos, scans or PDFs: of one card, of cards laid a little apart on a plain table, or of a binder "
           "page. Shoot from above, in even light and without flash. Nothing leaves this computer."),
        {triggering(add, makePrimaryButton("firstPhotos", tr("Choose photos…"), "open"))}));
    addWidget(makeWorkbench());
    makeAction(this, "nextFound", tr("Next card"), {}, Qt::Key_Right, [this] { stepCard(1); });
    makeAction(this, "previousFound", tr("Previous card"), {}, Qt::Key_Left, [this] { stepCard(-1); });

    connect(m_pages, &QListWidget::currentRowChanged, this, &PhotosStep::showPage);
    connect(m_photo, &CornerView::picked, this, [this](int card) {
        m_session.current = card;
        showCard();
    });
    connect(m_photo, &CornerView::dragged, this, [this](int card, const scan::Quad& corners) {
        m_desk.commit(m_session.recut(card, m_photo->picture(), corners));
    });
    connect(&desk, &ScanDesk::changed, this, [this] {
        if (isVisible())
            listPages();
    });
}

QWidget* PhotosStep::makeWorkbench()
{
    m_pages->setObjectName("scanPages");
    m_pages->setAccessibleName(tr("Photos"));
    m_pages->setFixedWidth(210);
    m_pages->setSpacing(2);
    m_pages->setTextElideMode(Qt::ElideMiddle);
    m_pages->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_photo->setObjectName("scanPhoto");
    m_hint->setObjectName("photoHint");
    auto* list = new QVBoxLayout;
    list->addWidget(m_pages, 1);
    list->addWidget(triggering(findChild<QAction*>("addPhotos"), makeButton("morePhotos", tr("Add photos…"), "open")));
    auto* bench = new QWidget;
    auto* columns = new QHBoxLayout(bench);
    columns->setContentsMargins({});
    columns->addLayout(list);
    columns->addWidget(m_photo, 1);
    columns->addLayout(makeCardPanel());
    return bench;
}

QLayout* PhotosStep::makeCardPanel()
{
    m_turn = makeAction(this, "turnFound", tr("Turn"), "refresh", Qt::CTRL | Qt::Key_R,
                        [this] { m_desk.commit(m_session.turn(chosenCard())); });
    m_throwOut = makeAction(this, "throwOutFound", tr("Throw out"), "delete", QKeySequence::Delete, [this] {
        m_session.cards[chosenCard()].isThrownOut ^= true;
        m_desk.commit();
    });
    m_addCard = makeAction(this, "addMissedCard", tr("Add a missed card"), "add", Qt::Key_Insert,
                           [this] { m_desk.commit(m_session.addCard(m_shownPage, m_photo->picture())); });
    m_throwOutButton = triggering(m_throwOut, makeButton("throwOutFoundButton", m_throwOut->text(), "delete"));
    m_cut->setFixedWidth(270);
    m_hint->setFixedWidth(270);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(triggering(m_turn, makeButton("turnFoundButton", m_turn->text(), "refresh")));
    buttons->addWidget(m_throwOutButton);
    auto* rows = new QVBoxLayout;
    rows->addWidget(m_cut, 1);
    rows->addWidget(m_hint);
    rows->addLayout(buttons);
    rows->addWidget(triggering(m_addCard, makeButton("addMissedCardButton", m_addCard->text(), "add")));
    return rows;
}

void PhotosStep::choosePhotos()
{
    addPhotos(askOpenFiles(this, tr("Choose photos of cards"),
                           fill(tr("Pictures and PDFs (%1)"), scan::scannablePatterns())));
}

void PhotosStep::addPhotos(const QStringList& paths)
{
    if (paths.isEmpty())
        return;
    // The window goes on painting the session meanwhile. Pages that are done by a Cancel are kept.
    scan::Session grown = m_session;
    QList<Error> problems;
    runWithProgress(this, tr("Looking for cards"), [&](Progress& progress) {
        QList<scan::Page> pages;
        for (const QString& path : paths) {
            if (const auto found = scan::pagesOf({path}))
                pages << *found;
            else
                problems << Error{found.error().id, found.error().message, QFileInfo(found.error().place).fileName()};
        }
        problems << grown.addPages(pages, progress);
    });
    const auto firstNew = int(m_session.pages.size());
    m_session = grown;
    m_desk.commit();
    listPages();
    m_pages->setCurrentRow(std::min(firstNew, m_pages->count() - 1));
    m_pages->setFocus();
    if (problems.size() == 1)
        emit m_desk.failed(problems[0].text());
    else if (!problems.isEmpty())
        emit m_desk.failed(
            fill(tr("%n file(s) left out, such as %1", nullptr, int(problems.size())), problems[0].text()));
}

void PhotosStep::arrive()
{
    listPages();
    (m_session.pages.isEmpty() ? findChild<QWidget*>("firstPhotos") : m_pages)->setFocus();
}

void PhotosStep::listPages()
{
    QSignalBlocker quiet(m_pages);
    while (m_pages->count() > m_session.pages.size())
        delete m_pages->takeItem(0);
    for (int at = 0; at < m_session.pages.size(); ++at) {
        const scan::Page& page = m_session.pages[at];
        const auto kept = int(std::ranges::count_if(m_session.cardsOn(page),
                                                    [&](int card) { return !m_session.cards[card].isThrownOut; }));
        QListWidgetItem* item = at < m_pages->count() ? m_pages->item(at) : new QListWidgetItem(m_pages);
        item->setText(page.label() + u'\n' + (kept > 0 ? tr("%n card(s)", nullptr, kept) : tr("No card")));
        item->setIcon(kept > 0 ? icon("picture") : icon("warning", colours().warning));
    }
    m_pages->setCurrentRow(
        m_session.cards.isEmpty() ? 0 : int(m_session.pages.indexOf(m_session.cards[m_session.current].page)));
    quiet.unblock();
    setCurrentIndex(m_session.pages.isEmpty() ? 0 : 1);
    showPage();
}

QList<int> PhotosStep::cardsInView() const
{
    return m_session.cardsOn(m_shownPage);
}

int PhotosStep::chosenCard() const
{
    return cardsInView().contains(m_session.current) ? m_session.current : -1;
}

void PhotosStep::showPage()
{
    const scan::Page page = m_session.pages.value(m_pages->currentRow());
    if (page != m_shownPage) {
        m_shownPage = page;
        m_pageError.clear();
        m_photo->setPicture({});
        m_loading.start([page](Progress&) { return scan::readPage(page); },
                        [this](const Result<QImage>& photo) {
                            m_photo->setPicture(photo ? *photo : QImage());
                            m_pageError = photo ? QString() : photo.error().text();
                            showCard();
                        });
    }
    if (chosenCard() < 0)
        m_session.current = cardsInView().value(0, m_session.current);
    showCard();
}

void PhotosStep::showCard()
{
    const int card = chosenCard();
    m_photo->setCards(cardsInView());
    m_cut->setPicture(card < 0 ? QImage() : m_desk.pictureOf(card));
    m_turn->setEnabled(card >= 0);
    m_throwOut->setEnabled(card >= 0);
    m_throwOutButton->setText(card >= 0 && m_session.cards[card].isThrownOut ? tr("Keep") : tr("Throw out"));
    m_addCard->setEnabled(!m_photo->picture().isNull());
    setTextRole(m_hint, card >= 0 && m_pageError.isEmpty() ? TextRole::Muted : TextRole::Warning);
    m_hint->setText(!m_pageError.isEmpty() ? m_pageError
                    : card < 0             ? scan::noCardFound({}).message
                                           : tr("Click a card to see its cut, and drag a corner that is off. The arrow "
                                                            "keys go through cards and photos."));
}

void PhotosStep::stepCard(int step)
{
    if (m_session.cards.isEmpty())
        return;
    m_session.current = std::clamp(m_session.current + step, 0, int(m_session.cards.size()) - 1);
    m_pages->setCurrentRow(int(m_session.pages.indexOf(m_session.cards[m_session.current].page)));
    showCard();
}

} // namespace everzone
