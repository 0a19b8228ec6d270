/** A body is cut into this many blocks at most. */
export const BLOCKS = 24;

/** The score that an impact of 255 stands for. */
export const TOP_IMPACT = 1.6;

/** What a term is to one skill, in one number: a byte for its impact, and a bit for each block of the body that has it. */
export const mark = (impact: number, blocks = 0): number => Math.ceil((255 * impact) / TOP_IMPACT) | (blocks << 8);

export const impactOf = (marked: number): number => marked & 255;

export const blocksOf = (marked: number): number => marked >>> 8;

/** A slot and its mark, then the next slot and its mark. */
export type Postings = ArrayLike<number>;
