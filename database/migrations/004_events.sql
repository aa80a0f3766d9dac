-- An event keeps its own copy of its format, and a registration of its cards: nothing here refers to the rest of the
-- library, so nothing that happens there can change a list or its verdict. held_on is an ISO date.
CREATE TABLE events (
    id             INTEGER PRIMARY KEY,
    name           TEXT NOT NULL CHECK (name <> ''),
    held_on        TEXT NOT NULL,
    format_name    TEXT NOT NULL,
    minimum_cards  INTEGER NOT NULL CHECK (minimum_cards >= 0),
    leader_counts  INTEGER NOT NULL CHECK (leader_counts IN (0, 1)),
    copy_limit     INTEGER NOT NULL CHECK (copy_limit >= 0),
    command_points INTEGER NOT NULL CHECK (command_points > 0),
    range_highest  INTEGER NOT NULL CHECK (range_highest IN (0, 1)),
    keep_hand      INTEGER NOT NULL CHECK (keep_hand IN (0, 1))
);

CREATE TABLE event_restrictions (
    event_id INTEGER NOT NULL REFERENCES events (id) ON DELETE CASCADE,
    rule     TEXT NOT NULL CHECK (rule IN ('banned-card', 'allowed-set')),
    position INTEGER NOT NULL,
    subject  TEXT NOT NULL,
    PRIMARY KEY (event_id, rule, position)
) WITHOUT ROWID;

-- The failures are empty for a list that could be read.
CREATE TABLE registrations (
    id         INTEGER PRIMARY KEY,
    event_id   INTEGER NOT NULL REFERENCES events (id) DEFERRABLE INITIALLY DEFERRED,
    player     TEXT NOT NULL,
    source     TEXT NOT NULL,
    deck_name  TEXT NOT NULL,
    failure_it TEXT NOT NULL,
    failure_en TEXT NOT NULL
);

CREATE INDEX registrations_by_event ON registrations (event_id);

-- kind is NULL for an unknown line, whose text is in name_it. terrain adds 1 for land, 2 for sea and 4 for space.
CREATE TABLE registration_lines (
    registration_id INTEGER NOT NULL REFERENCES registrations (id) ON DELETE CASCADE,
    position        INTEGER NOT NULL,
    copies          INTEGER NOT NULL CHECK (copies > 0),
    code            TEXT NOT NULL,
    name_it         TEXT NOT NULL,
    name_en         TEXT NOT NULL,
    kind            TEXT CHECK (kind IN ('unit', 'leader', 'support', 'location', 'base-location')),
    race            TEXT CHECK (race IN ('numan', 'slurr', 'uthron')),
    terrain         INTEGER NOT NULL CHECK (terrain BETWEEN 0 AND 7),
    resources       INTEGER NOT NULL,
    set_name        TEXT NOT NULL,
    PRIMARY KEY (registration_id, position)
) WITHOUT ROWID;
