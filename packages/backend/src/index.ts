export { readSettings } from './platform/settings';
export { startServer } from './start-server';
