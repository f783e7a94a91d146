export { preference, setPreference } from './stored-item.js'; // STUB
