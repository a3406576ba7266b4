-- An effect is an entry for its intent and one for each outcome. Entries are only ever added, and each hash covers
-- the entry and the hash before it in the same chain.
CREATE TABLE journal (
    chain    text,
    position bigint,
    effect   bigint NOT NULL, -- the position of the intent
    kind     text NOT NULL,
    outcome  text NOT NULL,
    text     text NOT NULL,
    at       timestamptz NOT NULL,
    hash     text NOT NULL,
    PRIMARY KEY (chain, position)
);
