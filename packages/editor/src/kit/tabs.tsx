import { Tabs as Radix } from 'radix-ui';
import type { ReactNode } from 'react';

interface TabsProps {
  label: string;
  tabs: { id: string; title: ReactNode }[];
  value: string;
  onChange: (id: string) => void;
  /** The content of the open tab. */
  children: ReactNode;
}

export function Tabs({ label, tabs, value, onChange, children }: TabsProps) {
  return (
    <Radix.Root className="tabs" value={value} onValueChange={onChange}>
      <Radix.List className="tab-list" aria-label={label}>
        {tabs.map(({ id, title }) => (
          <Radix.Trigger key={id} className="tab" value={id}>
            {title}
          </Radix.Trigger>
        ))}
      </Radix.List>
      <Radix.Content key={value} className="tab-panel" value={value}>
        {children}
      </Radix.Content>
    </Radix.Root>
  );
}
