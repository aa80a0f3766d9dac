#include "core/cards/card_entry.h"

#include "core/base/fill.h"
#include "core/base/input_limits.h"
#include "core/cards/abilities/ability_rules.h"
#include "core/cards/card_vocabulary.h"
#include "core/cards/card_words.h"
#include "core/cards/collector/card_types.h"
#include "core/cards/collector/own_fields.h"
#include "core/cards/collector/printed_values.h"
#include "core/cards/collector/typed_abilities.h"
#include "core/cards/field_table.h"

#include <QCoreApplication>

#include <algorithm>

namespace everzone {
namespace {

/// Below the first combining accent nothing needs composing; most texts are such, and are kept without a copy.
bool isPlain(QStringView text)
{
    return std::ranges::all_of(text, [](QChar character) {
        const char16_t unit = character.unicode();
        return (unit >= 0x20 && unit < 0x7f) || (unit > 0xad && unit < 0x300);
    });
}

bool holdsControlCharacter(QStringView text)
{
    return !text.isValidUtf16() || std::ranges::any_of(text, [](QChar character) {
        const char16_t unit = character.unicode();
        return (unit < 0x20 && unit != u'\n' && unit != u'\t') || (unit >= 0x7f && unit < 0xa0) || unit >= 0xfffe;
    });
}

class EntryCheck {
    Q_DECLARE_TR_FUNCTIONS(EntryCheck)

public:
    EntryCheck(const CardEntry& entry, const Card* stored)
        : m_entry(entry), m_stored(stored), m_card(stored ? *stored : Card())
    {
    }

    EnteredCard run()
    {
        for (const Field field : textFields)
            readText(field);
        if (m_card.name.isEmpty())
            refuse(m_entry[Field::NameIt] && (!m_entry[Field::NameEn] || currentLanguage() == Language::Italian)
                       ? Field::NameIt
                       : Field::NameEn,
                   tr("A card needs a name, in one language at least."));
        readTypes();
        if (readKind()) {
            readRace();
            for (const Field field : numberFields)
                readNumber(field);
            readTerrain();
            readApplies();
            readAbilities();
        }
        readWholePicture();
        if (!m_entry.extra.isEmpty())
            m_faults += enterOwnFields(m_card, m_entry.extra);
        return {std::move(m_card), std::move(m_faults)};
    }

private:
    void refuse(Field field, const QString& message)
    {
        if (std::ranges::find(m_faults, field, &FieldFault::field) == m_faults.end())
            m_faults.append({field, message});
    }

    void refuseForKind(Field field)
    {
        refuse(field, fill(tr("A card of the kind “%1” has no such value: leave it empty."), nameOf(m_card.kind)));
    }

    /// Null unless the field holds a value.
    const QString* valueOf(Field field) const
    {
        return m_entry[field] && !meansNoValue(*m_entry[field]) ? &*m_entry[field] : nullptr;
    }

    /// Not knowing how many copies there are is not having none.
    bool saysUnknown(Field field) const
    {
        static const QStringList unknown{"na", "nd", "null"};
        return m_entry[field] && !valueOf(field) && unknown.contains(wordsOf(*m_entry[field]).join(QString()));
    }

    bool resetsToDefault(Field field) const
    {
        return m_card.kind == Kind::Support && m_entry[field] &&
               (m_entry.fills(Field::Kind) || !m_entry[field]->trimmed().isEmpty());
    }

    void readText(Field field)
    {
        const bool isName = field == Field::NameIt || field == Field::NameEn;
        if (!m_entry[field] || (field == Field::Code && !m_entry.fills(field)) ||
            (isName && !m_entry.fills(Field::NameIt) && !m_entry.fills(Field::NameEn)))
            return;
        QString text = tidyText(*m_entry[field], field);
        if (const QString fault = textFault(text, field); !fault.isEmpty())
            refuse(field, fault);
        else
            *textIn(m_card, field) = std::move(text);
    }

    bool readKind()
    {
        const QString* text = valueOf(Field::Kind);
        if (!text && m_stored)
            return true;
        const auto kind = text ? kindFromWords(*text) : std::nullopt;
        if (kind)
            m_card.kind = *kind;
        else
            refuse(Field::Kind, tr("The kind must be unit, leader, support, location or base location."));
        return kind.has_value();
    }

    void readRace()
    {
        const QString* text = valueOf(Field::Race);
        const auto race = text ? raceFromWords(*text) : std::nullopt;
        if (race || m_card.isLocation() || resetsToDefault(Field::Race))
            m_card.race = race.value_or(Race::None);
        if (m_card.isLocation() && text && race != Race::None)
            refuseForKind(Field::Race);
        else if (m_card.isUnit() && (m_card.race == Race::None || (text && !race)))
            refuse(Field::Race, tr("The race must be Numan, Slurr or Uthron."));
        else if (text && !race)
            refuse(Field::Race, tr("The race must be Numan, Slurr, Uthron or neutral."));
    }

    void readNumber(Field field)
    {
        int& value = m_card.*numberMember(field);
        const QString* text = field == Field::Owned && saysUnknown(field) ? &*m_entry[field] : valueOf(field);
        const auto number = numberIn(text ? *text : QString(), field);
        if (!m_card.printed.isEmpty() && (text || !hasField(m_card.kind, field) || resetsToDefault(field)))
            m_card.printed.remove(idOf(field));
        if (!hasField(m_card.kind, field)) {
            value = 0;
            if (text && number != 0)
                refuseForKind(field);
            return;
        }
        const auto [lowest, highest] = boundsOf(m_card.kind, field);
        if (text && !number && readPrintedSign(*text, field))
            return;
        const bool hasDefault = field == Field::Owned || lowest < 0;
        if (!text && hasDefault && m_entry[field] && (field == Field::Owned || resetsToDefault(field)))
            value = 0;
        const bool isKnown = text ? number.has_value() : hasDefault || (m_stored && hasField(m_stored->kind, field));
        const int wanted = number.value_or(value);
        // A support's "-X" doesn't suit the unit that it becomes.
        const bool signFits = !isPrintedAsSign(m_card, field) || readPrintedSign(storedText(m_card, field), field);
        if (isKnown && signFits && wanted >= lowest && wanted <= highest)
            value = wanted;
        else
            refuse(field, fill(tr("A whole number from %1 to %2 is needed."), lowest, highest));
    }

    bool readPrintedSign(const QString& text, Field field)
    {
        const QString sign = printedSignFrom(text, m_card.kind, field);
        if (sign.isEmpty())
            return false;
        m_card.printed.insert(idOf(field), sign);
        m_card.*numberMember(field) = specOf(field).bounds.lowest;
        return true;
    }

    void readTypes()
    {
        if (!m_entry[Field::Types])
            return;
        if (Result<QStringList> types = typesFrom(*m_entry[Field::Types]))
            m_card.types = *std::move(types);
        else
            refuse(Field::Types, types.error().message);
    }

    void readAbilities()
    {
        if (const auto& text = m_entry[Field::Abilities]) {
            if (Result<QList<Ability>> abilities = typedAbilities(*text, m_card))
                m_card.abilities = *std::move(abilities);
            else
                refuse(Field::Abilities, abilities.error().text());
        } else if (const Status fit = checkAbilities(m_card.abilities, m_card.kind); !fit) {
            refuse(Field::Abilities, fit.error().text());
        }
    }

    void readWholePicture()
    {
        if (!m_entry[Field::WholePicture])
            return;
        if (const auto tick = tickFromWords(*m_entry[Field::WholePicture]))
            m_card.wholePicture = *tick;
        else
            refuse(Field::WholePicture, tr("Put an X for yes, or leave it empty for no."));
    }

    /// Copies are also written "3x" and "x3".
    static std::optional<int> numberIn(QStringView text, Field field)
    {
        const auto isTimes = [](QChar character) { return QStringView(u"xX×").contains(character); };
        text = text.trimmed();
        if (text.isEmpty())
            return std::nullopt;
        if (field == Field::Owned && isTimes(text.front()))
            return wholeNumberFrom(text.sliced(1));
        return wholeNumberFrom(field == Field::Owned && isTimes(text.back()) ? text.chopped(1) : text);
    }

    /// Nothing if a tick can't be read. A terrain with no tick column stays as it is.
    std::optional<Terrains> tickedTerrains()
    {
        Terrains terrains = m_card.terrain;
        bool isReadable = true;
        for (std::size_t at = 0; at < tickFields.size(); ++at) {
            const auto& text = m_entry[tickFields[at]];
            if (!text)
                continue;
            const auto tick = terrainsFromWords(*text) == Terrains(allTerrains[at]) ? true : tickFromWords(*text);
            if (!tick)
                refuse(tickFields[at], tr("Put an X for yes, or leave it empty for no."));
            isReadable = isReadable && tick;
            terrains.setFlag(allTerrains[at], tick.value_or(false));
        }
        return isReadable ? std::optional(terrains) : std::nullopt;
    }

    void readTerrain()
    {
        const QString* text = valueOf(Field::Terrain);
        const bool hasTicks = std::ranges::any_of(tickFields, [&](Field field) { return valueOf(field); });
        const auto ticked = tickedTerrains();
        const auto written = text ? terrainsFromWords(*text) : std::nullopt;
        const bool namesBase = m_card.kind == Kind::BaseLocation && m_entry.fills(Field::Kind);
        const Terrains implied = namesBase ? terrainInKind(*m_entry[Field::Kind]) : Terrains();
        if (!ticked)
            return;
        if (text && !written)
            return refuse(Field::Terrain, tr("The terrain must be land, sea, space, or several of them."));

        if (written)
            m_card.terrain = *written;
        else if (hasTicks)
            m_card.terrain = *ticked;
        else if (implied)
            m_card.terrain = implied;
        else if (resetsToDefault(Field::Terrain) || resetsToDefault(Field::Land))
            m_card.terrain = {};
        if (m_card.kind == Kind::Support && !m_card.terrain)
            m_card.terrain = everyTerrain;

        if ((written && hasTicks && *ticked && *ticked != *written) || (implied && implied != m_card.terrain))
            refuse(Field::Terrain, tr("Another column of this row gives a different terrain."));
        else if (m_card.isLocation() && qPopulationCount(uint(m_card.terrain.toInt())) != 1)
            refuse(Field::Terrain, tr("A location has exactly one terrain: land, sea or space."));
        else if (!m_card.terrain)
            refuse(Field::Terrain, tr("A unit needs at least one terrain: land, sea or space."));
    }

    void readApplies()
    {
        const QString* text = valueOf(Field::Applies);
        const auto applies = text ? appliesFromWords(*text) : std::nullopt;
        if (m_card.kind != Kind::Support) {
            m_card.applies = Applies::Army;
            if (text)
                refuseForKind(Field::Applies);
        } else if (text && !applies) {
            refuse(Field::Applies, tr("A support applies to “army”, “each” or “enemy”."));
        } else if (applies || resetsToDefault(Field::Applies)) {
            m_card.applies = applies.value_or(Applies::Army);
        }
    }

    const CardEntry& m_entry;
    const Card* m_stored;
    Card m_card;
    QList<FieldFault> m_faults;
};

} // namespace

bool CardEntry::fills(Field field) const
{
    return (*this)[field] && !isBlank(*(*this)[field]);
}

EnteredCard enterCard(const CardEntry& entry, const Card* stored)
{
    return EntryCheck(entry, stored).run();
}

QString textFault(const QString& text, Field field)
{
    const int longest = specOf(field).type == FieldType::Line ? specOf(field).bounds.highest : limits::cellLength;
    if (text.size() > longest)
        return fill(EntryCheck::tr("This is too long: at most %1 characters fit."), longest);
    if (holdsControlCharacter(text))
        return EntryCheck::tr("This holds a character that can't be printed. Type it again.");
    if (field == Field::Code && (text.contains(u'[') || text.contains(u']')))
        return EntryCheck::tr("A code can't hold square brackets: deck lists put them around it.");
    return {};
}

QString tidyText(const QString& text, Field field)
{
    QString tidy = text;
    if (!isPlain(text)) {
        tidy = text.normalized(QString::NormalizationForm_C);
        tidy.replace("\r\n", "\n").replace(u'\r', u'\n').replace(u'\v', u'\n');
        tidy.remove(QChar::ByteOrderMark).remove(QChar(0x200b));
    }
    tidy = specOf(field).type == FieldType::Line ? std::as_const(tidy).simplified() : std::as_const(tidy).trimmed();
    return isBlank(tidy) ? QString() : tidy;
}

} // namespace everzone
