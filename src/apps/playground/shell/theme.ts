import { preference, setPreference } from '../storage/preferences.js';

export function restoreTheme(): void {
  const theme = preference('theme');
  if (theme === 'light' || theme === 'dark') document.documentElement.style.colorScheme = theme;
}

export function switchTheme(): void {
  const preferred = matchMedia('(prefers-color-scheme: dark)').matches ? 'dark' : 'light';
  const current = document.documentElement.style.colorScheme || preferred;
  setPreference('theme', current === 'dark' ? 'light' : 'dark');
  restoreTheme();
}
