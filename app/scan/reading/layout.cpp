#include "app/scan/reading/layout.h"

#include "app/scan/scan_limits.h"
#include "core/base/files.h"
#include "core/base/json.h"

#include <QCoreApplication>
#include <QJsonDocument>

#include <algorithm>

namespace everzone::scan {
namespace {

struct ScanLayout {
    Q_DECLARE_TR_FUNCTIONS(ScanLayout)
};

constexpr int layoutVersion = 1;

Result<QRectF> boxFromJson(const JsonNode& json)
{
    const QJsonArray sides = json.value().toArray();
    const auto isFraction = [](const QJsonValue& side) { return side.toDouble(-1) >= 0 && side.toDouble() <= 1; };
    if (sides.size() != 4 || !std::all_of(sides.begin(), sides.end(), isFraction))
        return json.expected(ScanLayout::tr("four numbers from 0 to 1: left, top, right and bottom"));
    const QRectF box(QPointF(sides[0].toDouble(), sides[1].toDouble()),
                     QPointF(sides[2].toDouble(), sides[3].toDouble()));
    if (box.isEmpty())
        return json.fault(ScanLayout::tr("The right must be greater than the left, and the bottom than the top."));
    return box;
}

} // namespace

QString idOf(Zone zone)
{
    static constexpr std::array ids{"name",  "code",  "resources", "attack", "defence",
                                    "range", "turns", "types",     "text"};
    return ids[size_t(zone)];
}

QString nameOf(Zone zone)
{
    if (zone == Zone::Name)
        return ScanLayout::tr("Name");
    return zone == Zone::Text ? ScanLayout::tr("Text") : nameOf(fieldOf(zone, Language::Italian));
}

Field fieldOf(Zone zone, Language printedIn)
{
    if (zone == Zone::Name)
        return nameField(printedIn);
    if (zone == Zone::Text)
        return printedIn == Language::Italian ? Field::TextIt : Field::TextEn;
    return fieldFromId(idOf(zone)).value();
}

bool isNumber(Zone zone)
{
    return zone >= Zone::Resources && zone <= Zone::Turns;
}

QList<Zone> zonesOf(Kind kind)
{
    QList<Zone> zones(allZones.begin(), allZones.end());
    zones.removeIf([&](Zone zone) { return !hasField(kind, fieldOf(zone, Language::Italian)); });
    return zones;
}

Result<Layout> layoutFromJson(const JsonNode& json)
{
    RETURN_IF_ERROR(json.checkObject());
    RETURN_IF_ERROR(json["version"].orElse(layoutVersion).choice({layoutVersion}));
    const JsonNode fields = json["fields"];
    RETURN_IF_ERROR(fields.checkObject());
    QStringList ids;
    for (const Zone zone : allZones)
        ids << idOf(zone);
    RETURN_IF_ERROR(fields.checkKeys(ids));
    Layout layout;
    for (const Zone zone : allZones) {
        if (!fields[idOf(zone)].isAbsent())
            RETURN_IF_ERROR(assign(layout[zone], boxFromJson(fields[idOf(zone)])));
    }
    return layout;
}

QJsonObject layoutToJson(const Layout& layout)
{
    const auto rounded = [](double fraction) { return std::clamp(qRound(fraction * 1000), 0, 1000) / 1000.0; };
    QJsonObject fields;
    for (const auto& [zone, box] : layout.asKeyValueRange())
        fields[idOf(zone)] =
            QJsonArray{rounded(box.left()), rounded(box.top()), rounded(box.right()), rounded(box.bottom())};
    return {{"version", layoutVersion}, {"fields", fields}};
}

Result<Layout> readLayoutFile(const QString& path)
{
    const Result<QByteArray> bytes = readFile(path, limits::layoutFileBytes);
    RETURN_IF_ERROR(bytes);
    const Result<QJsonValue> json = parseJson(*bytes);
    const Result<Layout> layout = json ? layoutFromJson(JsonNode(*json, "bad-layout")) : json.error();
    return layout ? layout : layout.error().within(path);
}

Layouts layoutsFromText(const QString& text)
{
    const JsonNode json(QJsonDocument::fromJson(text.toUtf8()).object());
    Layouts layouts;
    for (const Kind kind : allKinds) {
        if (const Result<Layout> layout = layoutFromJson(json[idOf(kind)]))
            layouts[kind] = *layout;
    }
    return layouts;
}

QString layoutsToText(const Layouts& layouts)
{
    QJsonObject json;
    for (const auto& [kind, layout] : layouts.asKeyValueRange())
        json[idOf(kind)] = layoutToJson(layout);
    return QString::fromUtf8(compactJson(json));
}

Layout layoutFor(const Layouts& layouts, Kind kind)
{
    const bool isLocation = Card{.kind = kind}.isLocation();
    const QList<Kind> alike = isLocation ? QList{kind, Kind::Location, Kind::BaseLocation}
                                         : QList{kind, Kind::Unit, Kind::Leader, Kind::Support};
    for (const Kind model : alike) {
        if (!layouts.contains(model))
            continue;
        Layout layout = layouts[model];
        layout.removeIf([&](Layout::iterator box) { return !zonesOf(kind).contains(box.key()); });
        return layout;
    }
    return {};
}

} // namespace everzone::scan
