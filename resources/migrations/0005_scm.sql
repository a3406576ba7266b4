-- Together, a project's packs hold every base and every recorded tree.
CREATE TABLE packs (
    project_id text REFERENCES projects,
    digest     text COLLATE "C" REFERENCES blobs,
    PRIMARY KEY (project_id, digest)
);

CREATE TABLE publications (
    run_id    text,
    receipt   bigint, -- in the run's chain of the journal
    target    text NOT NULL,
    branch    text NOT NULL,
    commit_id text NOT NULL,
    outcome   text NOT NULL,
    at        timestamptz NOT NULL DEFAULT now(),
    PRIMARY KEY (run_id, receipt)
);

CREATE INDEX publications_pending ON publications (run_id) WHERE outcome = 'pending';
