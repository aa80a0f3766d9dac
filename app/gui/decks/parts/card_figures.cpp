#include "app/gui/decks/parts/card_figures.h"

#include "core/base/fill.h"

#include <QCoreApplication>

namespace everzone {
namespace {

struct CardFigures {
    Q_DECLARE_TR_FUNCTIONS(CardFigures)
};

} // namespace

QString figuresOf(const Card& card)
{
    if (card.isLocation())
        return CardFigures::tr("%n turn(s)", nullptr, card.turns);
    const auto shown = [&](int value) { return (!card.isUnit() && value > 0 ? "+" : "") + QString::number(value); };
    QString values = fill("%1/%2/%3", shown(card.attack), shown(card.defence), shown(card.range));
    if (card.isUnit())
        return values;
    const std::array scopes{CardFigures::tr("%1 army"), CardFigures::tr("%1 each"), CardFigures::tr("%1 enemy")};
    return fill(scopes.at(static_cast<size_t>(card.applies)), values);
}

} // namespace everzone
