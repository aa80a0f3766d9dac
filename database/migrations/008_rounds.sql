-- An event with no row here is played as the default structure says.
CREATE TABLE event_structures (
    event_id      INTEGER PRIMARY KEY REFERENCES events (id) DEFERRABLE INITIALLY DEFERRED,
    system        TEXT NOT NULL CHECK (system IN ('swiss', 'round-robin')),
    swiss_rounds  INTEGER NOT NULL CHECK (swiss_rounds BETWEEN 0 AND 1000),
    cut_size      INTEGER NOT NULL CHECK (cut_size BETWEEN 0 AND 1024),
    round_minutes INTEGER NOT NULL CHECK (round_minutes BETWEEN 1 AND 10000),
    seed          INTEGER NOT NULL
);

-- A readable registration that no player holds is given to the player of its name when the event is read. So the
-- events of older schemas need no rows, and names are compared by the program's rule, which SQL cannot state.
CREATE TABLE event_players (
    event_id INTEGER NOT NULL REFERENCES events (id) DEFERRABLE INITIALLY DEFERRED,
    number   INTEGER NOT NULL CHECK (number > 0),
    name     TEXT NOT NULL,
    walk_in  INTEGER NOT NULL CHECK (walk_in IN (0, 1)),
    dropped  INTEGER NOT NULL CHECK (dropped IN (0, 1)),
    cut_seed INTEGER NOT NULL CHECK (cut_seed >= 0),
    PRIMARY KEY (event_id, number)
) WITHOUT ROWID;

CREATE TABLE player_lists (
    event_id        INTEGER NOT NULL,
    registration_id INTEGER NOT NULL,
    player          INTEGER NOT NULL,
    PRIMARY KEY (event_id, registration_id),
    FOREIGN KEY (event_id, player) REFERENCES event_players DEFERRABLE INITIALLY DEFERRED
) WITHOUT ROWID;

-- Times are milliseconds since 1970 in UTC. clock_since is NULL while the clock stands still.
CREATE TABLE event_rounds (
    event_id      INTEGER NOT NULL REFERENCES events (id) DEFERRABLE INITIALLY DEFERRED,
    number        INTEGER NOT NULL CHECK (number > 0),
    is_cut        INTEGER NOT NULL CHECK (is_cut IN (0, 1)),
    clock_since   INTEGER,
    clock_seconds INTEGER NOT NULL CHECK (clock_seconds BETWEEN 0 AND 1000000),
    PRIMARY KEY (event_id, number)
) WITHOUT ROWID;

-- second_player is NULL for a bye.
CREATE TABLE pairings (
    event_id      INTEGER NOT NULL,
    round         INTEGER NOT NULL,
    table_number  INTEGER NOT NULL CHECK (table_number BETWEEN 1 AND 100000),
    first_player  INTEGER NOT NULL,
    second_player INTEGER CHECK (second_player <> first_player),
    score         TEXT NOT NULL CHECK (score IN ('pending', 'first', 'second', 'draw', 'both-lose')),
    PRIMARY KEY (event_id, round, table_number),
    FOREIGN KEY (event_id, round) REFERENCES event_rounds DEFERRABLE INITIALLY DEFERRED,
    FOREIGN KEY (event_id, first_player) REFERENCES event_players DEFERRABLE INITIALLY DEFERRED,
    FOREIGN KEY (event_id, second_player) REFERENCES event_players DEFERRABLE INITIALLY DEFERRED
) WITHOUT ROWID;

CREATE TABLE list_mends (
    event_id        INTEGER NOT NULL REFERENCES events (id) DEFERRABLE INITIALLY DEFERRED,
    number          INTEGER NOT NULL,
    registration_id INTEGER NOT NULL,
    made_at         INTEGER NOT NULL,
    round           INTEGER NOT NULL,
    note            TEXT NOT NULL,
    PRIMARY KEY (event_id, number)
) WITHOUT ROWID;

CREATE TABLE list_mend_lines (
    event_id      INTEGER NOT NULL,
    mend          INTEGER NOT NULL,
    position      INTEGER NOT NULL,
    code          TEXT NOT NULL,
    name_it       TEXT NOT NULL,
    name_en       TEXT NOT NULL,
    copies_before INTEGER NOT NULL,
    copies_after  INTEGER NOT NULL,
    PRIMARY KEY (event_id, mend, position),
    FOREIGN KEY (event_id, mend) REFERENCES list_mends DEFERRABLE INITIALLY DEFERRED
) WITHOUT ROWID;
