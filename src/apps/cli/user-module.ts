export * from '../../node/user-module.js';
