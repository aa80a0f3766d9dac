-- A blank line separates statements, and no statement holds one.
CREATE TABLE sets (
    id     INTEGER PRIMARY KEY,
    name   TEXT NOT NULL UNIQUE CHECK (name <> ''),
    hidden INTEGER NOT NULL DEFAULT 0 CHECK (hidden IN (0, 1))
);

-- Keyed by a hash of the image file. A picture outlives its card for a while, so that undo can bring it back.
CREATE TABLE pictures (
    hash         TEXT NOT NULL PRIMARY KEY,
    unused_since INTEGER,
    image        BLOB NOT NULL
);

-- terrain is the sum of land 1, sea 2 and space 4. A value that the kind doesn't have is NULL.
-- The checks spell out their ORs because SQLite builds a table for a longer IN list at every insert.
CREATE TABLE cards (
    id         INTEGER PRIMARY KEY,
    code       TEXT NOT NULL COLLATE NOCASE UNIQUE CHECK (code <> ''),
    name_it    TEXT NOT NULL,
    name_en    TEXT NOT NULL,
    kind       TEXT NOT NULL,
    race       TEXT CHECK (race = 'numan' OR race = 'slurr' OR race = 'uthron'),
    applies    TEXT CHECK (applies = 'army' OR applies = 'each' OR applies = 'enemy'),
    terrain    INTEGER NOT NULL CHECK (terrain BETWEEN 1 AND 7),
    resources  INTEGER NOT NULL CHECK (resources BETWEEN 0 AND 99),
    attack     INTEGER CHECK (attack BETWEEN -99 AND 99),
    defence    INTEGER CHECK (defence BETWEEN -99 AND 99),
    "range"    INTEGER CHECK ("range" BETWEEN -99 AND 99),
    turns      INTEGER CHECK (turns BETWEEN 1 AND 20),
    owned      INTEGER NOT NULL CHECK (owned >= 0),
    set_id     INTEGER REFERENCES sets (id),
    text_it    TEXT NOT NULL,
    text_en    TEXT NOT NULL,
    flavour_it TEXT NOT NULL,
    flavour_en TEXT NOT NULL,
    picture    TEXT REFERENCES pictures (hash),
    CONSTRAINT has_a_name CHECK (name_it <> '' OR name_en <> ''),
    CONSTRAINT values_fit_the_kind CHECK (CASE
        WHEN kind IN ('unit', 'leader') THEN
            race NOTNULL AND applies ISNULL AND turns ISNULL AND ifnull(min(attack, defence, "range"), -1) >= 0
        WHEN kind = 'support' THEN
            applies NOTNULL AND turns ISNULL AND (attack + defence + "range") NOTNULL
        WHEN kind IN ('location', 'base-location') THEN
            turns NOTNULL AND (terrain = 1 OR terrain = 2 OR terrain = 4)
            AND coalesce(race, applies, attack, defence, "range") ISNULL
        ELSE 0 END)
);

CREATE INDEX cards_by_picture ON cards (picture) WHERE picture NOTNULL;

CREATE TABLE settings (
    key   TEXT NOT NULL PRIMARY KEY,
    value TEXT NOT NULL
);
