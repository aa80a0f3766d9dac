#pragma once

#include "app/scan/quad.h"
#include "tests/support/scan/printed_cards.h"

/// Photos and scans of printed cards, with the truth about them. One seed gives one picture.
namespace everzone::test {

enum class Arrangement {
    Table,   ///< Apart, each tilted by up to 10°, some sideways or upside down.
    Flatbed, ///< Square to the glass and nearly touching, with no perspective or glare.
    Binder,  ///< In pockets with seams, under plastic.
    Close,   ///< One card that nearly fills the picture.
    Cropped, ///< One card, and nothing else.
};
enum class Ground { White, Dark, Wood, Cloth };

inline constexpr std::array allArrangements{Arrangement::Table, Arrangement::Flatbed, Arrangement::Binder,
                                            Arrangement::Close, Arrangement::Cropped};
inline constexpr std::array allGrounds{Ground::White, Ground::Dark, Ground::Wood, Ground::Cloth};

struct Shot {
    Design design = Design::Classic;
    Arrangement arrangement = Arrangement::Table;
    Ground ground = Ground::White;
    QSize grid{3, 3};
    int cards = 9;          ///< The rest of the grid stays empty.
    int longestEdge = 4000; ///< In pixels.
    engine::Seed seed = 1;
    QList<PrintedValues> values; ///< Of the first cards; the others' are random.
};

struct ShownCard {
    scan::Quad corners;
    PrintedValues values;
};

struct Photo {
    QByteArray jpeg;
    QList<ShownCard> cards; ///< In reading order.
};

Photo takePhoto(const Shot& shot);

/// How far the worst corner is from its place, in widths of the card.
double cornerError(const scan::Quad& found, const scan::Quad& truth);

} // namespace everzone::test
