/** Marks a file as ours: "crch". */
export const APPLICATION_ID = 0x63726368;

/** The `until` of a unit that no generation has replaced. */
export const OPEN = 2 ** 40;

/**
 * A connection sets its `journal_size_limit` to this plus its format; up to format 2, it added nothing. That limit is
 * the one cheap thing by which a trigger can tell an older codereach from a newer one, and from any other SQLite client.
 */
export const JOURNAL_LIMIT = 8 * 2 ** 20;

/** Every write transaction changes one of these. */
const GUARDED_TABLES = [
  "repositories",
  "generations",
  "overlays",
  "units",
  "contents",
  "facts",
  "records",
  "embeddings",
];

/** The format is checked when a file is opened, so only triggers can stop a process that opened it before a migration. */
const refuseWritersBefore = (format: number): string =>
  GUARDED_TABLES.flatMap((table) =>
    ["insert", "update", "delete"].map(
      (event) => `
        CREATE TRIGGER format_${format}_${table}_${event} BEFORE ${event} ON ${table}
        WHEN (SELECT * FROM pragma_journal_size_limit) BETWEEN ${JOURNAL_LIMIT} AND ${JOURNAL_LIMIT + format - 1}
        BEGIN SELECT RAISE(ABORT, 'A newer codereach has migrated this store. Upgrade codereach, and start it again.'); END;`,
    ),
  ).join("");

/**
 * Step N takes a store from format N to N + 1, so the format's version is the number of steps.
 * A released step is never edited; a change is one more step.
 */
export const MIGRATIONS: readonly string[] = [
  `
  -- A removed repository keeps its row, without a source, so that its generation numbers are never used again.
  CREATE TABLE repositories (
    id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE, source TEXT,
    current INTEGER, last INTEGER NOT NULL DEFAULT 0, token INTEGER NOT NULL DEFAULT 0
  );
  CREATE TABLE generations (
    repo INTEGER NOT NULL, number INTEGER NOT NULL, snapshot TEXT NOT NULL, replaced_at INTEGER,
    PRIMARY KEY (repo, number)
  );
  CREATE TABLE overlays (
    id INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL UNIQUE, repo INTEGER NOT NULL, base INTEGER NOT NULL,
    expires_at INTEGER NOT NULL, overlay TEXT NOT NULL, masked TEXT NOT NULL
  );

  -- One version of one file: in the generations from since up to until, or else in one overlay.
  CREATE TABLE units (
    id INTEGER PRIMARY KEY, repo INTEGER NOT NULL, path TEXT NOT NULL,
    since INTEGER NOT NULL, until INTEGER NOT NULL, overlay INTEGER NOT NULL,
    content TEXT, has_problem INTEGER NOT NULL, file TEXT NOT NULL, memo TEXT NOT NULL
  );
  CREATE INDEX units_by_path ON units (repo, path);
  CREATE INDEX units_by_content ON units (content);
  CREATE INDEX units_closed ON units (repo) WHERE until < ${OPEN};
  CREATE INDEX units_by_overlay ON units (overlay) WHERE overlay > 0;
  CREATE INDEX units_with_problem ON units (repo) WHERE has_problem;

  -- Symbol ids, external keys and unresolved names, each stored once.
  CREATE TABLE labels (id INTEGER PRIMARY KEY, text TEXT NOT NULL UNIQUE);

  CREATE TABLE symbols (
    unit INTEGER NOT NULL, label INTEGER NOT NULL, folded_name TEXT NOT NULL, is_test INTEGER NOT NULL,
    data TEXT NOT NULL
  );
  CREATE INDEX symbols_by_unit ON symbols (unit);
  CREATE INDEX symbols_by_label ON symbols (label);
  CREATE INDEX symbols_by_name ON symbols (folded_name);

  CREATE TABLE edges (
    unit INTEGER NOT NULL, source INTEGER NOT NULL, kind INTEGER NOT NULL, resolution INTEGER NOT NULL,
    target INTEGER NOT NULL, sites TEXT NOT NULL
  );
  CREATE INDEX edges_by_unit ON edges (unit);
  CREATE INDEX edges_by_source ON edges (source);
  CREATE INDEX edges_by_target ON edges (target);

  CREATE TABLE contents (id INTEGER PRIMARY KEY, hash TEXT NOT NULL UNIQUE, put_at INTEGER NOT NULL);
  CREATE TABLE texts (id INTEGER PRIMARY KEY, data BLOB NOT NULL);
  CREATE TABLE facts (hash TEXT NOT NULL, extractor TEXT NOT NULL, data BLOB NOT NULL, PRIMARY KEY (hash, extractor));
  CREATE VIRTUAL TABLE terms USING fts5 (text, content = '', contentless_delete = 1, detail = none, tokenize = 'ascii');
  CREATE VIRTUAL TABLE trigrams USING fts5 (
    text, content = '', contentless_delete = 1, detail = none, tokenize = 'ascii'
  );

  CREATE TABLE records (
    space TEXT NOT NULL, key TEXT NOT NULL, value TEXT NOT NULL, expires_at INTEGER, PRIMARY KEY (space, key)
  );
  `,
  `
  -- One row for each content that a model has embedded, even into no vector.
  CREATE TABLE embeddings (
    id INTEGER PRIMARY KEY, content INTEGER NOT NULL REFERENCES contents ON DELETE CASCADE, model TEXT NOT NULL,
    UNIQUE (content, model)
  );
  CREATE TABLE vectors (
    embedding INTEGER NOT NULL REFERENCES embeddings ON DELETE CASCADE, line INTEGER NOT NULL, key TEXT NOT NULL,
    data BLOB NOT NULL
  );
  CREATE INDEX vectors_by_embedding ON vectors (embedding);
  CREATE INDEX vectors_by_key ON vectors (key);
  `,
  `
  CREATE TABLE keys (
    id INTEGER PRIMARY KEY, unit INTEGER NOT NULL, source TEXT NOT NULL, line INTEGER NOT NULL, col INTEGER NOT NULL,
    kind TEXT NOT NULL, role TEXT NOT NULL, data TEXT NOT NULL
  );
  CREATE INDEX keys_by_unit ON keys (unit);
  CREATE TABLE key_entries (
    entry TEXT NOT NULL, repo INTEGER NOT NULL, key INTEGER NOT NULL, PRIMARY KEY (entry, repo, key)
  ) WITHOUT ROWID;
  CREATE INDEX key_entries_by_key ON key_entries (key);
  ${refuseWritersBefore(3)}
  `,
];
