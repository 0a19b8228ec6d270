import { join } from 'node:path';
import type { DataSourceOptions } from 'typeorm';
import type { Settings } from '../settings';
import { AlwaysList1799082600000 } from './migrations/always-list';
import { Builder1799110800000 } from './migrations/builder';
import { Embedding1799107200000 } from './migrations/embedding';
import { Initial1798848000000 } from './migrations/initial';
import { Outside1799085600000 } from './migrations/outside';
import { Sandbox1799020800000 } from './migrations/sandbox';
import { Stacks1799082000000 } from './migrations/stacks';
import { SqliteDriver } from './sqlite-driver';

export const MIGRATIONS = [
  Initial1798848000000,
  Sandbox1799020800000,
  Embedding1799107200000,
  Stacks1799082000000,
  AlwaysList1799082600000,
  Outside1799085600000,
  Builder1799110800000,
];

export const sqliteFile = (home: string) => join(home, 'skillhub.db');

export async function dataSourceOptions(
  { databaseUrl, home }: Pick<Settings, 'databaseUrl' | 'home'>,
  entities: DataSourceOptions['entities'],
): Promise<DataSourceOptions> {
  const shared = { entities, migrations: MIGRATIONS, migrationsRun: true, logging: false };
  if (!databaseUrl) return { ...shared, type: 'better-sqlite3', driver: SqliteDriver, database: sqliteFile(home) };
  const { default: driver } = await import('mysql2');
  return {
    ...shared,
    type: 'mysql',
    connectorPackage: 'mysql2',
    driver,
    url: databaseUrl,
    charset: 'utf8mb4_bin',
    bigNumberStrings: false,
  };
}
