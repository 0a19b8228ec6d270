export { cardOfRecommendation, cardOfStack } from './card-of';
export { drawCard } from './draw-card';
