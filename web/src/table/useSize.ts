import { useCallback, useState, type RefCallback } from "react";

export interface Size {
  width: number;
  height: number;
}

/** An element's size, and the ref that measures it. A table fits its own box, not the window. */
export function useSize(): [Size | null, RefCallback<HTMLElement>] {
  const [size, setSize] = useState<Size | null>(null);
  const measure = useCallback((element: HTMLElement) => {
    const read = () => setSize({ width: element.clientWidth, height: element.clientHeight });
    const observer = new ResizeObserver(read);
    observer.observe(element);
    read();
    return () => observer.disconnect();
  }, []);
  return [size, measure];
}
