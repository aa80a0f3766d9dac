-- The codes that cards had before, so that older deck codes and lists still open. No key ties a row to its card: it
-- outlives a removal, and holds again when the card comes back.
CREATE TABLE former_codes (
    former  TEXT NOT NULL COLLATE NOCASE PRIMARY KEY,
    present TEXT NOT NULL COLLATE NOCASE
) WITHOUT ROWID;

CREATE INDEX former_codes_by_present ON former_codes (present);
