export { openHub, type OpenHub } from './open-hub';
export { readSettings } from './platform/settings';
export { startServer } from './start-server';
export { ApiTokenService } from './features/auth/api-token.service';
export { PasswordService } from './features/auth/password.service';
export { UserService } from './features/auth/user.service';
export { sqliteFile } from './platform/database/data-source-options';
