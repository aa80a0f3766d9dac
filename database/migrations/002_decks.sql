CREATE TABLE formats (
    id             INTEGER PRIMARY KEY,
    name           TEXT NOT NULL COLLATE NOCASE UNIQUE CHECK (name <> ''),
    minimum_cards  INTEGER NOT NULL CHECK (minimum_cards >= 0),
    leader_counts  INTEGER NOT NULL CHECK (leader_counts IN (0, 1)),
    copy_limit     INTEGER NOT NULL CHECK (copy_limit >= 0),
    command_points INTEGER NOT NULL CHECK (command_points > 0),
    range_highest  INTEGER NOT NULL CHECK (range_highest IN (0, 1)),
    keep_hand      INTEGER NOT NULL CHECK (keep_hand IN (0, 1))
);

-- Codes and names, not references: an organiser's format may name cards and sets that this library lacks.
CREATE TABLE format_banned_cards (
    format_id INTEGER NOT NULL REFERENCES formats (id) ON DELETE CASCADE,
    position  INTEGER NOT NULL,
    code      TEXT NOT NULL COLLATE NOCASE,
    PRIMARY KEY (format_id, position)
) WITHOUT ROWID;

CREATE TABLE format_allowed_sets (
    format_id INTEGER NOT NULL REFERENCES formats (id) ON DELETE CASCADE,
    position  INTEGER NOT NULL,
    set_name  TEXT NOT NULL,
    PRIMARY KEY (format_id, position)
) WITHOUT ROWID;

-- A deleted deck is only marked, so that undo brings back its history and results too.
CREATE TABLE decks (
    id        INTEGER PRIMARY KEY,
    name      TEXT NOT NULL COLLATE NOCASE CHECK (name <> ''),
    race      TEXT CHECK (race IN ('numan', 'slurr', 'uthron')),
    format_id INTEGER REFERENCES formats (id) ON DELETE SET NULL,
    notes     TEXT NOT NULL,
    deleted   INTEGER NOT NULL DEFAULT 0 CHECK (deleted IN (0, 1))
);

CREATE UNIQUE INDEX decks_by_name ON decks (name) WHERE NOT deleted;

CREATE TABLE deck_tags (
    deck_id  INTEGER NOT NULL REFERENCES decks (id) ON DELETE CASCADE,
    position INTEGER NOT NULL,
    tag      TEXT NOT NULL,
    PRIMARY KEY (deck_id, position)
) WITHOUT ROWID;

-- A line refers to its card, so it follows a change of code. An unknown line has no card, and keeps a code (if it
-- ever had one) to be healed by and a name to be shown by.
CREATE TABLE deck_lines (
    deck_id      INTEGER NOT NULL REFERENCES decks (id) ON DELETE CASCADE,
    position     INTEGER NOT NULL,
    maybe        INTEGER NOT NULL CHECK (maybe IN (0, 1)),
    copies       INTEGER NOT NULL CHECK (copies > 0),
    card_id      INTEGER REFERENCES cards (id),
    unknown_code TEXT COLLATE NOCASE,
    unknown_name TEXT,
    PRIMARY KEY (deck_id, position),
    CHECK ((card_id ISNULL) = (unknown_name NOTNULL))
) WITHOUT ROWID;

CREATE INDEX deck_lines_by_card ON deck_lines (card_id);

-- name is NULL for an automatic version, and empty once later edits may no longer join it.
-- saved_at is in milliseconds since 1970, UTC.
CREATE TABLE deck_versions (
    id       INTEGER PRIMARY KEY,
    deck_id  INTEGER NOT NULL REFERENCES decks (id) ON DELETE CASCADE,
    name     TEXT,
    saved_at INTEGER NOT NULL
);

CREATE INDEX deck_versions_by_deck ON deck_versions (deck_id, saved_at);

CREATE TABLE deck_version_lines (
    version_id   INTEGER NOT NULL REFERENCES deck_versions (id) ON DELETE CASCADE,
    position     INTEGER NOT NULL,
    maybe        INTEGER NOT NULL CHECK (maybe IN (0, 1)),
    copies       INTEGER NOT NULL CHECK (copies > 0),
    card_id      INTEGER REFERENCES cards (id),
    unknown_code TEXT COLLATE NOCASE,
    unknown_name TEXT,
    PRIMARY KEY (version_id, position),
    CHECK ((card_id ISNULL) = (unknown_name NOTNULL))
) WITHOUT ROWID;

CREATE INDEX deck_version_lines_by_card ON deck_version_lines (card_id);
