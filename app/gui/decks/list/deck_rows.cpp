#include "app/gui/decks/list/deck_rows.h"

#include "core/base/fill.h"
#include "core/cards/card_words.h"
#include "core/decks/deck_slots.h"

#include <algorithm>

namespace everzone {
namespace {

bool isAtFault(const DeckLine& line, const Legality& legality)
{
    return std::ranges::any_of(legality.rules, [&](const RuleState& rule) {
        return std::ranges::any_of(rule.lines, [&](const DeckLine& faulty) { return isSameCard(faulty, line); });
    });
}

DeckRow slotRow(const OpenDeck& deck, const Card* card, Kind kind, Terrains terrain, const QString& invitation)
{
    DeckRow row{.type = DeckRow::Type::Slot, .entry = {.name = invitation}, .slotKind = kind, .slotTerrain = terrain};
    if (card) {
        row.entry = {{card->code}, card, card->name.shown()};
        row.isAtFault = isAtFault(row.entry.line, deck.legality());
    }
    return row;
}

DeckRow headingRow(const QString& title, int count, DeckPart part)
{
    return {DeckRow::Type::Heading, {{{}, count}, nullptr, title}, part};
}

} // namespace

QList<DeckRow> slotRows(const OpenDeck& deck)
{
    const DeckSlots places = slotsOf(deck.deck(), deck.catalogue());
    QList<DeckRow> rows{slotRow(deck, places.leader, Kind::Leader, {}, DeckRowModel::tr("Choose a leader"))};
    for (const Card* location : places.locations)
        rows << slotRow(deck, location, Kind::Location, {}, nameOf(Kind::Location));
    for (std::size_t index = 0; index < allTerrains.size(); ++index) {
        rows << slotRow(deck, places.bases[index], Kind::BaseLocation, allTerrains[index],
                        fill(DeckRowModel::tr("Base: %1"), nameOf(allTerrains[index])));
    }
    return rows;
}

QList<DeckRow> listRows(const OpenDeck& deck, Grouping grouping)
{
    QList<DeckSection> sections = deckSections(slotsOf(deck.deck(), deck.catalogue()).rest, deck.catalogue(), grouping);
    const auto isSpare = [](const DeckSection& section) {
        return section.kind && *section.kind != Kind::Unit && *section.kind != Kind::Support;
    };
    // What needs putting right comes first.
    std::ranges::stable_partition(
        sections, [&](const DeckSection& section) { return isSpare(section) || !section.entries.first().card; });
    QList<DeckRow> rows;
    for (const DeckSection& section : std::as_const(sections)) {
        rows << headingRow(isSpare(section) ? fill(DeckRowModel::tr("Too many: %1"), section.title) : section.title,
                           section.count, DeckPart::Main);
        for (const DeckEntry& entry : section.entries)
            rows.append({DeckRow::Type::Line, entry, DeckPart::Main, isAtFault(entry.line, deck.legality())});
    }
    if (!rows.isEmpty() || !deck.deck().maybe.isEmpty())
        rows << headingRow(DeckRowModel::tr("Maybe"), copiesIn(deck.deck().maybe), DeckPart::Maybe);
    for (const DeckSection& section : deckSections(deck.deck().maybe, deck.catalogue())) {
        for (const DeckEntry& entry : section.entries)
            rows.append({DeckRow::Type::Line, entry, DeckPart::Maybe});
    }
    return rows;
}

void DeckRowModel::setRows(QList<DeckRow> rows, const Catalogue& catalogue)
{
    beginResetModel();
    m_rows = std::move(rows);
    m_catalogue = catalogue;
    endResetModel();
}

int DeckRowModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : int(m_rows.size());
}

QVariant DeckRowModel::data(const QModelIndex& index, int role) const
{
    const DeckRow& row = m_rows[index.row()];
    if (role == Qt::DisplayRole)
        return row.entry.name;
    if (role == Qt::AccessibleTextRole)
        return row.type == DeckRow::Type::Slot ? row.entry.name : fill("%1 %2", row.entry.line.count, row.entry.name);
    return {};
}

Qt::ItemFlags DeckRowModel::flags(const QModelIndex& index) const
{
    if (!index.isValid() || m_rows[index.row()].type == DeckRow::Type::Heading)
        return Qt::NoItemFlags;
    return Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDragEnabled;
}

} // namespace everzone
