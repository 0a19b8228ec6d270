export { openHub, type OpenHub } from './open-hub';
export { readSettings } from './platform/settings';
export { startServer } from './start-server';
