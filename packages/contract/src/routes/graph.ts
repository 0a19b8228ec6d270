export const graphRoutes = {};
