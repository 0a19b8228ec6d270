export { compareFiles } from './compare-files';
export { type ContextSize } from './context/ask-within-context';
export { invocableSkills, invokeSkill } from './invoke-skill';
export { loadedSkills } from './loaded-skills';
export { askModel, type ModelEndpoint } from './model';
export { prepareRequest } from './prepare-request';
export { reviewWithModel } from './review-with-model';
export { runTurn } from './run-turn';
export { turnPrompt } from './user-content';
