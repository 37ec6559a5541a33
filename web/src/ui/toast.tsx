import { Store, useStore } from "./store";

const SHOWN_MS = 5000;
const toasts = new Store<{ text: string; tone: "plain" | "bad" }[]>([]);

export function toast(text: string, tone: "plain" | "bad" = "plain"): void {
  const added = { text, tone };
  toasts.set([...toasts.get().filter((other) => other.text !== text), added].slice(-3));
  setTimeout(() => toasts.set(toasts.get().filter((other) => other !== added)), SHOWN_MS);
}

export function Toasts() {
  // The top-layer mark keeps toasts audible while a dialog hides the rest of the page.
  return (
    <div className="toasts" role="status" data-react-aria-top-layer>
      {useStore(toasts).map(({ text, tone }) => (
        <p key={text} className={`toast ${tone}`}>
          {text}
        </p>
      ))}
    </div>
  );
}
