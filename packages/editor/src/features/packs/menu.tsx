import { DropdownMenu } from 'radix-ui';
import { useRef, type ReactNode } from 'react';
import { describeKeys } from '../../kit/keys.ts';

export interface MenuItem {
  label: string;
  keys?: string;
  run(): void;
}

interface MenuProps {
  /** Groups, with a line between them. */
  items: MenuItem[][];
  /** What it hangs from. */
  children: ReactNode;
  /** With this, it is open for as long as it is mounted. It is called when the menu shuts. */
  onClose?: () => void;
}

export function Menu({ items, children, onClose }: MenuProps) {
  // An item runs once the focus is back where it was, so that a dialog can return it there in turn.
  const chosen = useRef<MenuItem>(undefined);
  const run = () => {
    const item = chosen.current;
    chosen.current = undefined;
    onClose?.();
    if (item) setTimeout(() => item.run());
  };
  return (
    <DropdownMenu.Root modal={false} defaultOpen={onClose !== undefined}>
      <DropdownMenu.Trigger asChild>{children}</DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content className="card pack-menu" align="start" sideOffset={2} onCloseAutoFocus={run}>
          {items
            .filter((group) => group.length > 0)
            .map((group) => (
              <DropdownMenu.Group key={group[0]!.label}>
                {group.map((item) => (
                  <DropdownMenu.Item key={item.label} onSelect={() => (chosen.current = item)}>
                    {item.label}
                    {item.keys && <kbd aria-hidden>{describeKeys(item.keys)}</kbd>}
                  </DropdownMenu.Item>
                ))}
              </DropdownMenu.Group>
            ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
