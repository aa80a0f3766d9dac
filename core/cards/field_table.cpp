#include "core/cards/field_table.h"

#include "core/base/input_limits.h"

#include <algorithm>

namespace everzone {
namespace {

constexpr unsigned locations = kindBit(Kind::Location) | kindBit(Kind::BaseLocation);
constexpr unsigned fighters = ~locations;
constexpr Bounds nameLength{0, limits::nameLength};

// clang-format off
constexpr std::array<FieldSpec, fieldCount> rows{{
    {.field = Field::Code, .id = "code", .label = QT_TRANSLATE_NOOP("CardField", "Code"),
     .type = FieldType::Line, .uses = Listed | OnFace | Sorts, .text = &Card::code,
     .bounds = {0, limits::codeLength},
     .headings = "code|codice|cod|id|identificativo|identifier|sigla|collector number|numero collezione|"
                 "set number",
     .looseHeadings = "number|numero|num|ref|rif|riferimento|serial|seriale|sku",
     .searchKeys = "code|codice|cod|id"},
    {.field = Field::NameIt, .id = "name_it", .label = QT_TRANSLATE_NOOP("CardField", "Italian name"),
     .type = FieldType::Line, .uses = Listed | OnFace | Sorts, .texts = &Card::name, .language = Language::Italian,
     .bounds = nameLength,
     .headings = "nome|nomi",
     .looseHeadings = "carta|titolo|denominazione",
     .searchKeys = "name|nome"},
    {.field = Field::NameEn, .id = "name_en", .label = QT_TRANSLATE_NOOP("CardField", "English name"),
     .type = FieldType::Line, .uses = Listed | OnFace | Sorts, .texts = &Card::name, .language = Language::English,
     .bounds = nameLength,
     .headings = "name|names|cardname",
     .looseHeadings = "card|title"},
    {.field = Field::Kind, .id = "kind", .label = QT_TRANSLATE_NOOP("CardField", "Kind"),
     .type = FieldType::Choice, .uses = Listed | OnFace | InBulk | Sorts,
     .headings = "kind|type|tipo|tipologia|cardtype",
     .looseHeadings = "category|categoria|class|classe|genere",
     .searchKeys = "kind|type|tipo"},
    {.field = Field::Race, .id = "race", .label = QT_TRANSLATE_NOOP("CardField", "Race"),
     .type = FieldType::Choice, .uses = Listed | OnFace | InBulk | Sorts, .kinds = fighters,
     .headings = "race|razza|razze|faction|fazione",
     .looseHeadings = "specie|species|popolo|civilta",
     .searchKeys = "race|razza|faction|fazione"},
    {.field = Field::Resources, .id = "resources", .label = QT_TRANSLATE_NOOP("CardField", "Resources"),
     .type = FieldType::Number, .uses = Listed | OnFace | InBulk | Sorts, .number = &Card::resources,
     .bounds = {0, 99},
     .headings = "resources|resource|risorse|risorsa|res|ris|resource cost|resources cost|cost resources|"
                 "costo risorse|risorse costo",
     .looseHeadings = "cost|costo|costi",
     .searchKeys = "resources|res|cost|risorse|ris|costo"},
    {.field = Field::Attack, .id = "attack", .label = QT_TRANSLATE_NOOP("CardField", "Attack"),
     .type = FieldType::Number, .uses = Listed | OnFace | InBulk | Sorts, .kinds = fighters,
     .number = &Card::attack, .bounds = {0, 99}, .isModifier = true,
     .headings = "attack|attacco|att|atk|attk|atc|atck",
     .looseHeadings = "a|power|forza",
     .searchKeys = "attack|att|atk|attacco"},
    {.field = Field::Defence, .id = "defence", .label = QT_TRANSLATE_NOOP("CardField", "Defence"),
     .type = FieldType::Number, .uses = Listed | OnFace | InBulk | Sorts, .kinds = fighters,
     .number = &Card::defence, .bounds = {0, 99}, .isModifier = true,
     .headings = "defence|defense|difesa|def|dif|dfs",
     .looseHeadings = "d",
     .searchKeys = "defence|defense|def|difesa|dif"},
    {.field = Field::Range, .id = "range", .label = QT_TRANSLATE_NOOP("CardField", "Range"),
     .type = FieldType::Number, .uses = Listed | OnFace | InBulk | Sorts, .kinds = fighters, .number = &Card::range,
     .bounds = {0, 99}, .isModifier = true,
     .headings = "range|gittata|git|gitt|rng|portata|raggio",
     .looseHeadings = "g|distanza|reach",
     .searchKeys = "range|gittata|git"},
    {.field = Field::Terrain, .id = "terrain", .label = QT_TRANSLATE_NOOP("CardField", "Terrain"),
     .type = FieldType::Choice, .uses = Listed | OnFace | InBulk,
     .headings = "terrain|terrains|terreno|terreni|terrain type|tipo terreno|tipo luogo",
     .looseHeadings = "luogo|luoghi|location|locations|ambiente|ambienti|environment|campo battaglia|battlefield",
     .searchKeys = "terrain|terreno|luogo"},
    {.field = Field::Applies, .id = "applies", .label = QT_TRANSLATE_NOOP("CardField", "Applies to"),
     .type = FieldType::Choice, .uses = Listed | OnFace | InBulk, .kinds = kindBit(Kind::Support),
     .headings = "applies|applies to|apply|apply to|si applica|si applica a|applica|applica a|applicazione|"
                 "vale per|agisce su",
     .looseHeadings = "target|bersaglio|ambito|scope|affects",
     .searchKeys = "applies|applica|bersaglio"},
    {.field = Field::Turns, .id = "turns", .label = QT_TRANSLATE_NOOP("CardField", "Turns"),
     .type = FieldType::Number, .uses = Listed | OnFace | InBulk | Sorts, .kinds = locations,
     .number = &Card::turns, .bounds = {1, 20},
     .headings = "turns|turn|turni|turno",
     .looseHeadings = "durata|duration|rounds|round",
     .searchKeys = "turns|turni"},
    {.field = Field::Set, .id = "set", .label = QT_TRANSLATE_NOOP("CardField", "Set"),
     .type = FieldType::Line, .uses = Listed | OnFace | InBulk | Sorts, .text = &Card::set, .bounds = nameLength,
     .headings = "set|set name|nome set|espansione|expansion|edizione|edition",
     .looseHeadings = "serie|series|esp|ed",
     .searchKeys = "set|espansione"},
    {.field = Field::TextIt, .id = "text_it", .label = QT_TRANSLATE_NOOP("CardField", "Italian text"),
     .type = FieldType::Paragraph, .uses = Listed | OnFace, .texts = &Card::text, .language = Language::Italian,
     .headings = "testo|abilita|effetto|effetti|testo abilita|abilita speciale|abilita speciali|regole|"
                 "testo regole",
     .looseHeadings = "descrizione",
     .searchKeys = "text|testo|ability|abilita"},
    {.field = Field::TextEn, .id = "text_en", .label = QT_TRANSLATE_NOOP("CardField", "English text"),
     .type = FieldType::Paragraph, .uses = Listed | OnFace, .texts = &Card::text, .language = Language::English,
     .headings = "text|ability|abilities|effect|effects|ability text|special ability|rules|rules text",
     .looseHeadings = "description"},
    {.field = Field::FlavourIt, .id = "flavour_it", .label = QT_TRANSLATE_NOOP("CardField", "Italian flavour"),
     .type = FieldType::Paragraph, .uses = Listed | OnFace, .texts = &Card::flavour, .language = Language::Italian,
     .headings = "citazione|ambientazione|colore testo|testo colore|testo ambientazione|testo narrativo|frase|"
                 "frase colore|testo flavour|testo flavor",
     .looseHeadings = "storia|motto",
     .searchKeys = "flavour|flavor|citazione|ambientazione"},
    {.field = Field::FlavourEn, .id = "flavour_en", .label = QT_TRANSLATE_NOOP("CardField", "English flavour"),
     .type = FieldType::Paragraph, .uses = Listed | OnFace, .texts = &Card::flavour, .language = Language::English,
     .headings = "flavour|flavor|flavour text|flavor text|flavour line",
     .looseHeadings = "quote|lore"},
    {.field = Field::Owned, .id = "owned", .label = QT_TRANSLATE_NOOP("CardField", "Owned"),
     .type = FieldType::Number, .uses = Listed | Private | InBulk | Sorts, .number = &Card::owned,
     .bounds = {0, limits::copiesOwned},
     .headings = "owned|own|quantity|qty|qnt|copies|count|quantita|qta|q ta|qt|q ty|copie|possedute|posseduti|"
                 "posseduta|posseduto|possesso|pezzi|pz",
     .looseHeadings = "amount|have|i have|ho|ne ho|quante|in collection|in collezione|q",
     .searchKeys = "owned|copies|qty|possedute|posseduti|posseduta|copie|quantita"},
    {.field = Field::Types, .id = "types", .label = QT_TRANSLATE_NOOP("CardField", "Types"),
     .type = FieldType::Words, .uses = Listed | OnFace | InBulk | Sorts | Groups,
     .headings = "types|subtype|subtypes|sub type|sub types|sottotipo|sottotipi|sotto tipo|sotto tipi",
     .looseHeadings = "tipi|traits|trait|tratti|tratto",
     .searchKeys = "types|subtype|subtypes|sottotipo|sottotipi|tipi"},
    {.field = Field::Rarity, .id = "rarity", .label = QT_TRANSLATE_NOOP("CardField", "Rarity"),
     .type = FieldType::Line, .uses = Listed | OnFace | InBulk | Sorts | Groups, .text = &Card::rarity,
     .bounds = nameLength,
     .headings = "rarity|rarita|rar",
     .searchKeys = "rarity|rarita"},
    {.field = Field::Artist, .id = "artist", .label = QT_TRANSLATE_NOOP("CardField", "Artist"),
     .type = FieldType::Line, .uses = Listed | InBulk | Sorts | Groups, .text = &Card::artist,
     .bounds = nameLength,
     .headings = "artist|artists|illustrator|illustrated by|artista|illustratore|illustratori|illustratrice|"
                 "disegnatore|disegnatrice|illus",
     .looseHeadings = "author|autore|autrice",
     .searchKeys = "artist|illustrator|artista|illustratore"},
    {.field = Field::Notes, .id = "notes", .label = QT_TRANSLATE_NOOP("CardField", "Notes"),
     .type = FieldType::Paragraph, .uses = Listed | Private | InBulk, .text = &Card::notes,
     .headings = "notes|note|nota",
     .looseHeadings = "annotazioni|appunti|osservazioni|commenti|commento|comments|comment|remarks",
     .searchKeys = "notes|note|nota"},
    {.field = Field::Abilities, .id = "plays_as", .label = QT_TRANSLATE_NOOP("CardField", "Plays as"),
     .type = FieldType::Sentences, .uses = Listed | OnFace,
     .headings = "plays as|played as|si gioca come|gioca come|come si gioca"},
    {.field = Field::Extra, .id = "extra", .label = QT_TRANSLATE_NOOP("CardField", "Your own field"),
     .type = FieldType::Own, .uses = Private,
     .searchKeys = "extra"},
    {.field = Field::Picture, .id = "picture", .label = QT_TRANSLATE_NOOP("CardField", "Picture"),
     .type = FieldType::Path,
     .headings = "picture|image|picture file|image file|immagine|file immagine|img",
     .looseHeadings = "photo|foto|scan|scansione"},
    {.field = Field::WholePicture, .id = "whole_picture",
     .label = QT_TRANSLATE_NOOP("CardField", "The picture is the whole card"),
     .type = FieldType::Flag, .uses = OnFace,
     .headings = "whole picture|immagine intera"},
    {.field = Field::Land, .id = "land", .label = QT_TRANSLATE_NOOP("CardField", "Land"),
     .type = FieldType::Tick,
     .headings = "land|terra",
     .looseHeadings = "t"},
    {.field = Field::Sea, .id = "sea", .label = QT_TRANSLATE_NOOP("CardField", "Sea"),
     .type = FieldType::Tick,
     .headings = "sea|mare",
     .looseHeadings = "m"},
    {.field = Field::Space, .id = "space", .label = QT_TRANSLATE_NOOP("CardField", "Space"),
     .type = FieldType::Tick,
     .headings = "space|spazio",
     .looseHeadings = "s"},
}};
// clang-format on

static_assert(std::ranges::all_of(rows, [](const FieldSpec& row) { return &row == &rows[int(row.field)]; }),
              "Each Field needs its row, in the same order.");

template <bool (*fits)(const FieldSpec&)>
constexpr auto fieldsWhere = [] {
    std::array<Field, std::ranges::count_if(rows, fits)> fields{};
    for (std::size_t count = 0; const FieldSpec& row : rows) {
        if (fits(row))
            fields[count++] = row.field;
    }
    return fields;
}();

constexpr bool isListed(const FieldSpec& row)
{
    return (row.uses & Listed) != 0;
}

constexpr bool isNumber(const FieldSpec& row)
{
    return row.type == FieldType::Number;
}

constexpr bool isText(const FieldSpec& row)
{
    return row.type == FieldType::Line || row.type == FieldType::Paragraph;
}

} // namespace

constinit const std::array<FieldSpec, fieldCount> fieldTable = rows;
constinit const std::span<const Field> cardFields = fieldsWhere<isListed>;
constinit const std::span<const Field> numberFields = fieldsWhere<isNumber>;
constinit const std::span<const Field> textFields = fieldsWhere<isText>;

} // namespace everzone
