CREATE TABLE reviews (
    game   TEXT NOT NULL PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    -- The moves that were reviewed, as in `games`.
    moves  TEXT NOT NULL,
    -- JSON.
    report TEXT NOT NULL
) STRICT;
