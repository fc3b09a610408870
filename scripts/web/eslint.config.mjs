import js from '@eslint/js';

export default [
  js.configs.recommended,
  {
    rules: {
      'no-undef': 'off', // tsc knows the names of the browser and of Node, and checks them
      'eqeqeq': 'error',
      'max-len': ['error', { code: 130, ignorePattern: "tr\\('[^']{60}" }], // a message is one literal
      'no-shadow': 'error',
      'no-unused-vars': ['error', { argsIgnorePattern: '^_' }],
      'no-var': 'error',
      'prefer-const': 'error',
      'semi': 'error',
    },
  },
];
