#include "app/cli/legality_report.h"

#include "app/cli/context.h"
#include "core/base/fill.h"
#include "core/decks/format_rules.h"
#include "core/decks/name_finder.h"

#include <QCoreApplication>
#include <QJsonObject>

namespace everzone::cli {
namespace {

struct LegalityReport {
    Q_DECLARE_TR_FUNCTIONS(LegalityReport)
};

struct Offer {
    QString typed;
    QStringList names;
    QStringList codes;
};

QList<Offer> offersFor(const Legality& legality, const Catalogue& catalogue)
{
    constexpr int mostLines = 100;
    QList<Offer> offers;
    for (const RuleState& problem : legality.problems()) {
        if (problem.rule != Rule::KnownCards)
            continue;
        const NameFinder finder(catalogue);
        for (const DeckLine& line : problem.lines.mid(0, mostLines)) {
            Offer& offer = offers.emplace_back(Offer{nameOf(line, catalogue)});
            for (const Card* card : finder.closest(line.name)) {
                offer.names << fill("%1 [%2]", card->name.shown(), card->code);
                offer.codes << card->code;
            }
        }
    }
    return offers;
}

QJsonObject toJson(const Legality& legality, const QList<Offer>& offers)
{
    QJsonArray unknown;
    for (const Offer& offer : offers)
        unknown << QJsonObject{{"line", offer.typed}, {"closest", QJsonArray::fromStringList(offer.codes)}};
    QJsonArray problems;
    for (const auto& each : problemsToJson(legality)) {
        QJsonObject problem = each.toObject();
        if (problem["id"] == "unknown-card") {
            QStringList sentences{problem["message"].toString()};
            for (const Offer& offer : offers) {
                if (!offer.names.isEmpty())
                    sentences << fill(LegalityReport::tr("Closest to “%1”: %2"), offer.typed, offer.names.join("; "));
            }
            problem["message"] = sentences.join(". ");
        }
        problems << problem;
    }
    return {{"legal", legality.isLegal()}, {"problems", problems}, {"unknown", unknown}};
}

} // namespace

bool printLegality(Context& context, const Deck& deck, const Catalogue& catalogue, const Format& format)
{
    const Legality legality = checkLegality(deck, catalogue, format);
    const QList<Offer> offers = offersFor(legality, catalogue);
    if (context.wantsJson()) {
        QJsonObject report = toJson(legality, offers);
        report["name"] = deck.name;
        report["format"] = nameOf(format);
        context.printJson(report);
        return legality.isLegal();
    }
    const QString name = deck.name.isEmpty() ? LegalityReport::tr("The deck") : deck.name;
    context.print(fill(legality.isLegal() ? LegalityReport::tr("%1 is legal in the %2 format.")
                                          : LegalityReport::tr("%1 is not legal in the %2 format."),
                       name, nameOf(format)));
    for (const RuleState& rule : legality.rules)
        context.print((rule.isMet() ? "  ✓ " : "  ✗ ") + rule.message);
    for (const Offer& offer : offers) {
        if (!offer.names.isEmpty())
            context.print(fill(LegalityReport::tr("Closest to “%1”: %2"), offer.typed, offer.names.join("; ")));
    }
    return legality.isLegal();
}

} // namespace everzone::cli
