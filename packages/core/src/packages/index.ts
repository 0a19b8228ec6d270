export { buildEnvironment } from './build-environment';
export { EnvironmentStore, usablePart, type Contents, type StoredEnvironment } from './environment-store';
export { InstallFailure } from './install-failure';
export { InstallQueue, type InstallControl } from './install-queue';
export { manualCommand } from './manual-command';
export { readRequirement } from './read-requirement';
