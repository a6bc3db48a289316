CREATE TABLE games (
    id      TEXT    NOT NULL UNIQUE,
    version INTEGER NOT NULL,
    -- Milliseconds since 1970.
    updated INTEGER NOT NULL,
    -- Whether the server must act unasked: a computer is to move, or a clock is running.
    awake   INTEGER NOT NULL,
    -- JSON: the first position, the rules, the seats and their hashed tokens.
    setup   TEXT    NOT NULL,
    -- Separated by spaces.
    moves   TEXT    NOT NULL
) STRICT;

CREATE INDEX awake_games ON games (id) WHERE awake;

CREATE TABLE chat (
    game  TEXT    NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    n     INTEGER NOT NULL,
    -- JSON.
    entry TEXT    NOT NULL,
    PRIMARY KEY (game, n)
) STRICT, WITHOUT ROWID;

-- The record from which a game was opened, kept for its tags and comments.
CREATE TABLE sources (
    game   TEXT NOT NULL PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    record BLOB NOT NULL
) STRICT;

CREATE TABLE reviews (
    game   TEXT NOT NULL PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    -- The moves that were reviewed, as in `games`.
    moves  TEXT NOT NULL,
    -- JSON.
    report TEXT NOT NULL
) STRICT;
