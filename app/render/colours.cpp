#include "app/render/colours.h"

namespace everzone {

const Colours& darkColours()
{
    static const Colours colours{.window = QColor(0x10141d),
                                 .panel = QColor(0x191f2c),
                                 .raised = QColor(0x262e40),
                                 .border = QColor(0x343e55),
                                 .text = QColor(0xe8ecf4),
                                 .mutedText = QColor(0x9aa6bd),
                                 .accent = QColor(0x3fd0c9),
                                 .onAccent = QColor(0x062423),
                                 .good = QColor(0x62d68b),
                                 .warning = QColor(0xf2bd55),
                                 .bad = QColor(0xff8080)};
    return colours;
}

const Colours& lightColours()
{
    static const Colours colours{.window = QColor(0xeef1f6),
                                 .panel = QColor(0xffffff),
                                 .raised = QColor(0xe2e7f0),
                                 .border = QColor(0xc9d1e0),
                                 .text = QColor(0x182030),
                                 .mutedText = QColor(0x566179),
                                 .accent = QColor(0x087a7a),
                                 .onAccent = QColor(0xffffff),
                                 .good = QColor(0x177a3e),
                                 .warning = QColor(0x966000),
                                 .bad = QColor(0xc22f35)};
    return colours;
}

QColor colourOf(Race race)
{
    constexpr std::array<QRgb, 4> neutralNumanSlurrUthron{0x7f8ba1, 0x3d8bf0, 0xa463e6, 0xc4964a};
    return {neutralNumanSlurrUthron[static_cast<int>(race)]};
}

QColor colourOf(Terrain terrain)
{
    constexpr std::array<QRgb, 3> landSeaSpace{0x63a34a, 0x22a2c4, 0xd9709f};
    return {landSeaSpace[static_cast<int>(terrain) / 2]};
}

QColor mixed(const QColor& from, const QColor& to, double share)
{
    const auto between = [share](int first, int second) { return qRound(first + (second - first) * share); };
    return {between(from.red(), to.red()), between(from.green(), to.green()), between(from.blue(), to.blue())};
}

QColor translucent(QColor colour, double opacity)
{
    colour.setAlphaF(static_cast<float>(opacity));
    return colour;
}

} // namespace everzone
