export { checkRecall } from './check-recall';
export { planWhole, runGate } from './run-gate';
