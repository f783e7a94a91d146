export { fetchBytes } from './game/host.js';
