const foldedSet = (keys: string) => new Set(keys.split(' ').map(foldKey));

const TOP_KEYS = foldedSet(
  'name description license compatibility metadata version homepage tags platforms depends_on inject_to when_to_use ' +
    'allowed-tools argument-hint disable-model-invocation user-invocable required_environment_variables prerequisites',
);
const GATE_KEYS = foldedSet(
  'platforms depends_on conditions requires_tools requires_toolsets fallback_for_tools fallback_for_toolsets ' +
    'os requires bins anyBins env',
);
const DIALECT_KEYS = foldedSet('metadata openclaw clawdbot hermes');
const NESTED_KEYS = foldedSet('openclaw clawdbot hermes emoji install always primaryEnv skillType config');
const PROSE_KEYS = foldedSet('description when_to_use');

/** Keys are matched without regard to case and punctuation. */
export function foldKey(key: string): string {
  return /^[a-z]*$/.test(key) ? key : key.toLowerCase().replace(/[^a-z\d\u0080-\uFFFF]/g, '');
}

export const isTopKey = (key: string): boolean => TOP_KEYS.has(foldKey(key));
export const isGateKey = (key: string): boolean => GATE_KEYS.has(foldKey(key));
export const leadsToGate = (key: string): boolean => isGateKey(key) || DIALECT_KEYS.has(foldKey(key));
export const isProseKey = (key: string): boolean => PROSE_KEYS.has(foldKey(key));
export const isKnownKey = (key: string): boolean => isTopKey(key) || isGateKey(key) || NESTED_KEYS.has(foldKey(key));

/** Whether text that could not be read as YAML has a gate's key in it. */
function holdsGate(text: string): boolean {
  for (const [, word = '', separator] of text.matchAll(/([\w-]+)(?:[\\"'“”‘’ \t]{0,8}([:：=[{]))?/g)) {
    if (separator && isGateKey(word)) return true;
  }
  return false;
}

/** The same for data, whose strings may be such text. */
export function showsGate(json: unknown): boolean {
  return holdsGate(JSON.stringify(json).replace(/\\[nt]/g, ' '));
}
