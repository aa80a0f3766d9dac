-- A match played at the table. `file` is its match file; the other columns repeat what lists and results need of it.
CREATE TABLE matches (
    id INTEGER PRIMARY KEY,
    played_at INTEGER NOT NULL, -- Milliseconds since 1970, at the last move.
    finished INTEGER NOT NULL CHECK (finished IN (0, 1)),
    goldfish INTEGER NOT NULL CHECK (goldfish IN (0, 1)), -- One deck, and goldfish in every other seat.
    battle INTEGER NOT NULL CHECK (battle >= 1),
    turns INTEGER NOT NULL CHECK (turns >= 0),
    file BLOB NOT NULL
);

CREATE INDEX matches_by_time ON matches (finished, played_at DESC);

CREATE TABLE match_seats (
    match_id INTEGER NOT NULL REFERENCES matches (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL CHECK (seat BETWEEN 0 AND 5),
    name TEXT, -- NULL for a goldfish.
    deck_id INTEGER REFERENCES decks (id) ON DELETE SET NULL, -- The deck whose result this is.
    points INTEGER NOT NULL CHECK (points >= 0),
    outcome TEXT CHECK (outcome IN ('win', 'draw', 'loss')), -- NULL until the match is finished.
    PRIMARY KEY (match_id, seat)
) WITHOUT ROWID;

CREATE INDEX match_seats_by_deck ON match_seats (deck_id);
