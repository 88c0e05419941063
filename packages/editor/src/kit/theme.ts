// The theme belongs to the page, so the root element holds it.
import { useSyncExternalStore } from 'react';

type Theme = 'light' | 'dark';
const KEY = 'ethogram.theme';

/** Storage throws where the browser forbids it; the theme then lasts as long as the page. */
function withStorage<T>(act: (storage: Storage) => T): T | undefined {
  try {
    return act(localStorage);
  } catch {
    return undefined;
  }
}

const shownTheme = (): Theme => (document.documentElement.dataset.theme === 'dark' ? 'dark' : 'light');

/** Returns a function that stops listening. */
export function onThemeChange(listener: () => void): () => void {
  const observer = new MutationObserver(listener);
  observer.observe(document.documentElement, { attributeFilter: ['data-theme'] });
  return () => observer.disconnect();
}

export const useTheme = (): Theme => useSyncExternalStore(onThemeChange, shownTheme);

/** Shows the theme that was last chosen, or else the system's. */
export function followPreferredTheme(): void {
  const system = matchMedia('(prefers-color-scheme: dark)');
  const show = () => {
    const chosen = withStorage((storage) => storage.getItem(KEY));
    document.documentElement.dataset.theme = (chosen ? chosen === 'dark' : system.matches) ? 'dark' : 'light';
  };
  system.addEventListener('change', show);
  show();
}

export function toggleTheme(): void {
  const theme = shownTheme() === 'dark' ? 'light' : 'dark';
  withStorage((storage) => storage.setItem(KEY, theme));
  document.documentElement.dataset.theme = theme;
}

/** The present value of a token such as `--accent`, for canvases. */
export const token = (name: string): string => getComputedStyle(document.documentElement).getPropertyValue(name);
