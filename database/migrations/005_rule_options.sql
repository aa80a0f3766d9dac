-- options is a JSON object of the rule options that are on, so that a new option needs no column.
ALTER TABLE formats ADD COLUMN options TEXT NOT NULL DEFAULT '{}';

UPDATE formats SET options = CASE
    WHEN range_highest AND keep_hand THEN '{"keepHand":true,"range":"highest"}'
    WHEN range_highest THEN '{"range":"highest"}'
    WHEN keep_hand THEN '{"keepHand":true}'
    ELSE '{}' END;

ALTER TABLE formats DROP COLUMN range_highest;

ALTER TABLE formats DROP COLUMN keep_hand;

ALTER TABLE events ADD COLUMN options TEXT NOT NULL DEFAULT '{}';

UPDATE events SET options = CASE
    WHEN range_highest AND keep_hand THEN '{"keepHand":true,"range":"highest"}'
    WHEN range_highest THEN '{"range":"highest"}'
    WHEN keep_hand THEN '{"keepHand":true}'
    ELSE '{}' END;

ALTER TABLE events DROP COLUMN range_highest;

ALTER TABLE events DROP COLUMN keep_hand;
