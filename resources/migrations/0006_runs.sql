CREATE TABLE runs (
    id          text COLLATE "C" PRIMARY KEY,
    number      bigint GENERATED ALWAYS AS IDENTITY UNIQUE,
    project_id  text NOT NULL REFERENCES projects,
    title       text NOT NULL,
    state       text NOT NULL,
    base_commit text NOT NULL,
    plan        json NOT NULL,
    problem     json,
    decision    text,
    verdict     json,
    follows     text COLLATE "C" REFERENCES runs,
    followed_by text COLLATE "C" REFERENCES runs,
    created_at  timestamptz NOT NULL DEFAULT now(),
    finished_at timestamptz,
    ended_in    text,

    -- The executor's lease. Each of its writes names the epoch, and whoever ends the run moves the epoch on.
    epoch       bigint NOT NULL DEFAULT 0,
    lease_until timestamptz NOT NULL,
    home        text NOT NULL, -- the machine and Forge home that execute it
    stop_as     text           -- the state in which it has been asked to end
);

CREATE INDEX runs_by_project ON runs (project_id, number);
CREATE INDEX runs_active ON runs (number) WHERE finished_at IS NULL;

CREATE TABLE revisions (
    run_id text COLLATE "C" REFERENCES runs,
    number integer,
    record json NOT NULL,
    PRIMARY KEY (run_id, number)
);

CREATE TABLE activity (
    run_id   text COLLATE "C" REFERENCES runs,
    sequence bigint,
    at       timestamptz NOT NULL DEFAULT now(),
    kind     text NOT NULL,
    text     text NOT NULL,
    PRIMARY KEY (run_id, sequence)
);

ALTER TABLE publications ADD FOREIGN KEY (run_id) REFERENCES runs;
