export { compareFiles } from './compare-files';
export { loadedSkills } from './loaded-skills';
export { askModel, type ModelEndpoint } from './model';
export { reviewWithModel } from './review-with-model';
export { runTurn } from './run-turn';
