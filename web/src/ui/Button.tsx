import type { ReactNode } from "react";
import { Button as AriaButton, type ButtonProps as AriaButtonProps } from "react-aria-components";
import { Link } from "wouter";
import { Icon, type IconName } from "./Icon";

interface Look {
  variant?: "plain" | "primary" | "quiet" | "danger";
  size?: "compact" | "regular" | "large";
  icon?: IconName;
  className?: string;
  children?: ReactNode;
}

export type ButtonProps = Look & Omit<AriaButtonProps, keyof Look>;

function classes({ variant = "plain", size = "regular", className = "" }: Look) {
  return `button ${variant} ${size} ${className}`;
}

export function Button({ variant, size, icon, className, children, isPending, onPress, ...rest }: ButtonProps) {
  // Not react-aria's own pending state, which leaves a nameless image in the page when the button goes away.
  return (
    <AriaButton
      {...rest}
      aria-disabled={isPending || undefined}
      onPress={isPending ? undefined : onPress}
      className={classes({ variant, size, className })}
    >
      {icon && <Icon name={icon} />}
      {children}
    </AriaButton>
  );
}

export function IconButton({ label, className = "", ...rest }: ButtonProps & { icon: IconName; label: string }) {
  return <Button variant="quiet" {...rest} aria-label={label} className={`icon-only ${className}`} />;
}

export function LinkButton({ href, icon, children, label, ...look }: Look & { href: string; label?: string }) {
  return (
    <Link href={href} className={classes(look)} aria-label={label}>
      {icon && <Icon name={icon} />}
      {children}
    </Link>
  );
}
