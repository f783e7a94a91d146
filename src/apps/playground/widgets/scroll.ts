export { revealCurrent } from '../shell/view.js'; // STUB
