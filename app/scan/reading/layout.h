#pragma once

#include "core/base/json_node.h"
#include "core/cards/card_field.h"
#include "core/cards/card_words.h"

#include <QJsonObject>
#include <QMap>
#include <QRectF>

namespace everzone::scan {

/// A value that can be read off a printed card.
enum class Zone : quint8 { Name, Code, Resources, Attack, Defence, Range, Turns, Types, Text };

inline constexpr std::array allZones{Zone::Name,  Zone::Code,  Zone::Resources, Zone::Attack, Zone::Defence,
                                     Zone::Range, Zone::Turns, Zone::Types,     Zone::Text};

using everzone::idOf;
using everzone::nameOf;
QString idOf(Zone zone);
QString nameOf(Zone zone);
/// The field that it fills on a card printed in that language.
Field fieldOf(Zone zone, Language printedIn);
bool isNumber(Zone zone);
QList<Zone> zonesOf(Kind kind);

/// Where each value stands, in fractions of the upright card.
using Layout = QMap<Zone, QRectF>;

Result<Layout> layoutFromJson(const JsonNode& json);
QJsonObject layoutToJson(const Layout& layout);
Result<Layout> readLayoutFile(const QString& path);

/// The layouts of a library, which keeps them in this setting: a JSON object with a layout for each kind's id.
using Layouts = QMap<Kind, Layout>;
inline constexpr QLatin1StringView layoutsSetting("scan/layouts");

/// Leaves out whatever is no layout.
Layouts layoutsFromText(const QString& text);
QString layoutsToText(const Layouts& layouts);

/// The kind's own, or else that of the kind most like it, with the zones that this kind has.
Layout layoutFor(const Layouts& layouts, Kind kind);

} // namespace everzone::scan
