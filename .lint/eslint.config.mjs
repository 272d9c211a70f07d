// Patterns are relative to the repository's root, where scripts/test runs ESLint.
import js from '@eslint/js';
import globals from 'globals';

export default [
  { ignores: ['target/'] },
  js.configs.recommended,
  {
    linterOptions: { reportUnusedDisableDirectives: 'error' },
    rules: {
      eqeqeq: ['error', 'always', { null: 'ignore' }],
      'no-eval': 'error',
      'no-implied-eval': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
    },
  },
  { files: ['**/*.js'], languageOptions: { globals: globals.browser } },
  {
    files: ['src/main/resources/dev/reprise/capture/browser/page/*.js'],
    languageOptions: { globals: { repriseSend: 'readonly', repriseSettings: 'readonly' } },
  },
  { files: ['**/*.mjs', '**/*.cjs'], languageOptions: { globals: globals.node } },
  {
    files: ['src/main/resources/**/page/**/*.js'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector: [
            'ImportDefaultSpecifier',
            'ImportNamespaceSpecifier',
            'ImportExpression',
            'ExportDefaultDeclaration',
            'ExportAllDeclaration',
            'ExportNamedDeclaration[declaration=null]',
          ].join(', '),
          message: 'Java joins these modules: use only `import { a } from` and `export function|const|class`.',
        },
      ],
    },
  },
];
