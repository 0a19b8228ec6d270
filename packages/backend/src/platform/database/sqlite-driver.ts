import Libsql from 'libsql';

type Row = Record<string, unknown>;

// Given a boolean, or a lone Buffer that is not in an array, libsql aborts the process.
const bind = (values: unknown[]) =>
  values.map((value) => (typeof value === 'boolean' ? Number(value) : (value ?? null)));

function withBuffers(row: Row): Row {
  for (const column in row) {
    const value = row[column];
    if (value instanceof ArrayBuffer) row[column] = Buffer.from(value);
  }
  return row;
}

/** libsql in the shape that TypeORM expects of better-sqlite3. Unlike that, it needs no compiler to install. */
export class SqliteDriver {
  private readonly database: Libsql.Database;

  constructor(file: string) {
    this.database = new Libsql(file);
    // Large pages suit file contents. FULL: a write that was acknowledged outlasts a power cut.
    const settings = [
      'page_size = 32768',
      'busy_timeout = 5000',
      'journal_mode = WAL',
      'synchronous = FULL',
      'wal_autocheckpoint = 400',
    ];
    for (const setting of settings) this.pragma(setting);
  }

  prepare(sql: string) {
    const statement = this.database.prepare(sql);
    return {
      reader: statement.reader,
      run: (...values: unknown[]) => statement.run(bind(values)),
      all: (...values: unknown[]) => (statement.all(bind(values)) as Row[]).map(withBuffers),
    };
  }

  pragma(source: string): unknown {
    return this.database.pragma(source);
  }

  close(): void {
    this.database.close();
  }
}
