import { create } from 'zustand';
import { contributions } from '../shell/feature.ts';
import type { Tool } from './scene.ts';

interface View {
  /** The id of the chosen tool; the first one otherwise. */
  tool?: string;
  /** The camera keeps the selected creature in sight. */
  following: boolean;
  /** Sense ranges, references and steering are drawn for the selected creature. */
  showSenses: boolean;
}

export const useView = create<View>(() => ({ following: true, showSenses: true }));

export function chosenTool(): Tool | undefined {
  const tools = contributions('tools');
  return tools.find(({ id }) => id === useView.getState().tool) ?? tools[0];
}

export const chooseTool = (tool: string | undefined): void => useView.setState({ tool });

let stale = true;

/** Has the world drawn again, though it stands still. */
export function redraw(): void {
  stale = true;
}

export function takeRedraw(): boolean {
  const wanted = stale;
  stale = false;
  return wanted;
}

useView.subscribe(redraw);
