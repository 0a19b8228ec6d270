export const GRAPH_COMPONENTS = [];
