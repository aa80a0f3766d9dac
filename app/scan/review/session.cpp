#include "app/scan/review/session.h"

#include "app/render/pictures/picture_file.h"
#include "app/scan/review/session_json.h"
#include "core/base/files.h"
#include "core/base/fill.h"
#include "core/base/json.h"
#include "core/cards/card_words.h"

#include <QCoreApplication>
#include <QTransform>
#include <QUuid>

namespace everzone::scan {
namespace {

struct ScanSession {
    Q_DECLARE_TR_FUNCTIONS(ScanSession)
};

const QString stateFile = "review.json";

QString freshName()
{
    return QUuid::createUuid().toString(QUuid::Id128).left(12);
}

} // namespace

bool Session::isSaved() const
{
    return QFileInfo::exists(m_folder.filePath(stateFile));
}

Status Session::load()
{
    if (!isSaved())
        return {};
    const QString path = m_folder.filePath(stateFile);
    const Result<QByteArray> bytes = readFile(path);
    RETURN_IF_ERROR(bytes);
    const Result<QJsonValue> json = parseJson(*bytes);
    Session loaded = *this;
    if (const Status status = json ? readSession(JsonNode(*json), loaded) : json.error(); !status)
        return status.error().within(path);
    *this = loaded;
    return {};
}

Status Session::save() const
{
    QDir folder = m_folder;
    if (pages.isEmpty()) {
        folder.remove(stateFile);
    } else {
        folder.mkpath(folder.absolutePath());
        RETURN_IF_ERROR(writeFile(folder.filePath(stateFile), compactJson(sessionToJson(*this))));
    }
    QSet<QString> used;
    for (const SessionCard& card : cards)
        used << card.picture;
    for (const QString& file : QDir(folder.path()).entryList({"*.jpg"}, QDir::Files, QDir::Unsorted)) {
        if (!used.contains(file))
            folder.remove(file);
    }
    if (pages.isEmpty())
        folder.rmdir(folder.absolutePath());
    return {};
}

QList<Error> Session::addPages(const QList<Page>& added, Progress& progress)
{
    QList<Error> problems;
    QList<Page> fresh;
    for (Page page : added) {
        page.path = QFileInfo(page.path).absoluteFilePath();
        if (pages.contains(page) || fresh.contains(page))
            problems << Error{"scanned-twice", ScanSession::tr("It is already in this scan."), page.label()};
        else
            fresh << page;
    }
    m_folder.mkpath(m_folder.absolutePath());
    const auto nameOfCut = [batch = freshName()](qsizetype page, qsizetype card) {
        return fill("%1-%2-%3.jpg", batch, page, card);
    };
    const auto keep = [&](qsizetype page, qsizetype card, const QByteArray& picture) {
        return writeFile(m_folder.filePath(nameOfCut(page, card)), picture);
    };
    const QList<ScannedPage> scanned = scanPages(fresh, {.keep = keep}, progress);
    for (qsizetype at = 0; at < scanned.size(); ++at) {
        const ScannedPage& page = scanned[at];
        if (page.error) {
            problems << Error{page.error->id, page.error->message, page.page.label()};
            continue;
        }
        pages << page.page;
        for (qsizetype card = 0; card < page.cards.size(); ++card)
            cards << SessionCard{page.page, page.cards[card].corners, nameOfCut(at, card)};
    }
    return problems;
}

Status Session::setPicture(SessionCard& card, const QImage& cut) const
{
    const QString name = freshName() + ".jpg";
    RETURN_IF_ERROR(writeFile(m_folder.filePath(name), jpegOf(cut)));
    card.picture = name;
    return {};
}

Status Session::addCard(const Page& page, const QImage& photo)
{
    const QList<int> neighbours = cardsOn(page);
    const double width = neighbours.isEmpty() ? 0.6 * std::min<double>(photo.width(), photo.height() * cardProportion)
                                              : shortSideOf(cards[neighbours.first()].corners);
    QRectF box(0, 0, width, width / cardProportion);
    box.moveCenter(QRectF(photo.rect()).center());
    SessionCard card{page, quadOf(box)};
    RETURN_IF_ERROR(setPicture(card, cutOut(photo, card.corners)));
    const qsizetype place = pages.indexOf(page);
    current =
        int(std::ranges::count_if(cards, [&](const SessionCard& other) { return pages.indexOf(other.page) <= place; }));
    cards.insert(current, card);
    return {};
}

Status Session::recut(int card, const QImage& photo, const Quad& corners)
{
    RETURN_IF_ERROR(setPicture(cards[card], cutOut(photo, corners)));
    cards[card].corners = corners;
    return {};
}

Status Session::turn(int card)
{
    const Result<QImage> cut = readPictureFile(picturePath(card));
    RETURN_IF_ERROR(cut);
    RETURN_IF_ERROR(setPicture(cards[card], cut->transformed(QTransform().rotate(90))));
    cards[card].corners = turned(cards[card].corners, 1);
    return {};
}

void Session::dropFinished()
{
    const CardEntry carried = cards.isEmpty() ? CardEntry() : carriedTo(std::max(0, nextWaiting(0)));
    cards.removeIf([](const SessionCard& card) { return !card.isWaiting(); });
    pages.removeIf([&](const Page& page) { return cardsOn(page).isEmpty(); });
    current = 0;
    if (!cards.isEmpty() && !cards[0].entry[Field::Kind])
        cards[0].entry = carried;
}

QList<int> Session::cardsOn(const Page& page) const
{
    QList<int> found;
    for (int card = 0; card < cards.size(); ++card) {
        if (cards[card].page == page)
            found << card;
    }
    return found;
}

int Session::nextWaiting(int from) const
{
    for (int step = 0; step < cards.size(); ++step) {
        if (const int card = (from + step) % int(cards.size()); cards[card].isWaiting())
            return card;
    }
    return -1;
}

CardEntry Session::carriedTo(int card) const
{
    CardEntry carried;
    for (int before = card - 1; before >= 0; --before) {
        const SessionCard& other = cards[before];
        if (!other.isConfirmed || other.isThrownOut)
            continue;
        if (!carried[Field::Set])
            carried[Field::Set] = other.entry[Field::Set];
        if (other.isLandscape() != cards[card].isLandscape())
            continue;
        for (const Field field : {Field::Kind, Field::Race, Field::Terrain, Field::Applies}) {
            if (!carried[field])
                carried[field] = other.entry[field];
        }
        // A location has no race, so that may come from further back.
        if (carried[Field::Race])
            break;
    }
    if (!carried[Field::Kind])
        carried[Field::Kind] = idOf(cards[card].isLandscape() ? Kind::Location : Kind::Unit);
    return carried;
}

} // namespace everzone::scan
