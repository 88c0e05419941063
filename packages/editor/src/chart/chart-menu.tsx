import { Check } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { useRef } from 'react';
import { createPortal } from 'react-dom';
import type { ChartMenuItem } from './chart-types.ts';
import type { Point } from './layout/geometry.ts';

export interface OpenMenu {
  /** In the window. */
  at: Point;
  items: ChartMenuItem[];
  /** Gets the focus back. */
  opener: HTMLElement;
}

export function ChartMenu({ menu: { at, items, opener }, onClose }: { menu: OpenMenu; onClose: () => void }) {
  const chosen = useRef<ChartMenuItem>(undefined);
  // The item runs once the menu has let go of the focus, so that it can put the focus where it likes.
  const finish = (event: Event) => {
    event.preventDefault();
    opener.focus();
    chosen.current?.run();
  };
  return createPortal(
    <DropdownMenu.Root open modal={false} onOpenChange={onClose}>
      <DropdownMenu.Trigger asChild>
        <button
          type="button"
          className="chart-anchor"
          style={{ left: at.x, top: at.y }}
          tabIndex={-1}
          aria-label="Chart menu"
        />
      </DropdownMenu.Trigger>
      <DropdownMenu.Content className="chart-menu" align="start" collisionPadding={8} loop onCloseAutoFocus={finish}>
        {items.map((item, i) => (
          <DropdownMenu.Item
            key={i}
            className="chart-menu-item"
            {...(item.checked !== undefined && { role: 'menuitemcheckbox', 'aria-checked': item.checked })}
            onSelect={() => (chosen.current = item)}
          >
            <span>{item.checked && <Check size={13} aria-hidden />}</span>
            {item.label}
            {item.shortcut && <kbd aria-hidden>{item.shortcut}</kbd>}
          </DropdownMenu.Item>
        ))}
      </DropdownMenu.Content>
    </DropdownMenu.Root>,
    document.body,
  );
}
