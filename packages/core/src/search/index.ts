export { type Entry } from './entry';
export { type Embedder } from './meaning/embedder';
export { SearchIndex, type Hit } from './search-index';
export { entryOfSkill, searchable, searchLibrary, type SkillIndex } from './skill-index';
export { explainMatches } from './explain/explain-matches';
export { wordsLacking } from './explain/words-lacking';
export { readDescriptions, type Descriptions } from './overlaps/find-overlaps';
