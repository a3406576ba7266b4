-- A provider's settings, with the evidence about them. A provider without a row has the default settings.
CREATE TABLE providers (
    kind   text PRIMARY KEY,
    record json NOT NULL
);
