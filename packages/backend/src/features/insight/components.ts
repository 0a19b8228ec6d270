import { ReadCounter } from './read-counter';

export const INSIGHT_COMPONENTS = [ReadCounter];
