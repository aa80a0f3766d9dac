#include "app/scan/review/session_json.h"

#include "app/scan/scan_limits.h"

#include <QFileInfo>

namespace everzone::scan {
namespace {

constexpr int sessionVersion = 1;

QJsonObject cardToJson(const SessionCard& card, qsizetype page)
{
    QJsonArray corners;
    for (const QPointF corner : card.corners)
        corners << corner.x() << corner.y();
    QJsonObject entry;
    for (const Field field : cardFields) {
        if (card.entry[field])
            entry[idOf(field)] = *card.entry[field];
    }
    return {{"page", page},
            {"corners", corners},
            {"picture", card.picture},
            {"entry", entry},
            {"confirmed", card.isConfirmed},
            {"thrownOut", card.isThrownOut}};
}

Result<SessionCard> cardFromJson(const JsonNode& json, const QList<Page>& pages)
{
    const Result<int> page = json["page"].number(0, int(pages.size()) - 1);
    RETURN_IF_ERROR(page);
    SessionCard card{pages[*page]};
    const QJsonArray corners = json["corners"].value().toArray();
    for (int corner = 0; corner < 4; ++corner)
        card.corners[corner] = {corners.at(2 * corner).toDouble(), corners.at(2 * corner + 1).toDouble()};
    card.picture = QFileInfo(json["picture"].looseText()).fileName();
    for (const Field field : cardFields) {
        if (const JsonNode text = json["entry"][idOf(field)]; !text.isAbsent())
            card.entry[field] = text.value().toString();
    }
    RETURN_IF_ERROR(assign(card.isConfirmed, json["confirmed"].flag()));
    RETURN_IF_ERROR(assign(card.isThrownOut, json["thrownOut"].flag()));
    return card;
}

} // namespace

QJsonObject sessionToJson(const Session& session)
{
    QJsonArray pages;
    for (const Page& page : session.pages)
        pages << QJsonObject{{"path", page.path}, {"number", page.number}};
    QJsonArray cards;
    for (const SessionCard& card : session.cards)
        cards << cardToJson(card, session.pages.indexOf(card.page));
    return {{"version", sessionVersion},
            {"pages", pages},
            {"cards", cards},
            {"current", session.current},
            {"reviewing", session.isReviewing},
            {"printedIn", languageId(session.printedIn)},
            {"copies", int(session.copies)}};
}

Status readSession(const JsonNode& json, Session& session)
{
    constexpr int mostItems = 100 * limits::scannedPages;
    RETURN_IF_ERROR(json["version"].choice({sessionVersion}));
    RETURN_IF_ERROR(json["pages"].forEachItem(mostItems, [&](const JsonNode& page) {
        session.pages << Page{page["path"].value().toString()};
        return assign(session.pages.last().number, page["number"].number(0, limits::scannedPages));
    }));
    RETURN_IF_ERROR(json["cards"].forEachItem(mostItems, [&](const JsonNode& card) {
        return assign(session.cards.emplace_back(), cardFromJson(card, session.pages));
    }));
    RETURN_IF_ERROR(assign(session.current, json["current"].number(0, std::max(0, int(session.cards.size()) - 1))));
    RETURN_IF_ERROR(assign(session.isReviewing, json["reviewing"].flag()));
    session.printedIn = languageFromId(json["printedIn"].looseText()).value_or(Language::Italian);
    const Result<int> copies = json["copies"].number(0, int(Copies::Skipped));
    RETURN_IF_ERROR(copies);
    session.copies = Copies(*copies);
    return {};
}

} // namespace everzone::scan
