export { ghostsBetween } from './scene-parts.js';
