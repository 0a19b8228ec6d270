import { Table, type QueryRunner, type TableColumnOptions, type TableIndexOptions } from 'typeorm';

type Column = Omit<TableColumnOptions, 'name'>;

/** Column types and steps that mean the same on SQLite and MySQL. Released migrations rely on them as they are. */
export function schemaKit(runner: QueryRunner) {
  const mysql = runner.connection.options.type === 'mysql';
  // Set on each column, so that neither the database's default charset nor its loose comparison applies.
  const exact = mysql ? { charset: 'utf8mb4', collation: 'utf8mb4_bin' } : {};
  const short = (length: number): Column => ({ type: 'varchar', length: String(length), ...exact });
  const text: Column = { type: mysql ? 'longtext' : 'text', ...exact };
  const integer: Column = { type: mysql ? 'int' : 'integer' };
  const time: Column = { type: 'bigint' };
  const key = (column: Column): Column => ({ ...column, isPrimary: true });
  const optional = (column: Column): Column => ({ ...column, isNullable: true });
  const serial = key({ ...integer, isGenerated: true, generationStrategy: 'increment' });
  const unique = (column: string): TableIndexOptions => ({ columnNames: [column], isUnique: true });
  // MySQL commits each table by itself, so a run that was cut short must be able to go on.
  const create = (name: string, columns: Record<string, Column>, ...indices: TableIndexOptions[]) => {
    const named = Object.entries(columns).map(([column, options]) => ({ name: column, ...options }));
    return runner.createTable(new Table({ name, columns: named, indices }), true);
  };

  // TypeORM's own step would copy the whole table on SQLite.
  const addColumn = async (table: string, name: string, { type, charset, collation }: Column) => {
    if (await runner.hasColumn(table, name)) return;
    await runner.query(
      `ALTER TABLE ${table} ADD COLUMN ${name} ${type}${charset ? ` CHARACTER SET ${charset} COLLATE ${collation}` : ''}`,
    );
  };
  return { mysql, short, text, integer, time, key, optional, serial, unique, create, addColumn };
}

export const refuseToGoBack = (): Promise<void> =>
  Promise.reject(new Error('Migrations only run forward. Restore a backup to go back.'));
