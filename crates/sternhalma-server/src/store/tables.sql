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
    moves     TEXT    NOT NULL,
    -- Whose move it is, if that is one of `players`.
    awaits    INTEGER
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

CREATE TABLE events (
    id       TEXT    NOT NULL PRIMARY KEY,
    -- As for a game.
    revision INTEGER NOT NULL,
    updated  INTEGER NOT NULL,
    -- JSON: its settings, its entrants and their hashed tokens, its rounds and their results.
    state    TEXT    NOT NULL
) STRICT;

-- The networks that the operator has shut out.
CREATE TABLE bans (
    network TEXT NOT NULL PRIMARY KEY,
    -- Null if it is for good.
    expires INTEGER,
    reason  TEXT NOT NULL
) STRICT;

-- Those who have taken a name. One who is being deleted has none, until their games forget them.
CREATE TABLE players (
    id       INTEGER NOT NULL PRIMARY KEY,
    name     TEXT,
    -- What the name has in common with all that look like it.
    folded   TEXT    UNIQUE,
    -- The hash of the recovery code.
    recovery TEXT,
    since    INTEGER NOT NULL
) STRICT;

CREATE TABLE devices (
    -- The hash of its token.
    hash   TEXT    NOT NULL PRIMARY KEY,
    player INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    label  TEXT    NOT NULL,
    since  INTEGER NOT NULL,
    seen   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

CREATE INDEX devices_of_players ON devices (player);

-- The games in which a player has a seat or is the host.
CREATE TABLE player_games (
    game   TEXT    NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    player INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    -- 0 until it is over.
    ended  INTEGER NOT NULL,
    PRIMARY KEY (game, player)
) STRICT, WITHOUT ROWID;

CREATE INDEX games_of_players ON player_games (player, ended, game);

-- A player has a row for each pace, live and daily, from the start.
CREATE TABLE ratings (
    player     INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    pace       TEXT    NOT NULL,
    games      INTEGER NOT NULL,
    -- Glicko-2's three numbers, in millionths, as they were after the last game.
    rating     INTEGER NOT NULL,
    deviation  INTEGER NOT NULL,
    volatility INTEGER NOT NULL,
    played     INTEGER NOT NULL,
    -- On the leaderboard: 2 if the rating is established, 1 if it is provisional, and 0 for no place.
    tier       INTEGER NOT NULL,
    PRIMARY KEY (player, pace)
) STRICT, WITHOUT ROWID;

CREATE INDEX leaders ON ratings (pace, tier, rating, played) WHERE tier > 0;

-- What each rated game did to each of its players. It outlasts the game.
CREATE TABLE rated_games (
    player      INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    pace        TEXT    NOT NULL,
    -- Counts the player's games at that pace, from 1.
    n           INTEGER NOT NULL,
    game        TEXT    REFERENCES games (id) ON DELETE SET NULL,
    ended       INTEGER NOT NULL,
    opponent    INTEGER,
    -- In half points.
    score       INTEGER NOT NULL,
    was         INTEGER NOT NULL,
    -- 1 if that rating was.
    provisional INTEGER NOT NULL,
    became      INTEGER NOT NULL,
    PRIMARY KEY (player, pace, n)
) STRICT, WITHOUT ROWID;

CREATE UNIQUE INDEX ratings_of_games ON rated_games (game, player);

-- When a player lately made no first move.
CREATE TABLE aborts (
    player INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    ended  INTEGER NOT NULL
) STRICT;

CREATE INDEX aborts_of_players ON aborts (player);

CREATE TABLE seeks (
    id        TEXT    NOT NULL PRIMARY KEY,
    player    INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    -- JSON, which is the same text for the same terms.
    terms     TEXT    NOT NULL,
    pace      TEXT    NOT NULL,
    -- The player's, in whole points, when it was made.
    rating    INTEGER NOT NULL,
    deviation INTEGER NOT NULL,
    made      INTEGER NOT NULL,
    expires   INTEGER NOT NULL,
    -- Null while it is open.
    game      TEXT
) STRICT;

CREATE UNIQUE INDEX open_seeks ON seeks (terms, player) WHERE game IS NULL;
CREATE INDEX seeks_of_players ON seeks (player);
CREATE INDEX lapsing_seeks ON seeks (expires);

CREATE TABLE blocks (
    blocker INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    blocked INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    PRIMARY KEY (blocker, blocked)
) STRICT, WITHOUT ROWID;

CREATE INDEX blocks_of_players ON blocks (blocked);

-- Those that the operator has yet to act on.
CREATE TABLE reports (
    reporter INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    reported INTEGER NOT NULL REFERENCES players (id) ON DELETE CASCADE,
    made     INTEGER NOT NULL,
    -- JSON: the reason, the reporter's note, the game, and what was said there.
    details  TEXT    NOT NULL,
    PRIMARY KEY (reporter, reported)
) STRICT;

CREATE INDEX reports_of_players ON reports (reported);

-- The players whom the operator keeps from strangers.
CREATE TABLE suspensions (
    player  INTEGER NOT NULL PRIMARY KEY REFERENCES players (id) ON DELETE CASCADE,
    -- Null if it is for good.
    expires INTEGER
) STRICT;

-- One row: the private key by which push services know this site.
CREATE TABLE push_key (
    id     INTEGER NOT NULL PRIMARY KEY,
    secret BLOB    NOT NULL
) STRICT;

-- The devices that want to be told of their player's turns.
CREATE TABLE subscriptions (
    device   TEXT NOT NULL PRIMARY KEY REFERENCES devices (hash) ON DELETE CASCADE,
    endpoint TEXT NOT NULL UNIQUE,
    -- JSON: the device's keys, and the title in its language.
    details  TEXT NOT NULL
) STRICT;

-- Those that have yet to be sent. Each is committed with the change that began its turn.
CREATE TABLE notifications (
    game    TEXT    NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    -- With a foreign key, a subscription that ended at that moment would fail the move.
    device  TEXT    NOT NULL,
    -- The game's, after that change.
    version INTEGER NOT NULL,
    -- The names of the other players.
    company TEXT    NOT NULL,
    -- When the turn runs out.
    expires INTEGER NOT NULL,
    tries   INTEGER NOT NULL,
    due     INTEGER NOT NULL,
    PRIMARY KEY (game, device)
) STRICT;

CREATE INDEX due_notifications ON notifications (due);
