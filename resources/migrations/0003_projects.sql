CREATE TABLE projects (
    id         text PRIMARY KEY,
    name       text NOT NULL,
    repository text NOT NULL UNIQUE,
    settings   json NOT NULL,
    added_at   timestamptz NOT NULL DEFAULT now(),
    removed    boolean NOT NULL DEFAULT false -- its runs stay
);

CREATE UNIQUE INDEX projects_by_name ON projects (name) WHERE NOT removed;
