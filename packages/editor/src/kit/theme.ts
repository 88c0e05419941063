import { create } from 'zustand';

type Theme = 'light' | 'dark';
const KEY = 'ethogram.theme';
const system = matchMedia('(prefers-color-scheme: dark)');

/** Storage throws where the browser forbids it; the theme then lasts as long as the page. */
function withStorage<T>(act: (storage: Storage) => T): T | undefined {
  try {
    return act(localStorage);
  } catch {
    return undefined;
  }
}

export const useTheme = create<{ theme: Theme }>(() => ({ theme: 'light' }));

function show(theme: Theme): void {
  document.documentElement.dataset.theme = theme;
  useTheme.setState({ theme });
}

function showPreferred(): void {
  const chosen = withStorage((storage) => storage.getItem(KEY));
  show((chosen ? chosen === 'dark' : system.matches) ? 'dark' : 'light');
}

export function toggleTheme(): void {
  const theme = useTheme.getState().theme === 'dark' ? 'light' : 'dark';
  withStorage((storage) => storage.setItem(KEY, theme));
  show(theme);
}

/** The present value of a token such as `--accent`, for canvases. */
export const token = (name: string): string => getComputedStyle(document.documentElement).getPropertyValue(name);

system.addEventListener('change', showPreferred);
showPreferred();
