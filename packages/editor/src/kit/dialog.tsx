import { X } from 'lucide-react';
import { Dialog as Radix } from 'radix-ui';
import { useState, type ReactNode } from 'react';
import { IconButton } from './button.tsx';

interface DialogProps {
  title: string;
  description?: string;
  onClose: () => void;
  /** Buttons. */
  footer?: ReactNode;
  wide?: boolean;
  children?: ReactNode;
}

/** Open for as long as it is mounted. The focus then goes back to where it was. */
export function Dialog({ title, description, onClose, footer, wide, children }: DialogProps) {
  const [opener] = useState(() => document.activeElement);
  return (
    <Radix.Root open onOpenChange={onClose}>
      <Radix.Portal>
        <Radix.Overlay className="dialog-backdrop" />
        <Radix.Content
          className={`card dialog ${wide ? 'dialog-wide' : ''}`}
          onCloseAutoFocus={() => opener instanceof HTMLElement && opener.focus()}
          {...(!description && { 'aria-describedby': undefined })}
        >
          <div className="row">
            <Radix.Title>{title}</Radix.Title>
            <IconButton icon={X} label="Close" tabIndex={-1} onClick={onClose} />
          </div>
          {description && <Radix.Description className="muted">{description}</Radix.Description>}
          {children && <div className="dialog-body">{children}</div>}
          {footer && <footer>{footer}</footer>}
        </Radix.Content>
      </Radix.Portal>
    </Radix.Root>
  );
}
