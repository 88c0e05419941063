import type { ParamInfo } from '@ethogram/tools/view';
import type { LucideIcon } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Backend } from '../workspace/backend.ts';
import type { Overlay, Tool } from '../world/scene.ts';

export interface Contribution {
  id: string;
  /** Lower comes first. Default 50. */
  order?: number;
  /** The id of another contribution of the same sort, which this one stands in for. */
  replaces?: string;
}

export type Area = 'sidebar' | 'center' | 'inspector' | 'dock';

export interface Tab extends Contribution {
  area: Area;
  title: string;
  icon: LucideIcon;
  /** Mounted only while it shows. It may come from `lazy`. */
  Panel: ComponentType;
  /** Drawn after the title, such as a count. */
  Badge?: ComponentType;
  /** A hook. The tab is offered only while it gives true. */
  useAvailable?: () => boolean;
  /** A center tab that also takes the world's room. */
  wide?: boolean;
}

export interface Widget<Props = object> extends Contribution {
  View: ComponentType<Props>;
}

export interface Shortcut extends Contribution {
  /** Such as `mod+shift+z`, `space` or `?`. `mod` is Ctrl, or Command on a Mac. */
  keys: string;
  label: string;
  run(): unknown;
  /** It also works while the focus is in a text field. */
  whileTyping?: boolean;
}

/** What `features/NAME/feature.tsx` exports as `feature`. */
export interface Feature {
  tabs?: Tab[];
  toolbar?: (Widget & { side: 'start' | 'end' })[];
  /** Always mounted: dialogs, drop targets, banners under the toolbar. */
  roots?: Widget[];
  shortcuts?: Shortcut[];
  tools?: Tool[];
  overlays?: Overlay[];
  /** Cards that float over the world. */
  worldCards?: Widget[];
  /** Drawn beside the name of each parameter in the inspector. */
  paramExtras?: Widget<{ param: ParamInfo }>[];
  /** Asked in turn when no edit server answers. */
  backends?: (() => Promise<Backend | undefined>)[];
  /** Awaited once the files are read, before they are first checked. */
  startup?: (() => unknown)[];
}

type Contributions = Required<Feature>;
let features: Feature[] = [];
const gathered = new Map<keyof Feature, unknown>();

export function contribute(all: Feature[]): void {
  features = all;
  gathered.clear();
}

/** What all features add of one sort, in order. It is the same list each time, and empty while modules still load. */
export function contributions<K extends keyof Feature>(sort: K): Contributions[K] {
  if (!gathered.has(sort)) {
    const all = features.flatMap((feature) => (feature[sort] ?? []) as Partial<Contribution>[]);
    const kept = all.filter(({ id }) => id === undefined || !all.some((other) => other.replaces === id));
    gathered.set(
      sort,
      kept.sort((a, b) => (a.order ?? 50) - (b.order ?? 50)),
    );
  }
  return gathered.get(sort) as Contributions[K];
}
