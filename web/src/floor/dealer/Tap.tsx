import { Button, type ButtonProps } from "../../ui/Button";

/** Leaves the focus where it is, so that Enter on a keyboard never repeats the last tap. `hint` is its key. */
export function Tap({ hint, children, ...button }: ButtonProps & { hint?: string }) {
  return (
    <Button preventFocusOnPress {...button}>
      {children}
      {hint && <kbd aria-hidden>{hint}</kbd>}
    </Button>
  );
}
