export { describeWidening } from './describe-widening';
export { listGaps, wantsFor } from './names-wanted';
export { resolveOffers, type Offer } from './resolve-offers';
export { reachesAgents, wideningOf } from './widening-of';
