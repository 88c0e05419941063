import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';

interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'plain' | 'primary' | 'quiet' | 'danger';
  icon?: LucideIcon;
}

export function Button({ variant = 'plain', icon: Icon, className = '', children, ...rest }: ButtonProps) {
  return (
    <button type="button" className={`button button-${variant} ${className}`} {...rest}>
      {Icon && <Icon size={15} aria-hidden />}
      {children}
    </button>
  );
}

/** `label` is its name for screen readers and, with `hint` (such as its key), its tooltip. */
export function IconButton({ label, hint, ...rest }: ButtonProps & { icon: LucideIcon; label: string; hint?: string }) {
  const title = hint ? `${label} (${hint})` : label;
  return <Button variant="quiet" className="button-icon" aria-label={label} title={title} {...rest} />;
}
