/** What each package may import of the others. Tests may also use the test kit. */
const MAY_IMPORT = {
  contract: [],
  core: ['contract'],
  backend: ['core', 'contract'],
  frontend: ['contract'],
  cli: ['backend', 'contract'],
  testkit: ['contract'],
};

module.exports = {
  forbidden: [
    ...Object.entries(MAY_IMPORT).map(([name, others]) => ({
      name: `imports-of-${name}`,
      from: { path: `^packages/${name}/` },
      to: { path: '^packages/', pathNot: `^packages/(${[name, ...others].join('|')})/` },
    })),
    { name: 'core-is-plain', from: { path: '^packages/core/' }, to: { path: '@midwayjs|typeorm' } },
    { name: 'base-knows-no-feature', from: { path: '/src/(platform|shared)/' }, to: { path: '/src/(features|app)/' } },
    { name: 'no-feature-cycle', scope: 'folder', from: { path: '/src/features/[^/]+$' }, to: { circular: true } },
    { name: 'no-cycle', from: {}, to: { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } } },
    { name: 'resolvable', from: {}, to: { couldNotResolve: true, path: '^(\\.|@skillhub/)' } },
  ].map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    exclude: '\\.test\\.ts$',
    doNotFollow: 'node_modules',
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ['exports'],
      conditionNames: ['import', 'require', 'node', 'types', 'default'],
    },
  },
};
