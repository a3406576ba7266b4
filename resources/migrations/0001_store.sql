CREATE TABLE migrations (
    number     integer PRIMARY KEY,
    applied_at timestamptz NOT NULL DEFAULT now()
);

CREATE TABLE blobs (
    digest text COLLATE "C" PRIMARY KEY,
    size   bigint NOT NULL,
    chunks bigint NOT NULL
);

CREATE TABLE blob_chunks (
    digest   text COLLATE "C" REFERENCES blobs,
    position bigint,
    bytes    bytea NOT NULL,
    PRIMARY KEY (digest, position)
);

-- Packs and PNGs are compressed already, and trying again is slow.
ALTER TABLE blob_chunks ALTER COLUMN bytes SET STORAGE EXTERNAL;

CREATE TABLE requests (
    id          text PRIMARY KEY,
    digest      text NOT NULL,
    reply       bytea,
    received_at timestamptz NOT NULL DEFAULT now()
);
