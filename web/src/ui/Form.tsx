import { createContext, use, useState, type MouseEvent, type ReactNode, type SubmitEvent } from "react";
import type { Currency } from "../money/amount";
import { Refusal } from "../refusals/refusal";
import { useRefusalText } from "../refusals/useRefusalText";
import { Button, type ButtonProps } from "./Button";
import { Banner } from "./notices";

interface Submission {
  tried: boolean;
  pending: boolean;
  refused?: { field: string | null; text: string };
}

interface FormProps {
  onSubmit: () => unknown;
  /** The currency of any amounts in a refusal. */
  currency?: Currency;
  children: ReactNode;
}

const SubmissionContext = createContext<Submission>({ tried: false, pending: false });

function reveal(field: HTMLElement) {
  field.closest("details")?.setAttribute("open", "");
  field.focus();
  field.scrollIntoView({ block: "nearest" });
}

/**
 * Submits only when every field is fit. A refusal that `onSubmit` throws shows beside the field of that name, or else
 * above the submit button.
 */
export function Form({ onSubmit, currency, children }: FormProps) {
  const [submission, setSubmission] = useState<Submission>({ tried: false, pending: false });
  const refusalText = useRefusalText(currency);

  async function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    event.stopPropagation();
    if (submission.pending) return;
    const form = event.currentTarget;
    const unfit = form.querySelector<HTMLElement>("[data-unfit]");
    setSubmission({ tried: true, pending: !unfit });
    if (unfit) return reveal(unfit);
    try {
      await onSubmit();
      setSubmission({ tried: false, pending: false });
    } catch (error) {
      const name = error instanceof Refusal ? error.field : null;
      const field = name === null ? null : form.elements.namedItem(name);
      if (field instanceof HTMLElement) reveal(field);
      setSubmission({ tried: true, pending: false, refused: { field: field && name, text: refusalText(error) } });
    }
  }

  const forgetRefusal = () => setSubmission((last) => (last.refused ? { ...last, refused: undefined } : last));
  // A button that fills a field or removes a row is a change too.
  const pressed = ({ target }: MouseEvent) => (target as Element).closest("[type=button]") && forgetRefusal();
  return (
    <form className="stack" noValidate onSubmit={submit} onChange={forgetRefusal} onClickCapture={pressed}>
      <SubmissionContext value={submission}>{children}</SubmissionContext>
    </form>
  );
}

export function SubmitButton(props: ButtonProps) {
  const { pending, refused } = use(SubmissionContext);
  return (
    <>
      {refused?.field === null && <Banner tone="bad">{refused.text}</Banner>}
      <Button variant="primary" size="large" {...props} type="submit" isPending={pending} />
    </>
  );
}

/** What a field should say: its own problem once the form was tried, or the server's refusal of it. */
export function useFieldError(name: string, problem: string | undefined): string | undefined {
  const { tried, refused } = use(SubmissionContext);
  if (tried && problem) return problem;
  return refused?.field === name ? refused.text : undefined;
}
