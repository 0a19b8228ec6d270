export const APP_COMPONENTS = [];
