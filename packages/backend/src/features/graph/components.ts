import { GraphController } from './graph.controller';

export const GRAPH_COMPONENTS = [GraphController];
