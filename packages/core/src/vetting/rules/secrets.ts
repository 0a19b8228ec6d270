import { has, raw } from '../pattern';
import { onlyIf, type Rule } from '../rule';

export const TOKEN = raw`\b(?:(?:AKIA|ASIA)[A-Z2-7]{16}\b|gh[pousr]_[a-z\d]{36}|github_pat_\w{60}|glpat-[\w-]{20}|xox[baprs]-\d{9,13}-[\w-]{20}|[sr]k_live_[a-z\d]{24}|sk-(?:ant|proj|or)-[\w-]{40}|sk-[a-z\d]{32}|AIza[\w-]{35}|npm_[a-z\d]{36}|pypi-AgE[\w-]{50}|hf_[a-z]{34}|SG\.[\w-]{22}\.[\w-]{43}|LTAI[a-z\d]{16}|hooks\.slack\.com/services/T\w{8,12}/B\w{8,12}/\w{24})[\w-]{0,200}`;

/** Random, as a real key is: varied, with no telltale word and no counting or repeating. */
export function looksReal(value: string): boolean {
  if (
    has(
      raw`example|sample|your|xxxx|placeholder|dummy|fake|redacted|changeme|test|here|secret|abcde|12345|a1b2c3|(.)\1{5}`,
      value,
    )
  )
    return false;
  const tail = value.slice(-32);
  return new Set(tail).size >= Math.min(12, tail.length / 2);
}

const secret = (rule: Omit<Rule, 'category' | 'kind'>): Rule => ({
  category: 'embedded-secret',
  kind: 'value',
  ...rule,
});

export const SECRET_RULES: Rule[] = [
  secret({
    id: 'access-token',
    reason: 'Holds what looks like a real access token. Everyone who can read the skill can use it.',
    triggers:
      'akia|asia|ghp_|gho_|ghu_|ghs_|ghr_|github_pat|glpat|xox|sk-|rk_live|aiza|npm_|pypi-age|hf_|sg.|ltai|hooks.slack',
    pattern: TOKEN,
    judge: ({ text }) =>
      onlyIf(
        looksReal(text) && /[A-Z\d]/.test(text.slice(-20)) && !/^(?:asia|akia)/.test(text.replace(/^A(?=[a-z])/, 'a')),
      ),
  }),
  secret({
    id: 'private-key',
    reason: 'Holds a private key. Everyone who can read the skill can use it.',
    triggers: 'private key',
    reach: 200,
    pattern: raw`-----BEGIN [A-Z ]{0,12}PRIVATE KEY(?: BLOCK)?-----(?:[\s"'+,]|\\n|[\w-]{4,12}: .{1,60}){1,12}[a-z\d+/]{60}`,
  }),
  secret({
    id: 'assigned-secret',
    reason: 'Sets a key or password to what looks like a real value.',
    triggers: 'api_key|apikey|secret|password|auth_token|access_token',
    pattern: raw`(?:api_?key|secret(?:_access)?(?:_key)?|password|(?:auth|access)_token)["']? ?[:=] ?["']?[\w+/-]{24,200}={0,2}(?=["'\s]|$)`,
    judge({ text }) {
      const value = /[\w+/-]+=*$/.exec(text)?.[0] ?? '';
      if (!looksReal(value) || (value.match(/\d\D|[a-z][A-Z]/g)?.length ?? 0) < 5 || !/\d/.test(value))
        return undefined;
      return has('secret_access_key', text) ? 'serious' : 'notice';
    },
  }),
  secret({
    id: 'password-in-address',
    reason: 'Holds an address with what looks like a real password in it.',
    triggers: 'postgres|mysql|mongodb|redis|amqp',
    pattern: raw`\b(?:postgres(?:ql)?|mysql|mongodb(?:\+srv)?|rediss?|amqps?)://[\w-]{0,40}:[\w%!+-]{12,80}@(?!localhost|127\.)[\w-]{1,63}\.`,
    judge({ text }) {
      const password = text.slice(text.lastIndexOf(':') + 1, text.lastIndexOf('@'));
      return onlyIf(looksReal(password) && /\d/.test(password) && !has('pass', password));
    },
  }),
];
