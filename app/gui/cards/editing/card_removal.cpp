#include "app/gui/cards/editing/card_removal.h"

#include "app/gui/workspace/workspace.h"
#include "core/base/fill.h"

#include <QCoreApplication>
#include <QSet>

namespace everzone {
namespace {

struct CardRemoval {
    Q_DECLARE_TR_FUNCTIONS(CardRemoval)
};

} // namespace

QStringList decksHolding(const Workspace& workspace, const QStringList& codes)
{
    const QSet<QString> wanted(codes.begin(), codes.end());
    const auto isWanted = [&](const DeckLine& line) { return wanted.contains(line.code); };
    QStringList names;
    for (const Deck& deck : workspace.decks()) {
        if (std::ranges::any_of(deck.lines, isWanted) || std::ranges::any_of(deck.maybe, isWanted))
            names << deck.name;
    }
    return names;
}

void applyRemoval(Workspace& workspace, const QString& undoText, const QString& confirmation, const Change& change)
{
    QStringList codes;
    for (const auto& [before, after] : change.cards) {
        if (!after)
            codes << before->code;
    }
    constexpr int mostNamed = 6;
    const QStringList decks = decksHolding(workspace, codes);
    const QString names = decks.mid(0, mostNamed).join(", ") + (decks.size() > mostNamed ? ", …" : "");
    const QString consequence =
        fill(CardRemoval::tr("%n deck(s) now with unknown cards: %1.", nullptr, int(decks.size())), names);
    if (workspace.apply(undoText, change))
        workspace.notify(decks.isEmpty() ? confirmation : confirmation + u' ' + consequence, true);
}

} // namespace everzone
