-- Several types have ", " between them.
ALTER TABLE cards ADD COLUMN types TEXT NOT NULL DEFAULT '';

ALTER TABLE cards ADD COLUMN rarity TEXT NOT NULL DEFAULT '';

ALTER TABLE cards ADD COLUMN artist TEXT NOT NULL DEFAULT '';

ALTER TABLE cards ADD COLUMN notes TEXT NOT NULL DEFAULT '';

-- The abilities, as the JSON array that a card object holds; empty for none.
ALTER TABLE cards ADD COLUMN plays_as TEXT NOT NULL DEFAULT '';

-- 1 if the picture is the whole card, and not the art for our face.
ALTER TABLE cards ADD COLUMN whole_picture INTEGER CHECK (whole_picture = 1);

-- The user's own fields, as a JSON object of texts; empty for none.
ALTER TABLE cards ADD COLUMN extra TEXT NOT NULL DEFAULT '';

-- The same for the numbers that are printed as X or *, by their columns' names.
ALTER TABLE cards ADD COLUMN printed TEXT NOT NULL DEFAULT '';
