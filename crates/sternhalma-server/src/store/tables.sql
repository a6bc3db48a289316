-- The tables of both stores, in SQLite's dialect. A table comes after those that it refers to.
-- Times are milliseconds since 1970.

CREATE TABLE games (
    id        TEXT    NOT NULL PRIMARY KEY,
    -- Rises with every change, which is stored only if it is still what the change was made from.
    revision  INTEGER NOT NULL,
    -- The last revision that took back or altered a move.
    rewritten INTEGER NOT NULL,
    -- When a computer is to think or a clock runs out, and the server that sees to it, or 0.
    wake_at   INTEGER,
    worker    INTEGER NOT NULL,
    version   INTEGER NOT NULL,
    updated   INTEGER NOT NULL,
    -- JSON: the first position, the rules, the seats and their hashed tokens.
    setup     TEXT    NOT NULL,
    -- Those that follow its `earlier_moves`, separated by spaces.
    moves     TEXT    NOT NULL
) STRICT;

CREATE INDEX due_games ON games (wake_at) WHERE wake_at IS NOT NULL;

-- Blocks of 64, so that a move does not rewrite the whole game.
CREATE TABLE earlier_moves (
    game  TEXT    NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    block INTEGER NOT NULL,
    moves TEXT    NOT NULL,
    PRIMARY KEY (game, block)
) STRICT;

CREATE TABLE chat (
    game  TEXT    NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    n     INTEGER NOT NULL,
    -- JSON.
    entry TEXT    NOT NULL,
    PRIMARY KEY (game, n)
) STRICT, WITHOUT ROWID;

-- The record from which a game was opened, kept for its tags, comments and variations.
CREATE TABLE sources (
    game     TEXT NOT NULL PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    -- UTF-8.
    record   BLOB NOT NULL,
    -- What was uploaded, if that was before format 3, when its encoding was guessed.
    original BLOB
) STRICT;

-- That record's comments again, for each block of moves.
CREATE TABLE comments (
    game     TEXT    NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    block    INTEGER NOT NULL,
    -- JSON.
    comments TEXT    NOT NULL,
    PRIMARY KEY (game, block)
) STRICT;

CREATE TABLE reviews (
    game   TEXT    NOT NULL PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    -- The server that is making it, or 0.
    worker INTEGER NOT NULL,
    -- All the moves that were reviewed.
    moves  TEXT    NOT NULL,
    -- JSON.
    report TEXT    NOT NULL
) STRICT;

CREATE INDEX running_reviews ON reviews (worker) WHERE worker <> 0;

-- The servers that share the database. One that is alone on SQLite does not list itself.
CREATE TABLE servers (
    id       INTEGER NOT NULL PRIMARY KEY,
    -- It counts as dead unless it has renewed this by then.
    expires  INTEGER NOT NULL,
    -- Since when some server has always been up.
    up_since INTEGER NOT NULL
) STRICT;

-- One row, by which clocks are given back the time in which no server was up.
CREATE TABLE uptime (
    id       INTEGER NOT NULL PRIMARY KEY,
    -- When a server was last known to be up.
    seen     INTEGER NOT NULL,
    -- The sum of all outages so far. A game notes this when a turn begins.
    downtime INTEGER NOT NULL
) STRICT;

-- Who is connected to a game through each of those.
CREATE TABLE presence (
    game     TEXT    NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    server   INTEGER NOT NULL,
    -- JSON.
    visitors TEXT    NOT NULL,
    PRIMARY KEY (game, server)
) STRICT, WITHOUT ROWID;

-- The networks that the operator has shut out.
CREATE TABLE bans (
    network TEXT NOT NULL PRIMARY KEY,
    -- Null if it is for good.
    expires INTEGER,
    reason  TEXT NOT NULL
) STRICT;
