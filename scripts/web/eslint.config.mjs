import js from '@eslint/js';

export default [
  js.configs.recommended,
  {
    rules: {
      'no-undef': 'off', // tsc knows the names of the browser and of Node, and checks them
      'eqeqeq': 'error',
      'max-len': ['error', { code: 130 }],
      'no-shadow': 'error',
      'no-var': 'error',
      'prefer-const': 'error',
      'semi': 'error',
    },
  },
  // The engine reads each message from one literal.
  { files: ['**/words.js'], rules: { 'max-len': 'off' } },
];
